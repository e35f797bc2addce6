import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("lift.total-spend", ["lift.parallel-regions", "lift.did-formula"], {
    mistake: "The lift is divided by all that the test regions spent, not by the change in their spend.",
    harm: "An experiment that doubles spend shows half the true return.",
    edit: [
      "estimate(group)",
      "total.kpi / total.spend",
      "total.kpi / (sum(group.spend.subarray(start, end)) || total.spend)",
      "start: start",
      "end: end",
    ],
  }),
  flag("lift.fits-the-test", ["lift.added-effect", "lift.best-mix"], {
    mistake: "The synthetic control's weights are fitted to all periods, those of the experiment included.",
    harm: "The counterfactual chases the effect, and the lift shrinks towards 0.",
    edit: [
      "contrast",
      "const weights = weigh(region, donors, $);",
      "const weights = weigh(region, donors, [...region.kpi.keys()]);",
    ],
  }),
  flag("lift.independent-periods", ["lift.did-formula"], {
    mistake:
      "The standard error is one period's noise times the root of their number, as if they were independent.",
    harm: "Regional noise persists for weeks, so the intervals are far too narrow and the ledger trusts them.",
    edit: [
      "estimate",
      "rootMeanSquare(placebos.map((placebo) => scoreOf(placebo, phases, roas)))",
      "Math.sqrt(phases.through - phases.start)",
    ],
  }),
  flag("lift.in-sample-error", ["lift.did-formula"], {
    mistake: "The pre-period error is measured on the periods that the weights were fitted to.",
    harm: "An overfitted synthetic control looks like a perfect match.",
    edit: ["contrast", "before.filter((t) => t < from || t >= to)", "before"],
  }),
  flag("lift.normal-interval", ["lift.did-formula"], {
    mistake: "The interval is 1.645 standard errors wide on each side, however few the placebos.",
    harm: "With a handful of controls, a 90% interval holds the truth about 80% of the time.",
    edit: ["estimate", "studentCritical(LEVEL, placebos.length - 1)", "1.645"],
  }),
  flag("lift.carry-over-cut", ["lift.parallel-regions", "lift.added-effect"], {
    mistake: "The lift is counted only while spend is changed, whatever `through` says.",
    harm: "A channel that works slowly loses the part of its return that lands after the test.",
    edit: ["totalsOf", "gaps.kpi.subarray(start)", "gaps.kpi.subarray(start, end)", "end: end"],
  }),
  flag("lift.last-period-dropped", ["lift.study"], {
    mistake: "The period in which the experiment ends is left out when it ends on that period's first day.",
    harm: "With daily data, the last day's spend is not counted while its sales are, so the return is too high.",
    edit: [
      "scheduleOf",
      "end: begun(end)",
      "end: Math.max(dates.filter((date) => date < end).length, before + 1)",
      "const dates = all.slice(skipped).filter(...$)",
      "const before = Math.max(...$)",
    ],
  }),
  flag("lift.uplift-as-hold-out", ["lift.study"], {
    mistake: "Every study is recorded as a hold-out, from no spend to the usual spend.",
    harm: "The low return on extra spend is taken for the channel's average, and drags its ROI down.",
    edit: ["toStudy", "...multiples(...$)", "from: 0, to: 1"],
  }),
  flag("lift.excluded-kept", ["lift.left-out"], {
    mistake: "`exclude` is checked for spelling, and then never applied.",
    harm: "A region with a promotion of its own stays among the controls, and its sales count against the test.",
    edit: ["arrange", "!design.exclude?.includes(name)", "true"],
  }),
];
