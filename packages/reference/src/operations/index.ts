import { type Operations, Unsupported } from "./operation.ts";

/** Loaded on first use, so that judging the store does not start the sampler. */
const AREAS = new Map<string, () => Promise<{ operations: Operations }>>([
  ["audit", () => import("./audit.ts")],
  ["batch", () => import("./batch.ts")],
  ["budget", () => import("./budget.ts")],
  ["commands", () => import("./commands.ts")],
  ["compare", () => import("./compare.ts")],
  ["contract", () => import("./contract.ts")],
  ["core", () => import("./core.ts")],
  ["dataset", () => import("./dataset.ts")],
  ["fit", () => import("./fit.ts")],
  ["funnel", () => import("./funnel.ts")],
  ["graph", () => import("./graph.ts")],
  ["information", () => import("./information.ts")],
  ["lift", () => import("./lift.ts")],
  ["media", () => import("./media.ts")],
  ["model", () => import("./model.ts")],
  ["numerics", () => import("./numerics.ts")],
  ["pipeline", () => import("./pipeline.ts")],
  ["report", () => import("./report.ts")],
  ["results", () => import("./results.ts")],
  ["review", () => import("./review.ts")],
  ["robust", () => import("./robust.ts")],
  ["sampler", () => import("./sampler.ts")],
  ["schedule", () => import("./schedule.ts")],
  ["stateful", () => import("./stateful.ts")],
  ["store", () => import("./store.ts")],
  ["trace", () => import("./trace.ts")],
  ["whole", () => import("./whole.ts")],
]);

type Reply = { output: unknown } | { refused: string } | { unsupported: string };

const loaded = new Map<string, Operations[string]>();

/** The engine's own RangeErrors, such as a stack overflow or a bad array length, are crashes. */
const ENGINE_ERROR =
  /^(Maximum call stack|Invalid (typed array|array|string|time|count)|offset is out of|Array buffer)/;

function refusalOf(error: unknown): Reply {
  if (error instanceof Unsupported) return { unsupported: error.message };
  const refuses =
    error instanceof Error &&
    (error.name === "InputError" || (error instanceof RangeError && !ENGINE_ERROR.test(error.message)));
  if (!refuses) throw error;
  return { refused: error.message };
}

function answer(run: Operations[string], input: unknown): Reply | Promise<Reply> {
  try {
    const output = run(input as never);
    return output instanceof Promise ? output.then((output) => ({ output }), refusalOf) : { output };
  } catch (error) {
    return refusalOf(error);
  }
}

async function load(operation: string): Promise<Operations[string]> {
  const area = await AREAS.get(operation.split(".")[0])?.();
  for (const [name, run] of Object.entries(area?.operations ?? {})) loaded.set(name, run);
  const run = loaded.get(operation);
  if (!run) throw new Error(`There is no operation "${operation}".`);
  return run;
}

/** This implementation, as the subject that the relations call. */
export const referenceSubject = {
  /** Loads operations ahead of their first call, so that loading is not timed as a part of it. */
  async load(operations: readonly string[]): Promise<void> {
    for (const operation of operations) if (!loaded.has(operation)) await load(operation);
  },
  call(operation: string, input: unknown): Reply | Promise<Reply> {
    const run = loaded.get(operation);
    return run ? answer(run, input) : load(operation).then((run) => answer(run, input));
  },
};
