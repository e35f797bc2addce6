import { InputError } from "@mmm/core";
import type { Problem } from "./problem.ts";

/** The problem of picking one of `actions`, whatever the draws are and however the value depends on them. */
export function choiceAmong<Action, Draw>(
  actions: readonly Action[],
  sample: { readonly draws: readonly Draw[]; readonly batches?: number },
  value: (action: Action, draw: Draw) => number,
): Problem {
  if (actions.length === 0) throw new InputError("There are no actions to choose among. Give at least one.");
  return {
    draws: sample.draws.map((draw) => actions.map((action) => value(action, draw))),
    batches: sample.batches,
    best(payoffs) {
      const pick = new Float64Array(actions.length);
      let top = 0;
      for (let k = 1; k < pick.length; k++) if (payoffs[k] > payoffs[top]) top = k;
      pick[top] = 1;
      return pick;
    },
  };
}
