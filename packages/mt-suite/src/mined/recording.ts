import { deriveSeed, type Relation, type Subject, seeds, unbiased } from "@mmm/metamorphic";
import { type Call, type Mined, mineInvariants } from "@mmm/mining";
import fc from "fast-check";

/** Gives an operation's output, and throws if there is none. */
type Ask = (operation: string, input: unknown) => Promise<unknown>;

/** A function of the subject, with the inputs to record it on. */
export interface Recording<Source = unknown> {
  readonly name: string;
  readonly operations: readonly string[];
  readonly source: fc.Arbitrary<Source>;
  observe(source: Source, ask: Ask): Promise<Call>;
}

/** The subject lacks an operation. */
export class Unsupported extends Error {}

/** A call had no answer in time, so the recording stops. */
export class TimedOut extends Error {}

class Refused extends Error {}

/** What a relation would first send to the subject, in one of its cases. */
async function firstInput(relation: Relation, source: unknown, seed: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    // The case waits for ever for its answer, and so is dropped before it judges anything.
    const call = (_: string, input: unknown) => new Promise<never>(() => resolve(input));
    const silent = () => reject(new Error(`${relation.id} made no call.`));
    Promise.resolve(relation.check(source, { call, attempt: call, seed })).then(silent, reject);
  });
}

/** An operation on the inputs of some relations that call no other, in equal shares. */
export function recordingOf(
  operation: string,
  relations: readonly Relation[],
): Recording<readonly [Relation, unknown, number]> {
  return {
    name: operation,
    operations: [operation],
    source: fc.oneof(...relations.map((one) => fc.tuple(fc.constant(one), one.source, seeds()))),
    async observe(drawn, ask) {
      const input = await firstInput(...drawn);
      return { input, output: await ask(operation, input) };
    },
  };
}

/** A call, or for an input that was refused or crashed, why there is none. */
export type Recorded = Call | { readonly missing: "refused" | "crashed"; readonly reason: string };

/** One call for each of `count` inputs. */
export async function record(
  recording: Recording,
  subject: Subject,
  count: number,
  seed: number,
): Promise<Recorded[]> {
  const lacking = recording.operations.find((name) => subject.operations?.includes(name) === false);
  if (lacking) throw new Unsupported(`The subject does not offer ${lacking}.`);
  const ask: Ask = async (operation, input) => {
    const reply = await subject.call(operation, input);
    if ("output" in reply) return reply.output;
    if ("refused" in reply) throw new Refused(reply.refused);
    throw "unsupported" in reply ? new Unsupported(reply.unsupported) : new TimedOut(reply.timedOut);
  };
  const calls = [];
  for (const source of unbiased(recording.source, count, deriveSeed(seed, recording.name))) {
    try {
      calls.push(await recording.observe(source, ask));
    } catch (error) {
      if (error instanceof Unsupported || error instanceof TimedOut) throw error;
      calls.push({ missing: error instanceof Refused ? "refused" : "crashed", reason: `${error}` } as const);
    }
  }
  return calls;
}

/** Mines the calls that were answered: half to propose invariants, and half to refute them. */
export async function mine(
  recording: Recording,
  subject: Subject,
  count: number,
  seed: number,
): Promise<Mined> {
  const recorded = await record(recording, subject, count, seed);
  const calls = recorded.filter((call) => "input" in call);
  const failure = recorded.find((call) => "missing" in call);
  if (failure && calls.length < count / 2) throw new Error(`Most calls had no answer. ${failure.reason}`);
  const half = calls.length >> 1;
  return mineInvariants(calls.slice(0, half), calls.slice(half));
}
