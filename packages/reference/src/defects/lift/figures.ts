import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("lift.steps-across-quarters", ["lift.figures"], {
    mistake: "The check for drift counts the steps between held-out quarters as noise.",
    harm: "A drift enlarges its own yardstick, and passes.",
    edit: ["drift", "!seams.includes(t)", "t > 0"],
  }),
  flag("lift.smallest-placebos", ["lift.many-controls"], {
    mistake: "Of very many controls, the hundred smallest serve as placebos.",
    harm: "The interval reflects only the noisiest regions.",
    edit: ["placebosOf", "Math.floor((k * bySize.length) / count)", "k"],
  }),
  flag("lift.closed-region-as-control", ["lift.faults-and-remedies"], {
    mistake: "A region with no sales before the start is dropped with no warning.",
    harm: "The user believes that it served as a control.",
    edit: ["arrange", "size <= 0", "size < 0"],
  }),
  flag("lift.chart-lines-swapped", ["lift.chart"], {
    mistake: "The chart draws each counterfactual in the other's colour.",
    harm: "The user judges the fit of the wrong method.",
    edit: [
      "levels",
      "line(did.counterfactual, ...$rest)",
      "line(synthetic.counterfactual, ...$rest)",
      "synthetic: synthetic",
    ],
  }),
  flag("lift.design-margins-of-the-past", ["lift.design-figures"], {
    mistake: "Past margins are not scaled to the noise of the latest pre-period.",
    harm: "The power is promised at a noise that the regions no longer have.",
    edit: ["thresholdAt", "scales[w] * (value - low)", "value - low"],
  }),
  flag("lift.design-free-placebos", ["lift.design-best-group"], {
    mistake: "The search forgets that each tested region is one placebo fewer.",
    harm: "It tests too many regions, and the interval is wider than it need be.",
    edit: ["regionSearch", "studentCritical(LEVEL, $)", "1"],
  }),
  flag("lift.design-starts-early", ["lift.design-requests"], {
    mistake: "A start inside a period begins the test with that period.",
    harm: "The read-out counts days on which spend had not yet changed.",
    edit: ["startOf", "first(start) < day", "first(start + 1) <= day"],
  }),
  flag("lift.design-first-share-only", ["lift.design-choice"], {
    mistake: "Groups are told apart by their first region.",
    harm: "A larger group is lost behind a smaller one, and the design is weaker than the limits allow.",
    edit: ["groupsOf", "JSON.stringify($names)", "$names[0]"],
  }),
];
