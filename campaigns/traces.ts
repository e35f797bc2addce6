// Mines the state models that the `trace` relations hold fixed. Run it on correct code, and read the difference.
// Usage: pnpm campaign traces
import { writeFileSync } from "node:fs";
import { checkTraces, inferStateModel, type StateModel } from "@mmm/mining";
import { referenceSubject } from "@mmm/reference/operations";
import { ledgerCalls, pipelineStages, recordAll } from "../packages/mt-suite/src/trace/recordings.ts";

if (process.env.MMM_DEFECTS) throw new Error("A model must be mined from correct code. Unset MMM_DEFECTS.");

const moduleOf = (model: StateModel) => `// Written by \`corepack pnpm campaign traces\`. Do not edit.
import type { StateModel } from "@mmm/mining";

export const model: StateModel = ${JSON.stringify(model)};
`;

for (const [recording, cases] of [
  [ledgerCalls, 1000],
  [pipelineStages, 12],
] as const) {
  const record = (seed: number) => recordAll(recording, referenceSubject, cases, seed);
  const [traces, fresh] = [await record(1), await record(2)];
  // Each order of events counts once, so that the file changes only when the orders do.
  const distinct = [...new Map(traces.map((trace) => [JSON.stringify(trace), trace])).values()];
  const model = inferStateModel(distinct);
  const [departure] = checkTraces(model, fresh);
  if (departure)
    throw new Error(`${recording.operation} needs more cases. In a fresh trace: ${departure.message}`);
  const file = `packages/mt-suite/src/${recording.operation.replace(".", "/")}-model.ts`;
  writeFileSync(new URL(`../${file}`, import.meta.url), moduleOf(model));
  console.log(
    `Wrote ${file}: ${model.transitions.length} transitions and ${model.rules.length} rules, from ${traces.length} traces ` +
      `in ${distinct.length} orders. It accepts all of ${fresh.length} fresh ones.`,
  );
}
console.log("Lay the files out with `npx biome format --write packages/mt-suite/src/trace`.");
