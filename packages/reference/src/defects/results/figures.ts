import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("results.band-of-80", ["results.bands"], {
    mistake: "The fit's band runs from the 10% to the 90% quantile, and is called a 90% band.",
    harm: "Twice as many periods as expected fall outside it, so a sound model looks wrong.",
    edits: [
      ["decompose", "0.05", "0.1"],
      ["decompose", "0.95", "0.9"],
    ],
  }),
  flag("results.forecast-level-still", ["results.forecast-options"], {
    mistake: "In a forecast, the level stays where the data left it.",
    harm: "The band does not widen with the horizon, and a quarter's total is far surer than it can be.",
    edit: ["persistentErrors", "$process.drift * random.normal()", "0"],
  }),
  flag("results.forecast-shock-forgotten", ["results.forecast-options", "results.analysis"], {
    mistake: "A forecast starts with no shock, although shocks persist.",
    harm: "After a poor last week, the next is forecast as if nothing had happened.",
    edit: ["persistentErrors", "series[known - 1] - level", "0"],
  }),
  flag("results.trend-from-mean", ["results.returns-options", "results.analysis"], {
    mistake: "The level's movement is measured from its mean, and the trend's line from the first period.",
    harm: "The trend leaves out how far the baseline has drifted since the data began.",
    edit: ["totalsIn", "-rows[g][0]", "0"],
  }),
  flag("results.coverage-of-80", ["results.analysis"], {
    mistake: "The coverage check counts the rows in their 80% intervals, and expects 90% of them.",
    harm: "It calls a sound model too sure of itself, and passes one whose intervals are too wide.",
    edit: ["rowFits", "0.45", "0.4"],
  }),
  flag("results.loo-error-of-mean", ["results.analysis"], {
    mistake: "The leave-one-out score is a sum, and is given the standard error of a mean.",
    harm: "Any difference between two models looks decisive.",
    edit: ["looCheck", "$sd * Math.sqrt(rows.length)", "$sd / Math.sqrt(rows.length)"],
  }),
  flag("results.past-measured-again", ["results.holdout-blind"], {
    mistake:
      "The exposure before the first row is guessed from all the rows at hand, held-out ones included.",
    harm: "The hold-out check has seen part of what it predicts, and planned spend changes a forecast's past.",
    edit: ["exposureBefore", "Math.min($half, fitted)", "$half"],
  }),
  flag("results.refit-on-fit-scales", ["results.holdout-blind"], {
    mistake:
      "The hold-out refit keeps the whole fit's scales, so that the draws it starts from need no conversion.",
    harm: "The held-out rows set the refit's priors and its events, and the check is passed too easily.",
    edit: [
      "earlierModel(fit, panel)",
      "surveyed(...$)",
      "Object.assign($0, { scales: fit.scales ?? surveyed(fit.panel, fit.spec, []).scales })",
    ],
  }),
  flag("results.warm-start-as-refit", ["results.holdout-start"], {
    mistake: "Where the hold-out refit could start from the fit's draws, those draws stand in for it.",
    harm: "The held-out periods are predicted by a fit that has seen them.",
    edit: ["refit(fit, problem, options)", "await settled(warm)", "unsplit(fit.posterior)"],
  }),
  flag("results.first-region-coefficient", ["results.order", "results.analysis"], {
    mistake: "Every region's contribution is worked out with the first region's coefficient.",
    harm: "The regions' returns depend on which of them comes first in the alphabet.",
    edit: ["attribute", "$own.beta[draw * regions + g]", "$own.beta[draw * regions]"],
  }),
  flag("results.actual-in-units", ["results.units", "results.analysis"], {
    mistake: "The actual KPI is left in its own units, beside a fit in money.",
    harm: "The chart of the fit shows two unrelated lines, and experiments are priced against enormous noise.",
    edit: ["decompose", "kpi * panel.kpiValue[row]", "kpi"],
  }),
  flag("results.residual-variance", ["results.currency", "results.analysis"], {
    mistake: "The residuals' variance is reported, and used, as their sd.",
    harm: "Whether any experiment has power depends on the currency.",
    edit: ["decompose", "Math.sqrt($variance)", "$variance"],
  }),
  flag("results.days-from-fixed-date", ["results.dates", "results.analysis"], {
    mistake:
      "The trend and the seasons count their days from a fixed date, and their scales from the data's first.",
    harm: "The baseline's coefficients are read against other columns than they were fitted to.",
    edit: ["createDesign", "dayNumber(scales.first)", 'dayNumber("2023-01-01")'],
  }),
  flag("results.window-in-weeks", ["results.cadence", "results.plan-options"], {
    mistake: "A plan's window counts its periods as if they were weeks.",
    harm: "On daily or monthly data, each experiment moves the wrong share of the spend.",
    edit: [
      "responseDraws(fit)",
      "window.last - window.first + 1",
      "Math.round((Date.parse(dateOf(fit.panel, window.last)) - Date.parse(dateOf(fit.panel, window.first))) / 6048e5) + 1",
    ],
  }),
  flag("results.share-of-baseline", ["results.shown"], {
    mistake: "The report gives the paid channels' share of the baseline as their share of the total.",
    harm: "Marketing seems to bring half as much again as it does.",
    edit: [
      "contributions",
      "percent(paid / total)",
      "percent(paid / (total - paid))",
      "$baseline.mean + paid + unpaid",
    ],
  }),
  flag("results.band-drawn-from-fit", ["results.shown"], {
    mistake: "The chart of the fit shades from the fitted line up, and not from the band's lower end.",
    harm: "Half of the periods seem to fall outside the band.",
    edit: ["fitChart", "y1: low", "y1: fitted", "fitted: fitted"],
  }),
  flag("results.band-columns-swapped", ["results.shown"], {
    mistake: "In fitted.csv, the band's lower and upper ends are in each other's columns.",
    harm: "A spreadsheet that counts the periods inside the band finds none.",
    edit: [
      "fittedTable",
      "[$date, $actual, $fitted, low[t], high[t]]",
      "[$date, $actual, $fitted, high[t], low[t]]",
    ],
  }),
];
