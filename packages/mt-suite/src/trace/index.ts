import { allOf, atLeast, type Cost, isTrue, property, type Relation } from "@mmm/metamorphic";
import { checkTraces } from "@mmm/mining";
import { ledgerCalls, pipelineStages, type Recording } from "./recordings.ts";

function conforming(recording: Recording, about: { claim: string; cost: Cost; runs?: number }): Relation {
  const { operation, model, source } = recording;
  return property({
    id: operation,
    ...about,
    conditions: "The model was mined from this implementation, so another may be right and still differ.",
    basis: "expectation",
    operations: [operation],
    source,
    async check(drawn, { call }) {
      const traces = await recording.record(drawn, call);
      return [
        allOf({ "the number of traces": atLeast(traces.length, recording.least(drawn)) }),
        checkTraces(model, traces).map(({ trace, message }) =>
          isTrue(false, `trace ${trace + 1} follows the model. ${message}`, traces[trace]),
        ),
      ];
    },
  });
}

export const relations: readonly Relation[] = [
  conforming(ledgerCalls, {
    claim:
      "Each append and read calls the storage in an order that the kept state model allows. So no commit is acknowledged before it is stored, or made without a fresh look.",
    cost: "slow",
    runs: 40,
  }),
  conforming(pipelineStages, {
    claim:
      "The stages of an analysis come in an order that the kept state model allows. So bad limits and warnings come before sampling, and evidence is always followed by calibration.",
    cost: "refit",
  }),
];
