import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("robust.weights-by-sd", ["robust.pointwise"], {
    mistake: "A region's weight in the market's series is 1 over its noise's sd, not its variance.",
    harm: "A noisy region counts for too much, and its shocks are taken for the market's.",
    edit: ["marketWeights", "1 / (noise * noise)", "1 / noise"],
  }),
  flag(
    "robust.drift-not-rescaled",
    ["robust.density", "robust.density-persistence", "robust.density-mixed"],
    {
      mistake: "The prior on the level's step is a week's, whatever the length of a period.",
      harm: "In daily data the level follows the media's effect, and in monthly data it cannot follow a drift.",
      edit: ["persistent", "WEEKLY_DRIFT * Math.sqrt($)", "WEEKLY_DRIFT"],
    },
  ),
  flag("robust.level-without-shocks", ["robust.coefficients"], {
    mistake: "The level's draw ignores how uncertain the mean of the shocks is.",
    harm: "The baseline's interval is too narrow.",
    edit: ["persistentLikelihood", "sigma * $random.normal()", "0"],
  }),
  flag("robust.determinant-counts-level", ["robust.density-persistence"], {
    mistake: "The errors' determinant has a factor for the flat level too.",
    harm: "The likelihood is wrong in the errors' sizes, and most in a short series.",
    edit: ["Determinant.set", "2 * ($n - 1) * Math.log($larger)", "2 * $n * Math.log($larger)"],
  }),
  flag("robust.stale-factor", ["robust.density-persistence"], {
    mistake: "The errors' factor is kept for as long as `sigma` stays the same.",
    harm: "Wherever only the persistence or the drift moves, the density is that of the old ones.",
    edit: ["persistentLikelihood", "$same === $values.length", "$same > 0"],
  }),
  flag("robust.walk-at-its-mean", ["robust.level"], {
    mistake: "The moving level is set to its smoothed mean rather than drawn.",
    harm: "The bands of the baseline and the fit are too narrow.",
    edit: ["Process.drawLevel", "this.sigma / (1 - this.rho)", "0"],
  }),
  flag("robust.step-lasts-one-period", ["robust.density-events"], {
    mistake: "A step's column is 1 only in the period in which it begins.",
    harm: "A lasting rise in the baseline is credited to whichever channel grew at the time.",
    edit: ["runsOf", "Infinity", "1"],
  }),
  flag("robust.survey-finds-nothing", ["robust.finds-step", "robust.finds-peak", "robust.finds-outage"], {
    mistake: "An event's gain in log likelihood is that of one period, not of all.",
    harm: "An outage during which spend was paused makes every channel look essential.",
    edit: ["selectEvents", "-0.5 * (freedom - 1)", "-0.5"],
  }),
  flag("robust.calendar-prior", ["robust.density-calendar"], {
    mistake: "Weekdays and the month's length get the wide prior of the other terms.",
    harm: "The calendar takes more of the KPI than its stated prior allows.",
    edit: ["calendar", "sd: 1", "sd: 5"],
  }),
  flag(
    "robust.weibull-mid-lag",
    ["robust.contributions", "robust.study", "robust.response", "robust.limits"],
    {
      mistake: "The Weibull hazard is read at the middle of a lag, not at its end.",
      harm: "Carry-over lasts longer than `decay` says, and a shape of 1 is not geometric.",
      edit: ["LOGS", "Math.log(lag + 1)", "Math.log(lag + 0.5)"],
    },
  ),
  flag("robust.carried-in-credited", ["robust.contributions", "robust.roi"], {
    mistake: "What was carried in to the first row is credited to the spend in the data.",
    harm: "A channel with long carry-over gets a return on money that it never spent.",
    edit: ["carriedIn", "$a.every($b)", "true"],
  }),
  flag("robust.demand-variance-as-sd", ["robust.density-demand"], {
    mistake: "The demand term's prior is scaled by the errors' variance, not their sd.",
    harm: "In a quiet market the doubt about an always-on channel all but vanishes.",
    edit: ["Demand.forward", "Math.sqrt(this.variance)", "this.variance"],
  }),
  flag("robust.demand-linear-in-spend", ["robust.density-demand"], {
    mistake: "The demand term follows the exposure itself, not its logarithm.",
    harm: "The data rejects the straight line, so a channel that follows demand is credited with it, and confidently.",
    edit: ["demandSignal", "shift === undefined", "true"],
  }),
  flag("robust.demand-never-leads", ["robust.density-demand"], {
    mistake: "The lasting sign of demand averages the past periods only.",
    harm: "It looks just like carry-over, so later spend no longer shows that a channel follows demand.",
    edit: ["lastingSignal", "Math.min(fitted, periods) - 2", "-1"],
  }),
  flag("robust.demand-reads-held-out", ["results.holdout-blind"], {
    mistake: "The lasting sign of demand averages every period at hand, held-out and planned ones included.",
    harm: "The hold-out check has seen part of what it predicts, and planned spend changes a forecast's past.",
    edit: ["lastingSignal", "Math.min(fitted, periods)", "periods"],
  }),
  flag("robust.daily-decay-uniform", ["robust.density-daily"], {
    mistake: "A day's decay has the prior of a week's.",
    harm: "On daily data, a weak channel's effect is taken to end within days, and its return is understated.",
    edit: ["createMedium", 'panel.cadence === "daily"', "false"],
  }),
  flag("robust.floor-at-the-whole", ["robust.density-floor"], {
    mistake: "The floor is applied once to all the data, not to each quarter.",
    harm: "The baseline can be far below zero in a season of heavy spend.",
    edit: ["createFloor", "Math.max(Math.round($), 1)", "1"],
  }),
  flag("robust.level-ignores-share", ["robust.density-pooling"], {
    mistake: "The prior on returns stays at the usual one, however small a share of revenue is spent.",
    harm: "A brand that spends 1% of its revenue on steady media is told with confidence that they bring almost nothing.",
    edit: ["pooledPrior", "mu + SHARE_WEIGHT * gap", "mu"],
  }),
  flag("robust.level-too-sure", ["robust.density-pooling"], {
    mistake: "The prior on the market's level moves between its two guesses, but does not widen.",
    harm: "Where the data says little, the intervals hold neither guess.",
    edit: ["poolingParameters", "$pooled?.levelScale ?? $usual", "$usual"],
  }),
  flag("robust.level-not-shared", ["robust.density-pooling"], {
    mistake: "A channel's return is measured from the prior's centre, not from the market's level.",
    harm: "Where every channel returns far more than usual, each is still pulled down alone.",
    edit: ["returnsPrior", "$deviation - $.values[0]", "$deviation"],
  }),
  flag("robust.noise-unweighed", ["robust.finds-noisy-region"], {
    mistake: "The survey's estimate of the regions' noise is shrunk as if the data were one period long.",
    harm: "A noisy region counts as much as a quiet one.",
    edit: ["regionNoise", "(periods * $own + 5 * typical) / (periods + 5)", "($own + 5 * typical) / 6"],
  }),
  flag("robust.events-for-free", ["robust.finds-nothing"], {
    mistake: "An event is kept if it gains anything, whatever its cost.",
    harm: "Ordinary weeks are set aside as wild, and the intervals are too narrow.",
    edit: ["selectEvents", "Math.max($.cost, least)", "least"],
  }),
  flag("robust.simd-slope-unraised", ["robust.kernels"], {
    mistake: "The SIMD Hill curve's rise leaves out the learned slope.",
    harm: "The gradient is wrong only where the fast kernel runs, so chains mix badly there.",
    edit: ["hill", "$vectors.store($at, f64x2.mul(power, bend))", "$vectors.store($at, bend)"],
  }),
  flag("robust.no-weekday-peaks", ["robust.finds-several"], {
    mistake: "In daily data, a yearly peak is looked for only on a fixed date.",
    harm: "Black Friday is set aside each year as a wild day, and no forecast expects it.",
    edit: ["peaksOf", 'panel.cadence === "daily"', "false"],
  }),
  flag("robust.events-unlimited", ["robust.events-are-few"], {
    mistake: "The survey takes as many events as gain their cost.",
    harm: "A short, rough series is explained by events, and the media by nothing.",
    edit: ["selectEvents", "room < 0", "false", "room -= $"],
  }),
  flag("robust.shares-of-a-net-kpi", ["robust.density-signed"], {
    mistake: "The prior takes the media's usual share of a KPI that is negative at times.",
    harm: "A net figure that is near 0 in total pulls every return towards 0.",
    edit: ["pooledPrior", "panel.kpi.every($)", "true"],
  }),
  flag("robust.first-region-as-unit", ["robust.survey-invariant", "robust.finds-noisy-region"], {
    mistake: "The regions' noise is measured against the first region's.",
    harm: "The fit changes with the order of the regions.",
    edit: [
      "regionNoise",
      "Math.log(variance) - centre",
      "Math.log(variance / variances[0])",
      "variances.map(($) => 1 / $ / $)",
    ],
  }),
  flag("model.wild-spell-at-end", ["robust.finds-edge"], {
    mistake: "A wild spell that ends on the last period of the data is never a candidate.",
    harm: "An outlier in the final period is not found as a spell of its own, so the listed events and the fitted returns change.",
    edit: ["candidatesOf", "$t + $periods <= $count", "$t + $periods < $count"],
  }),
];
