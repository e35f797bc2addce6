import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("commands.shares-of-the-kpi", ["commands.inspect"], {
    mistake: "A channel's share is of the KPI, and not of all spend.",
    harm: "`mmm inspect` shows shares that do not add up to 100%.",
    edit: ["summary", "each.totalSpend / totalSpend", "each.totalSpend / data.kpiTotal", "data.kpiTotal"],
  }),
  flag("commands.one-amount-is-a-floor", ["commands.plan-forms"], {
    mistake: "A limit of one amount sets only the minimum.",
    harm: "A channel that was meant to be fixed is raised.",
    edit: ["range", "ends[ends.length - 1]", 'ends[1] ?? ""'],
  }),
  flag("commands.config-rules-dropped", ["commands.schedule-rules"], {
    mistake: "A rule that is typed replaces all of the config's.",
    harm: "Committed spend in the config is forgotten as soon as one period is made dark.",
    edit: ["scheduleRequest", "$request.schedule?.periods ?? []", "[]"],
  }),
  flag("commands.old-error-kept", ["commands.ledger-corrections"], {
    mistake: "A correction in totals keeps the old standard error.",
    harm: "An error per unit of spend is divided by the spend, so the study outweighs all the data.",
    edit: ["action", "inTotals ? {} : { estimate, se: $ ? se : undefined }", "inTotals ? { se } : $0"],
  }),
  flag("commands.pool-variance-as-sd", ["commands.ledger-views"], {
    mistake: "The variance between a pool's studies is shown as their sd.",
    harm: "Studies that disagree a little look as if they agreed.",
    edit: ["showFold", "amount(Math.sqrt($tau2))", "amount($tau2)"],
  }),
  flag("commands.lift-spend-in-all", ["commands.lift"], {
    mistake: "The read-out shows all that the test regions spent, and not the change.",
    harm: "The lift over the spend that is shown is not the ROAS beside it.",
    edit: ["summaryOf", "$spend.observed - $spend.expected", "$spend.observed"],
  }),
  flag("commands.design-config-unmoved", ["commands.design"], {
    mistake: "The config that a design writes keeps its paths as they were from the old folder.",
    harm: "`mmm lift` cannot find the data, or starts a second ledger.",
    edit: ["liftConfig", "relative($out, $file)", "$file"],
  }),
  flag("commands.gain-at-its-worst", ["commands.compare"], {
    mistake: "A run's gain is shown as the low end of its interval.",
    harm: "A plan that is expected to gain looks like a loss beside the others.",
    edit: ["runsText", "$plan.gain.mean", "$plan.gain.q05"],
  }),
  flag("commands.audit-decision-stale", ["commands.audit"], {
    mistake: "The audit command makes the decision that it saves without the audit's result.",
    harm: "The saved analysis and audit still say to act on advice that the audit overturned.",
    edit: ["auditAnalysis", "decide($analysis, $audit)", "decide($analysis)"],
  }),
  flag("commands.failed-run-unconverged", ["commands.batch"], {
    mistake: "A batch run with no result is counted as one whose fit has not converged.",
    harm: "A run that failed on bad input is also said to have an unconverged fit, though it was never fitted.",
    edit: ["runWarnings", "$result?.converged === false", "!$result?.converged"],
  }),
  flag("commands.lift-gate-wrong-method", ["commands.lift-gate"], {
    mistake:
      "Whether a lift study failed its checks is read from the synthetic control, whichever method was chosen.",
    harm: "A study whose own checks failed enters the ledger, or a sound one is withheld, and the exit code is wrong.",
    edit: ["action", "$readout[$method].checks.some($test)", "$readout.synthetic.checks.some($test)"],
  }),
  flag("commands.best-frequency-is-current", ["commands.summary"], {
    mistake: "The terminal shows a channel's current frequency as its best.",
    harm: "A change of frequency that would pay looks needless.",
    edit: ["frequencyTable", "often($move.frequency)", "often($move.current)"],
  }),
  flag("commands.study-weight-stated", ["commands.studies"], {
    mistake: "A study's weight is shown as its credibility, before ageing.",
    harm: "An old study seems to count in full.",
    edit: ["studiesText", "$row.weight", "$row.study.credibility"],
  }),
  flag("commands.count-net-of-spend", ["commands.plan-text"], {
    mistake: "A gain in units of a counted KPI is shown net of spend.",
    harm: "Money is taken from orders, and a good plan looks like a loss.",
    edit: ["comparison", '$respent && $unit === "money"', "$respent"],
  }),
  flag("commands.backtest-errors-swapped", ["commands.review-text"], {
    mistake: "A backtest shows the error of repeating last year as the model's own.",
    harm: "The model seems no better than doing nothing.",
    edit: [
      "scores",
      "percent(error)",
      "percent(lastYearError ?? error)",
      "({ error: error, lastYearError: lastYearError, coverage: $ }) => $",
    ],
  }),
  flag("commands.clear-cause-bracketed", ["commands.several-text"], {
    mistake: "A comparison brackets the causes that are beyond Monte Carlo error.",
    harm: "Noise is read as the cause of a change, and the cause as noise.",
    edit: ["causesText", "$beyondError ? $a : $b", "$beyondError ? $b : $a"],
  }),
  flag("commands.quarter-overruns", ["commands.typed-values"], {
    mistake: "A quarter ends on the first day of the next.",
    harm: "Each quarter's returns take in a day of the next.",
    edit: ["quarter", 'addPeriods($day, "daily", -1)', "$day"],
  }),
  flag("commands.width-in-characters", ["commands.safe-text"], {
    mistake: "A table counts each character as one cell wide.",
    harm: "Columns are out of line beside Japanese names.",
    edit: ["width", "eastAsianWidth($)", "1"],
  }),
  flag("commands.case-variance-as-se", ["commands.case-files"], {
    mistake: "The case for a bug report states each study's variance as its standard error.",
    harm: "The case does not fail as the audit did.",
    edit: ["caseFiles", "1 / Math.sqrt($precision)", "1 / $precision"],
  }),
  flag("commands.true-marginal-is-average", ["commands.simulate-truth"], {
    mistake: "The truth of a simulation gives the average return as the marginal one.",
    harm: "A correct model seems to understate every marginal return.",
    edit: ["trueValues", "marginalRoi: $.mean", "marginalRoi: $roi.mean", "roi: $roi.mean"],
  }),
  flag("commands.file-beats-plan", ["commands.plan-and-future"], {
    mistake: "Given a plan and a file, a forecast takes the file's spend.",
    harm: "The forecast is said to be of the plan, and is not.",
    edit: [
      "rowsOf",
      "({ ...$stated, ...$planned, notes: $notes })",
      "({ ...$planned, ...$stated, notes: $notes })",
    ],
  }),
  flag("commands.recorded-before-the-day", ["commands.ledger-files"], {
    mistake: "`--recorded-by` leaves out what was recorded on that day.",
    harm: "The ledger that an analysis saw cannot be shown again by its date.",
    edit: ["readEntries", "$recordedAt.slice(0, 10) <= $day", "$recordedAt <= $day"],
  }),
  flag("commands.simulation-replaces-data", ["commands.fit-again"], {
    mistake: "A simulation looks for a user's config in its folder, and not for a user's data.",
    harm: "A user's own data.csv is replaced by made-up rows.",
    edit: ["protectUsersFiles", "[FILES.data, FILES.config]", "[FILES.config]"],
  }),
];
