import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("compare.draws-independent", ["compare.returns"], {
    mistake: "The Monte Carlo error of a mean is its sd over the root of the number of draws.",
    harm: "Slowly mixing chains look precise, and a new seed reads as a changed return.",
    edit: [
      "monteCarloMean",
      "variance: mcse ** 2",
      "variance: variance(draws) / draws.length",
      "draws.subarray(...$)",
    ],
  }),
  flag("compare.each-test-alone", ["compare.returns"], {
    mistake: "Each channel is tested at the level that was meant for the whole comparison.",
    harm: "With many channels, some return nearly always seems to have changed.",
    edit: ["compareReturns", "alpha / (2 * shared.length)", "2 * alpha"],
  }),
  flag("compare.plan-by-money-moved", ["compare.flat-plan"], {
    mistake: "A difference between two plans is taken at face value, without its Monte Carlo error.",
    harm: "Where channels are near ties, a new seed moves millions and is reported as new advice.",
    edit: ["compareAdvice", "anyDirection(...$)", "0"],
  }),
  flag("compare.one-judge", ["compare.regret"], {
    mistake: "Both plans are valued under the later run's posterior alone.",
    harm: "The earlier run seems to prefer the later plan, and the runs never disagree.",
    edit: [
      "compareAdvice",
      "switching(response, mixes, price)",
      "switching(responses[1], mixes, price)",
      "const responses = commonCurves(...$)",
    ],
  }),
  flag("compare.rows-independent", ["compare.accuracy"], {
    mistake: "The error of a difference in accuracy treats every row as independent.",
    harm: "Regions that share a shock count as many pieces of evidence, and a tie reads as a win.",
    edit: ["compareAccuracy", "longRunVariance($)", "0"],
  }),
  flag("compare.rows-by-position", ["compare.differences", "compare.accuracy"], {
    mistake: "Two runs' regions are matched by their order.",
    harm: "An export that is sorted otherwise reads as restated throughout.",
    edit: ["placesOf", "panel.geos.indexOf(geo)", "geos.indexOf(geo)", "geos: geos"],
  }),
  flag("compare.forecast-in-hindsight", ["compare.forecast"], {
    mistake: "The new periods are forecast by the run that was fitted to them.",
    harm: "Every refresh shows a forecast that was nearly perfect.",
    edit: [
      "checkForecast(earlier, later)",
      "forecastKpi(earlier.fit, $rows)",
      "forecastKpi(later.fit, $rows)",
    ],
  }),
  flag("compare.restatement-skipped", ["compare.explained"], {
    mistake: "The refit that should take the restated figures takes the old ones.",
    harm: "What a correction of the data did is blamed on the settings.",
    edit: ["stepsOf(first, other)", "restate(first.panel, other.panel).panel", "first.panel"],
  }),
  flag("compare.market-by-spend", ["compare.not-comparable"], {
    mistake: "Runs on different regions are one market if they spend the same.",
    harm: "A plan for the north is valued by the curves of the south, and the advice is said to have changed.",
    edit: ["isOneMarket", '[{ field: "kpi" }, ...spends]', "spends"],
  }),
  flag("compare.verdict-of-sound-fit", ["compare.verdicts"], {
    mistake: "A compared run's verdict takes its fit to have converged.",
    harm: "A comparison gives a chance of a gain for a run whose own report withholds it.",
    edit: [
      "describe",
      "decidePlan(fit, ...$rest)",
      "decidePlan({ ...fit, diagnostics: { ...fit.diagnostics, converged: true } }, ...$rest)",
    ],
  }),
];
