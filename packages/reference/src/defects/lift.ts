import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("lift.total-spend", ["lift.parallel-regions", "lift.did-formula"], {
    mistake: "The lift is divided by all that the test regions spent, not by the change in their spend.",
    harm: "An experiment that doubles spend shows half the true return.",
    edit: [
      "intervalsOf(test, placebos, phases)",
      "total.kpi / total.spend",
      "total.kpi / (sum(test.region.spend.subarray(phases.start, phases.end)) || total.spend)",
    ],
  }),
  flag("lift.fits-the-test", ["lift.added-effect", "lift.best-mix", "lift.known-mix", "lift.coverage"], {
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
      "intervalsOf",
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
    edit: ["intervalsOf", "studentCritical(LEVEL, placebos.length - 1)", "1.645"],
  }),
  flag("lift.carry-over-cut", ["lift.parallel-regions", "lift.added-effect"], {
    mistake: "The lift is counted only while spend is changed, whatever `through` says.",
    harm: "A channel that works slowly loses the part of its return that lands after the test.",
    edit: ["totalsOf", "gaps.kpi.subarray(start, through)", "gaps.kpi.subarray(start, end)", "end: end"],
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
  flag("lift.design-sees-all", ["lift.design-blind"], {
    mistake: "The test regions are chosen from the whole history, on which their power is then measured.",
    harm: "Regions that were quiet by luck are promised to stay so, and the test has less power than was stated.",
    edit: [
      "marketOf(data)",
      "{ skipped: 0, ...$rest }",
      "{ skipped: 0, start: data.dates.length, through: data.dates.length }",
    ],
  }),
  flag("lift.design-no-carry-over", ["lift.design-windows"], {
    mistake: "Past windows are read only while spend is changed, though the real test is counted for longer.",
    harm: "The power is that of a shorter and quieter read-out than the one that will be made.",
    edit: ["treatmentOf", "through: before + periods + carryOver", "through: before + periods"],
  }),
  flag("lift.design-cost-a-period", ["lift.design-limits", "lift.design-power"], {
    mistake: "A test's cost is one period's change in spend.",
    harm: "A test of eight weeks passes a cap that it exceeds eightfold.",
    edit: ["candidatesOf", "Math.abs(change) * periods", "Math.abs(change)"],
  }),
  flag("lift.design-pays-for-noise", ["lift.design-thrifty"], {
    mistake: "The group that measures as most sensitive is tested, however slight its lead.",
    harm: "Far more of the market goes dark, for a gain that is mostly chance.",
    edit: ["bestOf(candidates, brief)", "1 / Math.sqrt(2 * brief.before)", "0"],
  }),
  flag("lift.design-ignores-swings", ["lift.design-steady-spend"], {
    mistake: "Regions are chosen by the noise in their KPI alone, however their spend swings.",
    harm: "An ordinary rise in budget cancels the test's cut, and its return is a ratio to nearly nothing.",
    edit: ["regionSearch(members, brief)", "brief.effect ?? 0", "0"],
  }),
  flag("lift.design-ignores-noise", ["lift.design-quiet-regions"], {
    mistake: "The search weighs regions by their correlations alone, as if all were equally noisy.",
    harm: "The test runs in erratic regions, and needs far more time or money to show anything.",
    edit: ["precisionOf", "value / (scales[i] * scales[j])", "value"],
  }),
  flag("lift.design-stale-noise", ["lift.design-erratic-regions"], {
    mistake: "A region is judged by the earlier half of its history, whatever has become of it since.",
    harm: "The test runs where tracking broke or shops closed last year, and can show nothing.",
    edit: ["CLEARLY", "2.5", "Infinity"],
  }),
  flag("lift.design-margin-as-effect", ["lift.design-closed-form"], {
    mistake:
      "The detectable effect allows for the width of the interval, and not for the estimate's own error.",
    harm: "A test that is sold with 80% power has about 55%.",
    edit: ["thresholdAt", "Math.sqrt(error + spread)", "Math.sqrt(spread)"],
  }),
  flag("lift.design-calm-counted-twice", ["lift.design-earlier-noise"], {
    mistake:
      "Past margins are scaled by the change in the group's noise, though their placebos already allow for the market's.",
    harm: "After a turbulent year, a test that is sold with 80% power has about 55%.",
    edit: ["misfitOf", "quantile(noises.sort(), 0.5)", "1"],
  }),
  flag("lift.design-half-the-market", ["lift.design-requests"], {
    mistake: "Unless told otherwise, a design also tries regions with half of the channel's spend.",
    harm: "They win by luck, and the test costs two thirds more for hardly any more power.",
    edit: ["SHARES", "[0.1, 0.2, 0.3]", "[0.1, 0.2, 0.3, 0.5]"],
  }),
  flag("lift.design-holds-back-smallest", ["lift.design-roll-out"], {
    mistake: "A roll-out holds back the smallest regions as its controls.",
    harm: "The whole market is judged against its noisiest and least typical regions.",
    edit: ["rollOut", "Math.floor((($k + 0.5) * $) / $)", "$k"],
  }),
  flag("lift.regions-unsorted", ["lift.region-order"], {
    mistake: "Regions are taken in the order of the data.",
    harm: "The same experiment reads out differently from a file in another order.",
    edit: ["arrange", "$kept.sort()", "$kept"],
  }),
  flag("lift.end-before-start", ["lift.bad-design"], {
    mistake: "A test may end before it starts.",
    harm: "Swapped dates give a lift over no periods.",
    edits: [["scheduleOf", "end < start", "false", "const { start, end, ...$rest } = $"]],
  }),
  flag("lift.drift-unsquared", ["lift.drift-is-found"], {
    mistake:
      "The check for an effect before the start takes its limits as shares, and not as critical values.",
    harm: "A test region that was already pulling away passes.",
    edit: ["drift", "studentCritical($level, $degrees)", "100 * $level"],
  }),
  flag("lift.value-ignored", ["lift.units"], {
    mistake: "The KPI is not multiplied by its value.",
    harm: "A lift in units is divided by money, and recorded as a return.",
    edit: ["combiner", "$data.kpiValue?.[$] ?? 1", "1"],
  }),
  flag("lift.design-spend-per-size", ["lift.design-units"], {
    mistake: "A region's spend is left as a share of its KPI.",
    harm: "A test's cost changes with the unit of the KPI.",
    edit: ["marketOf", "now.size * sum(now.spend)", "sum(now.spend)"],
  }),
  flag("lift.no-change-allowed", ["lift.design-refusals"], {
    mistake: "A design's numbers are not held to their ranges, nor its regions checked.",
    harm: "A misspelt region is left out of the test without a word.",
    edit: ["briefOf", "[...numberProblems($), ...regionProblems($, $)]", "[]"],
  }),
  flag("lift.placebo-path-ratio", ["lift.figures"], {
    mistake: "The placebos' paths are rescaled by the inverse of the ratio of noises.",
    harm: "The test's path looks more or less unusual than it is.",
    edit: [
      "estimate",
      "($size * noiseOf($test)) / noiseOf($placebo)",
      "($size * noiseOf($placebo)) / noiseOf($test)",
    ],
  }),
  flag("lift.value-of-first-region", ["lift.figures"], {
    mistake: "Each region's KPI is valued at the first region's value per unit.",
    harm: "The lift and the return in money are wrong.",
    edit: ["combiner", "$data.kpiValue?.[$ + $t]", "$data.kpiValue?.[skipped + $t]", "skipped: skipped"],
  }),
];
