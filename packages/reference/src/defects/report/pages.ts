import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("report.caution-by-cost", ["report.brief"], {
    mistake: "What a cautious plan gives up is shown as its gain in the worst outcomes.",
    harm: "A plan that can lose money seems sure to gain.",
    edit: ["plan(report)", "cautious.worstGain", "cautious.cost"],
  }),
  flag("report.interval-from-point", ["report.returns", "report.comparison-page", "report.batch-page"], {
    mistake: "An interval's bar starts at its point, and not at its low end.",
    harm: "Every return looks as if it could only be higher.",
    edit: ["intervalChart", 'x1: "low"', 'x1: "value"'],
  }),
  flag("report.layers-unstacked", ["report.decomposition"], {
    mistake: "Each layer of the stack is drawn from 0.",
    harm: "The largest channel hides the others, and the top is not their total.",
    edit: ["stackChart", "y1.map((below, t) => below + $value)", "y1.map((below, t) => $value)"],
  }),
  flag("report.multiple-by-mean", ["report.profiles"], {
    mistake: "The line of a changing effect is its mean, under a key and a table that give its median.",
    harm: "The chart and the table disagree about how far an effect has moved.",
    edit: ["multipleChart", 'y: "median"', 'y: "mean"'],
  }),
  flag("report.today-at-plan", ["report.curves"], {
    mistake: "The ring that marks today is drawn at the plan.",
    harm: "The curves show no move where the plan makes one.",
    edit: [
      "curveMarks",
      "Plot.dot([today], $style)",
      "Plot.dot([planned], $style)",
      "today: today",
      "planned: planned",
    ],
  }),
  flag("report.study-by-one-error", ["report.regions-and-studies"], {
    mistake: "A study's 90% interval starts one standard error below its estimate.",
    harm: "Studies look more precise than they were.",
    edit: ["measured", "estimate - Z95 * se", "estimate - se"],
  }),
  flag("report.band-of-last-half", ["report.periods", "report.review-page"], {
    mistake: "A forecast's band is drawn up from its median.",
    harm: "The chart shows no chance of a bad quarter.",
    edit: ["forecastChart", "kpi.q05", "kpi.median"],
  }),
  flag("report.link-to-nowhere", ["report.whole-page"], {
    mistake: "The checks' section is renamed, and the links to it are not.",
    harm: "A warning points to advice that the reader cannot find.",
    edit: ["checks", 'id: "checks"', 'id: "trust"'],
  }),
  flag("report.schedule-drawn-early", ["report.schedule-page"], {
    mistake: "A schedule's line for today's timing ends each step where it starts.",
    harm: "Today's timing is drawn as a slope, half a period early.",
    edit: ["scheduleChart", "edges[t + 1]", "edges[t]"],
  }),
  flag("report.net-gain-gross", ["report.planner"], {
    mistake: "The sliders give the chance of any gain as the chance of being better off.",
    harm: "Spending more always looks safe.",
    edit: ["commentary", "mix.probabilityOfNetGain", "mix.probabilityOfGain"],
  }),
  flag("report.thinned-mean", ["report.large-plans"], {
    mistake: "The curves' sums over all draws are divided by the number that the page keeps.",
    harm: "On a large plan, the sliders overstate every outcome.",
    edit: ["standardise({ knots, values, slopes }, kept)", "centre[k] /= draws;", "centre[k] /= kept;"],
  }),
  flag("report.sorted-as-text", ["report.sorting"], {
    mistake: "Names with numbers in them are sorted letter by letter.",
    harm: "Region 10 comes before region 9.",
    edit: ["compare", "{ numeric: true }", "{}"],
  }),
  flag("report.schedule-limits-swapped", ["report.tables-hold-fields"], {
    mistake: "The schedule's table has its two limits under each other's names.",
    harm: "Whoever books from the file reads a floor as a ceiling.",
    edit: [
      "scheduleTable",
      '["date", "channel", "spend", "current", "min", "max"]',
      '["date", "channel", "spend", "current", "max", "min"]',
    ],
  }),
  flag("report.batch-spent-as-budget", ["report.other-tables"], {
    mistake: "A batch's table gives each run's budget as what it spent.",
    harm: "A brand with a stated budget seems to have spent it already.",
    edit: ["batchTables", "result?.plan.spent", "result?.plan.budget"],
  }),
  flag("report.absent-slope-as-nan", ["report.stan-layout"], {
    mistake: "A channel whose slope is fixed has none in the exported draws.",
    harm: "Other tools cannot draw its curve.",
    edit: ["channelColumns", 'key === "slope"', "false"],
  }),
  flag("report.chain-past-the-end", ["report.no-such-chain"], {
    mistake: "Chains are checked as if they counted from 1.",
    harm: "A file of no draws is written for a chain that does not exist.",
    edit: ["stanCsv", "chain >= chains", "chain > chains"],
  }),
  flag("report.any-date-column", ["report.sheets"], {
    mistake: "Any column whose name holds a word for a date is read as dates.",
    harm: "A user's own text becomes a date in the workbook.",
    edit: ["cellOf", "DATE_COLUMN.test", "/date|start|end/.test"],
  }),
  flag("report.compared-chance-unearned", ["report.comparison-page"], {
    mistake: "The comparison states a chance of a gain unless the advice is withheld.",
    harm: "A plan that rests on the prior is shown with a chance of over 99%.",
    edit: ["comparisonPage", 'decision?.status === "act"', 'decision?.status !== "withheld"'],
  }),
  flag("report.marginals-swapped", ["report.returns"], {
    mistake: "The marginal returns before and after the plan are under each other's headings.",
    harm: "The plan seems to move money between channels that were level.",
    edit: [
      "returns(report)",
      '["Channel", "Before: at today’s mix", "After: at the plan"]',
      '["Channel", "After: at the plan", "Before: at today’s mix"]',
    ],
  }),
];
