import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("core.retail-week-repeats", ["core.calendar"], {
    mistake: "A retail period past the data is as long as the last one in its place.",
    harm: "A 53rd week recurs every quarter, so forecasts and plans drift off the calendar.",
    edit: ["fiscalLength", "Math.min($nearest, $before)", "$nearest"],
  }),
  flag("core.slope-past-the-end", ["core.cubic"], {
    mistake: "Past its last knot a curve is flat, but its slope follows the cubic.",
    harm: "A plan sees a marginal return where more spend brings nothing.",
    edit: ["marginalAt", "$ > 1", "false"],
  }),
  flag("core.sd-over-n", ["core.summary"], {
    mistake: "A summary's sd has the divisor n.",
    harm: "With few draws every sd is too small.",
    edit: ["summarise", "Math.max(n - 1, 1)", "n"],
  }),
  flag("core.negative-zero", ["core.words"], {
    mistake: "A negative amount keeps its sign when it rounds to 0.",
    harm: "A table shows a loss of -0.",
    edit: ["grouped", "Number($) > 0", "true"],
  }),
  flag("core.two-letters-match", ["core.slips"], {
    mistake: "Any beginning of a name is taken for a slip.",
    harm: "A column called `t` is said to be a misspelling of `tv_spend`.",
    edit: ["nearMiss", "$.length >= 3", "true"],
  }),
  flag("core.third-of-either-side", ["core.verdict"], {
    mistake: "Moves on assumptions hold up a plan only if they decide both the money added and that taken.",
    harm: "A plan that moves all its money into a channel of unknown effect is to be acted on.",
    edit: ["restsOnPrior", "$sides.some($test)", "$sides.every($test)"],
  }),
  flag("core.cubic-overshoots", ["core.cubic", "model.response-rises"], {
    mistake: "The slope at an interval's far end enters its cubic with the wrong sign.",
    harm: "Between knots a curve overshoots and falls, so more spend can predict less.",
    edit: ["responseAt", "$near - t * slopes[i + 1]", "$near + t * slopes[i + 1]"],
  }),
  flag("core.quantiles-unsorted", ["core.summary", "whole.noise-widens"], {
    mistake: "Quantiles are read from the draws without sorting them.",
    harm: "An interval is two arbitrary draws, and says nothing of the noise.",
    edit: ["summarise", "new Float64Array($draws).sort()", "new Float64Array($draws)"],
  }),
];
