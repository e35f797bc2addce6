// A pass of the forward model over every draw and row is most of what follows a fit, so results can share one.
import type { Fit } from "@mmm/core";
import { designOf } from "./design.ts";
import { unsplit } from "./parameters.ts";
import { createPredictor } from "./predict.ts";

export type Predictor = ReturnType<typeof createPredictor>;

/** Adds up a result over the draws. `add` reads the predictor, which holds that draw with its level moved. */
export interface Tally<Result> {
  add(draw: number): void;
  result(): Result;
}

/** Each starts a tally, and gives its `add` and what to do at the end. */
const waiting = new WeakMap<Fit, ((predictor: Predictor) => Tally<void>)[]>();

function sweep(fit: Fit): void {
  const predictor = createPredictor(designOf(fit), unsplit(fit.posterior));
  const tallies = (waiting.get(fit) ?? []).map((start) => start(predictor));
  for (let draw = 0; draw < fit.posterior.sigma.length; draw++) {
    predictor.run(draw);
    predictor.moveLevel(draw);
    for (const tally of tallies) tally.add(draw);
  }
  for (const tally of tallies) tally.result();
  waiting.delete(fit);
}

/** A result that is worked out when it is first asked for, or in any earlier pass over the same fit. */
export function inNextSweep<Result>(fit: Fit, start: (predictor: Predictor) => Tally<Result>): () => Result {
  const done: Result[] = [];
  const kept = (predictor: Predictor): Tally<void> => {
    const { add, result } = start(predictor);
    return { add, result: () => void done.push(result()) };
  };
  waiting.set(fit, [...(waiting.get(fit) ?? []), kept]);
  return () => {
    if (done.length === 0) sweep(fit);
    return done[0];
  };
}
