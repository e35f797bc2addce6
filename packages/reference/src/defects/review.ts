import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("review.week-in-both-periods", ["review.periods-add-up", "review.period-returns"], {
    mistake: "A week that straddles two months or quarters counts in full in both.",
    harm: "The quarters add up to more spend and more revenue than the year had.",
    edit: ["totalOver", "shares[i] * $value", "$value"],
  }),
  flag("review.carry-over-lag-dropped", ["review.period-returns"], {
    mistake: "A period's carry-over leaves out the latest of the earlier periods.",
    harm: "Most of what last quarter's spend brought is credited to this quarter's.",
    edit: ["carriedOver", "exposure[opening - earlier.length + j]", "j + 1 < earlier.length ? $0 : 0"],
  }),
  flag("review.change-unpaired", ["review.change-on-year"], {
    mistake: "The change on a year before pairs each draw with another one.",
    harm: "Its interval is as wide as if the years shared no parameter, so real changes look like noise.",
    edit: ["changeOf(before)", "before.contribution", "before.contribution.toReversed()"],
  }),
  flag("review.base-counts-drivers", ["review.drivers-add-up", "review.drivers"], {
    mistake: "The base level still holds the trend, which is also listed as a driver.",
    harm: "Growth counts twice, and the drivers add up to more than the baseline.",
    edit: ["createDrivers", "parts.reduce($step, $whole)", "parts.slice(1).reduce($step, $whole)"],
  }),
  flag("review.controls-against-mean", ["review.drivers"], {
    mistake: "Every control is measured against its mean, whatever reference is stated.",
    harm: "Promotions seem to have brought nothing.",
    edit: ["linearDrivers", "(levels[g] - centre) / sd", "0"],
  }),
  flag("review.year-of-53-weeks", ["review.year-on-year"], {
    mistake: "The waterfall takes a year to be 53 weeks.",
    harm: "Each year has a week of the season twice, and its totals match no report of the business.",
    edit: ["wholeWeeks", "364", "371"],
  }),
  flag("review.forecast-rescaled", ["review.forecast"], {
    mistake: "A forecast measures the scales again, with the future rows among the data.",
    harm: "The coefficients are read in other units than they were fitted in, and the forecast drifts.",
    edit: [
      "designAhead(fit, completed)",
      "scalesOf(fit)",
      "scalesOf({ ...fit, panel: completed.panel, scales: undefined })",
    ],
  }),
  flag("review.forecast-period-late", ["review.forecast-of-fitted", "review.forecast"], {
    mistake: "A forecast's exposure is laid one period late.",
    harm: "Each burst is expected to pay off a week after it does.",
    edit: [
      "complete",
      "put(panel.channels[c].exposure, $values)",
      "put(panel.channels[c].exposure, ($values)?.map((value, row, all) => all[row - 1] ?? value))",
    ],
  }),
  flag("review.forecast-without-noise", ["review.forecast-spread"], {
    mistake: "A forecast's interval holds the doubt about the parameters, and not the noise.",
    harm: "Far fewer than nine weeks in ten land inside it.",
    edit: ["signed", "sign * random.normal()", "0"],
  }),
  flag("review.left-out-channel-dark", ["review.forecast-assumptions"], {
    mistake:
      "A channel that the future file leaves out is taken to be off, though the forecast says that it repeats.",
    harm: "The forecast is too low by all that the channel brings.",
    edit: [
      "complete",
      "put(panel.channels[c].exposure, $values)",
      "put(panel.channels[c].exposure, ($values) ?? new Float64Array(count * data.geos.length))",
      "const end = first + count;",
      "data.channels.entries()",
    ],
  }),
  flag("review.plan-cost-ignored", ["review.forecast-of-plan"], {
    mistake: "A forecast of a plan buys exposure at the old costs.",
    harm: "It promises more than the plan that it follows.",
    edit: ["followed", "$scheduled ?? costs[c]", "$scheduled ?? 1"],
  }),
  flag("review.unknown-channel-ignored", ["review.forecast-refusals"], {
    mistake: "Spend on a channel that the fit does not have is passed over.",
    harm: "A misspelt channel's new budget has no effect on the forecast.",
    edit: ["checkOtherColumns", "isSpend(profile)", "false"],
  }),
  flag("review.backtest-sees-scales", ["review.backtest-blind"], {
    mistake: "A backtest's refit standardises the KPI by all the rows, the held-out ones included.",
    harm: "The backtest knows something of the future, and flatters the model.",
    edit: [
      "foldOf(fit)",
      "fitModel($panel, $spec, $options)",
      "fitModel($panel, Object.assign({}, $spec, { kpiScale: { mean: sum(fit.panel.kpi) / sum(fit.panel.population), sd: fit.panel.kpi.reduce((most, kpi) => Math.max(most, kpi), 1) } }), $options)",
    ],
  }),
  flag("review.backtest-sees-studies", ["review.backtest-blind"], {
    mistake: "A backtest's refit keeps the studies of the held-out dates.",
    harm: "The refit has been told what the channels brought in the periods that it forecasts.",
    edit: ["foldOf", "endsBefore(...$rest)", "true"],
  }),
  flag("review.plan-in-the-past", ["review.plan-rows"], {
    mistake: "A plan's past window moves on by one year, however old it is.",
    harm: "The forecast rewrites fitted periods, and calls them the plan's future.",
    edit: ["planRows", "year * Math.ceil($)", "year"],
  }),
  flag("review.schedule-in-any-order", ["review.plan-refused"], {
    mistake: "A plan's schedule is checked only for its length.",
    harm: "Spend lands in the wrong periods of the forecast.",
    edit: ["checkPlan", "$stated.join() !== $own.join()", "$stated.length !== $own.length"],
  }),
  flag("review.oldest-prices", ["review.forecast-completes"], {
    mistake: "Spend with no exposure is priced over all the data, and not over the last year.",
    harm: "After prices have risen, a forecast buys too much.",
    edit: ["exposurePerSpend", "$spend > 0 && $exposure > 0", "false"],
  }),
  flag("review.regions-in-any-order", ["review.rows-refused"], {
    mistake: "A forecast's regions are checked only by their number.",
    harm: "One region's spend is forecast with another's response.",
    edit: ["checkRows", "geos.every((name, g) => name === panel.geos[g])", "true"],
  }),
  flag("review.study-overruns-fold", ["review.backtest-folds"], {
    mistake: "A study counts in a refit even if its carry-over reaches the first held-out period.",
    harm: "The backtest has seen what it predicts.",
    edit: ["endsBefore", "$last < origin", "$last <= origin"],
  }),
  flag("review.backtest-on-little", ["review.periods-refused"], {
    mistake: "A backtest may leave its first refit one period short of the least.",
    harm: "A refit to under a year says little of the fit, and is not refused.",
    edit: ["backtest", "count > room", "count > room + 1"],
  }),
  flag("review.partial-at-start-only", ["review.period-notes"], {
    mistake: "A period is called partial only if its start is cut off.",
    harm: "An unfinished quarter is read as a fall.",
    edit: ["calendarRanges", "addDays($, 1) < $", "false"],
  }),
  flag("review.reference-ignored", ["review.drivers-named"], {
    mistake: "A control's stated reference is not used.",
    harm: "The price is credited against its average, and not the list price that was asked for.",
    edit: ["linearDrivers", "controlReference($fit, $values, $)", "controlReference($fit, $values)"],
  }),
  flag("model.exact-year-range", ["review.year-asked"], {
    mistake: "A range of exactly one year is treated as longer than a year.",
    harm: "The year-on-year comparison covers the last 52 weeks in place of the calendar year asked for, so its dates and totals are off.",
    edit: ["lastYears", "calendarYears($start, 1) >= $after", "calendarYears($start, 1) > $after"],
  }),
];
