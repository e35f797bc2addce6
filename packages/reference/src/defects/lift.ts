import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [{ file: `lift/src/${file}`, find, replace }];

export const defects: readonly Defect[] = [
  {
    id: "lift.total-spend",
    mistake: "The lift is divided by all that the test regions spent, not by the change in their spend.",
    harm: "An experiment that doubles spend shows half the true return.",
    edits: edit(
      "estimate.ts",
      "const roas = total.kpi / total.spend;",
      "const roas = total.kpi / (sum(group.spend.subarray(start, end)) || total.spend);",
    ),
    caughtBy: ["lift.parallel-regions", "lift.did-formula"],
  },
  {
    id: "lift.fits-the-test",
    mistake: "The synthetic control's weights are fitted to all periods, those of the experiment included.",
    harm: "The counterfactual chases the effect, and the lift shrinks towards 0.",
    edits: edit(
      "contrast.ts",
      "= weigh(region, donors, before)",
      "= weigh(region, donors, [...region.kpi.keys()])",
    ),
    caughtBy: ["lift.added-effect", "lift.best-mix"],
  },
  {
    id: "lift.independent-periods",
    mistake:
      "The standard error is one period's noise times the root of their number, as if they were independent.",
    harm: "Regional noise persists for weeks, so the intervals are far too narrow and the ledger trusts them.",
    edits: edit(
      "estimate.ts",
      "rootMeanSquare(placebos.map((placebo) => scoreOf(placebo, phases, roas)))",
      "Math.sqrt(phases.through - start)",
    ),
    caughtBy: ["lift.did-formula"],
  },
  {
    id: "lift.in-sample-error",
    mistake: "The pre-period error is measured on the periods that the weights were fitted to.",
    harm: "An overfitted synthetic control looks like a perfect match.",
    edits: edit("contrast.ts", "before.filter((t) => t < from || t >= to)", "before"),
    caughtBy: ["lift.did-formula"],
  },
  {
    id: "lift.normal-interval",
    mistake: "The interval is 1.645 standard errors wide on each side, however few the placebos.",
    harm: "With a handful of controls, a 90% interval holds the truth about 80% of the time.",
    edits: edit("estimate.ts", "studentCritical(LEVEL, placebos.length - 1)", "1.645"),
    caughtBy: ["lift.did-formula"],
  },
  {
    id: "lift.carry-over-cut",
    mistake: "The lift is counted only while spend is changed, whatever `through` says.",
    harm: "A channel that works slowly loses the part of its return that lands after the test.",
    edits: edit("placebos.ts", "sum(gaps.kpi.subarray(start))", "sum(gaps.kpi.subarray(start, end))"),
    caughtBy: ["lift.parallel-regions", "lift.added-effect"],
  },
  {
    id: "lift.last-period-dropped",
    mistake: "The period in which the experiment ends is left out when it ends on that period's first day.",
    harm: "With daily data, the last day's spend is not counted while its sales are, so the return is too high.",
    edits: edit(
      "schedule.ts",
      "end: begun(end)",
      "end: Math.max(dates.filter((date) => date < end).length, before + 1)",
    ),
    caughtBy: ["lift.study"],
  },
  {
    id: "lift.uplift-as-hold-out",
    mistake: "Every study is recorded as a hold-out, from no spend to the usual spend.",
    harm: "The low return on extra spend is taken for the channel's average, and drags its ROI down.",
    edits: edit("study.ts", "...multiples(spend.observed, spend.expected, regional)", "from: 0, to: 1"),
    caughtBy: ["lift.study"],
  },
  {
    id: "lift.excluded-kept",
    mistake: "`exclude` is checked for spelling, and then never applied.",
    harm: "A region with a promotion of its own stays among the controls, and its sales count against the test.",
    edits: edit("regions.ts", "!design.exclude?.includes(name)", "true"),
    caughtBy: ["lift.left-out"],
  },
];
