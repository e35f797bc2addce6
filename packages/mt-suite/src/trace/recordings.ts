import type { Study } from "@mmm/core";
import { type Step as Scripted, type Subject, type Trial, unbiased } from "@mmm/metamorphic";
import type { StateModel, Trace } from "@mmm/mining";
import type fc from "fast-check";
import { channelNames, type Market, markets, runOf } from "../pipeline/markets.ts";
import type { Step } from "../stateful/book.ts";
import { ledgerTest } from "../stateful/ledger.ts";
import { model as ledgerModel } from "./ledger-model.ts";
import { model as pipelineModel } from "./pipeline-model.ts";

/** A way to make the subject give traces. */
export interface Recording<Source = unknown> {
  readonly operation: string;
  /** Mined from correct code by `corepack pnpm campaign traces`, and held fixed. */
  readonly model: StateModel;
  readonly source: fc.Arbitrary<Source>;
  record(source: Source, call: Trial["call"]): Promise<Trace[]>;
  /** The fewest traces that a source must give. */
  least(source: Source): number;
}

type Script = readonly Scripted<Step>[];

/** One trace for each append and read, in the scripts of the stateful test. */
export const ledgerCalls: Recording<Script> = {
  operation: "trace.ledger",
  model: ledgerModel,
  source: ledgerTest("memory").source as fc.Arbitrary<Script>,
  record: (script, call) => call("trace.ledger", { steps: script.map(({ choice }) => choice) }),
  least: (script) => script.filter(({ command }) => command !== "reopen").length,
};

/** How many warnings there are depends on the data, and how many reports of progress on the clock. */
const withoutRepeats = (trace: Trace) =>
  trace.filter((event, i) => event !== trace[i - 1] || !["warning", "sample"].includes(event));

/** One market is analysed alone, with a ledger that holds a stray study, and with a budget below its limits. */
export const pipelineStages: Recording<Market> = {
  operation: "trace.pipeline",
  model: pipelineModel,
  source: markets,
  async record(market, call) {
    const run = runOf(market);
    const [channel] = channelNames(run);
    const study: Study = {
      id: "known",
      channel,
      estimand: "secant",
      estimate: 1,
      se: 0.5,
      from: 0,
      to: 1,
      credibility: 1,
    };
    const studies = [study, { ...study, id: "stray", channel: "podcasts" }];
    const channels = { ...run.config.channels, [channel]: { spend: "a", minSpend: 1000 } };
    const starved = { ...run.config, channels, plan: { budget: 1 } };
    const traces: Trace[] = [];
    for (const input of [run, { ...run, studies }, { ...run, studies, config: starved }])
      traces.push(withoutRepeats(await call("trace.pipeline", input)));
    return traces;
  },
  least: () => 3,
};

/** The subject lacks the operation. */
export class Untraceable extends Error {}

/** The traces of some generated cases. */
export async function recordAll(
  recording: Recording,
  subject: Subject,
  cases: number,
  seed: number,
): Promise<Trace[]> {
  async function call<Output>(operation: string, input: unknown): Promise<Output> {
    if (subject.operations?.includes(operation) === false)
      throw new Untraceable(`The subject does not offer ${operation}.`);
    const reply = await subject.call(operation, input);
    if ("output" in reply) return reply.output as Output;
    if ("unsupported" in reply) throw new Untraceable(reply.unsupported);
    throw new Error("refused" in reply ? reply.refused : reply.timedOut);
  }
  const traces: Trace[] = [];
  for (const source of unbiased(recording.source, cases, seed))
    traces.push(...(await recording.record(source, call)));
  return traces;
}
