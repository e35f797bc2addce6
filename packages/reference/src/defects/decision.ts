import { type Flag, flag } from "./defect.ts";

export const deciding: readonly Flag[] = [
  flag("pipeline.failed-check-passes", ["pipeline.verdict"], {
    mistake: "Advice is withheld only from a fit that did not converge.",
    harm: "Channels are credited with more than all revenue, under a headline that says to act.",
    edit: ["faultsOf", 'status === "fail"', "false"],
  }),
  flag("pipeline.narrow-is-supported", ["pipeline.verdict"], {
    mistake: "A return counts as supported whenever its posterior is narrower than its prior.",
    harm: "Money moves to a channel of which the data says only that its effect is small.",
    edit: ["weighed", "z < SHOWN", "false"],
  }),
  flag("pipeline.cuts-need-no-support", ["pipeline.verdict", "pipeline.settling-test"], {
    mistake: "Only the channels that gain money are asked for evidence.",
    harm: "A channel is cut because the prior is modest about it.",
    edit: ["weighed", "own.channel === change.channel", "$0 && change.added > 0"],
  }),
  flag("pipeline.every-move-alike", ["core.verdict"], {
    mistake: "The prior's share of a plan is the plain mean over its moves, whatever money each involves.",
    harm: "Two trifling moves that the data supports carry a large one that the prior decides.",
    edit: ["restsOnPrior", "own[side]", "Math.sign($0)"],
  }),
  flag("pipeline.best-of-many", ["pipeline.verdict"], {
    mistake: "The strongest of several effects is tested as if it were the only one.",
    harm: "With enough channels, a KPI of pure noise earns a verdict to act.",
    edit: ["showsAnEffect", "channels.length * Math.exp($x)", "Math.exp($x)"],
  }),
  flag("pipeline.rounding-is-a-move", ["pipeline.trivial-moves"], {
    mistake: "Any difference between planned and current spend is a move.",
    harm: "The advice is to move 3.97e-13.",
    edit: ["materialChange", "size > Math.max(...$)", "size > 0"],
  }),
  flag("pipeline.tests-another-channel", ["pipeline.settling-test"], {
    mistake: "The test that pays best is offered as the one that settles the doubt.",
    harm: "A quarter is spent on a test, and the doubtful move is as doubtful as before.",
    edit: ["settlingTest", "channels.includes(recommended.channel)", "true"],
  }),
  flag("pipeline.prior-left-in", ["pipeline.support"], {
    mistake: "A return's z-score is read from the posterior, with the prior's pull left in.",
    harm: "The prior rules out 0, so every channel seems to have shown an effect.",
    edit: ["weighReturn", "mean(pull) + precision * mean(squares)", "precision * mean(squares)"],
  }),
  flag("pipeline.losing-unit-unsaid", ["core.verdict"], {
    mistake: "The last unit of budget is pointed out only where it brings nothing at all.",
    harm: "A verdict to act is read as approval of a budget whose last unit brings 0.74.",
    edit: ["LOSING", "0.995", "0"],
  }),
];
