import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("dataset.opposite-movers", ["dataset.warning-thresholds"], {
    mistake: "Only a positive correlation counts as moving together.",
    harm: "Two channels that take turns get no warning, though the data cannot tell them apart.",
    edit: ["channelsTogether", "Math.abs(r) > TOGETHER", "r > TOGETHER"],
  }),
  flag("dataset.season-as-outage", ["dataset.odd-trade"], {
    mistake: "A fall that comes back each year is called an outage.",
    harm: "The user adds a control that takes the place of the season.",
    edit: ["outagesOf", "$ <= year / 26", "false"],
  }),
  flag("dataset.tax-rate-as-part", ["dataset.telltale-controls"], {
    mistake: "A rate is judged by its name as an amount is.",
    harm: "The user is told to drop a change in the rate of tax, which is a true cause.",
    edit: ["partOfKpi", "!says(WORDS.rate)", "true"],
  }),
  flag("dataset.variation-by-size", ["dataset.inspection"], {
    mistake: "A channel's variation is not taken per head.",
    harm: "A region's growth passes for variation in spend.",
    edit: ["variation(panel)", "value / panel.population[row]", "value"],
  }),
  flag("dataset.bounds-told-wrongly", ["dataset.schema-agrees"], {
    mistake: "A refusal says at least where the bound itself is ruled out.",
    harm: "The user types the bound, and is refused again.",
    edit: ["cause(issue)", 'issue.inclusive ? "at least" : "more than"', '"at least"'],
  }),
  flag("dataset.zero-budget-no-goal", ["dataset.config-faults"], {
    mistake: "A goal of 0 is not counted among the goals.",
    harm: "Two goals are accepted, and one is passed over.",
    edit: ["decisionConflicts", "(plan[goal] ?? false) !== false", "Boolean(plan[goal])"],
  }),
  flag("dataset.holiday-last-day-lost", ["dataset.holiday-settings"], {
    mistake: "A range of holidays leaves out its last day.",
    harm: "The end of each sale is credited to the channels.",
    edit: ["namedDates", "to - from + 1", "Math.max(to - from, 0)"],
  }),
  flag("dataset.total-spend-as-channel", ["dataset.guessed-channels"], {
    mistake: "A column of spend is a total only if its name says so.",
    harm: "Offline spend counts once as itself and once as its parts.",
    edit: ["guessWideChannels", "byNumbers.includes($.name)", "false"],
  }),
  flag("dataset.steady-price-as-index", ["dataset.guessed-outcomes"], {
    mistake: "Any return to a column's least value counts as the start of a new cycle.",
    harm: "A price that moves between 9 and 10 is left out as a part of the date.",
    edit: ["countsTime", "to === least && to <= 1", "to === least"],
  }),
  flag("dataset.coarsest-dates", ["dataset.guessed-keys"], {
    mistake: "Of several columns of dates, the one with the fewest is taken.",
    harm: "Weekly data is read by month, and refused for its repeats.",
    edit: ["guessDate", "4 * $detail", "-4 * $detail"],
  }),
];
