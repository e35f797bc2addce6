import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("results.audit-all-checks", ["results.audit-options"], {
    mistake: "The checks that were named do not reach the audit.",
    harm: "A quick audit of one check runs them all.",
    edit: ["runAudit", "check === anotherSeed || $named", "true"],
  }),
  flag("results.explain-always", ["results.compare-options"], {
    mistake: "A comparison is explained whether or not that was asked for.",
    harm: "Every comparison waits for refits.",
    edit: ["comparePair", "explain ? explainReturns(...$given) : undefined", "explainReturns(...$given)"],
  }),
  flag("results.schedule-checked-late", ["results.schedule-in-analysis"], {
    mistake: "A schedule's rules are not looked at before the fit.",
    harm: "Minutes of sampling end in a refusal that the data alone would have given.",
    edit: ["checkPlan", "checkScheduleRequest(...$)", "undefined"],
  }),
  flag("results.stale-test-named", ["results.verdict-kept"], {
    mistake: "Any plan is given the experiments that were valued for the analysis's own.",
    harm: "The verdict names a test whose worth belongs to another budget.",
    edit: ["decidePlan", "same ? $own : undefined", "$own"],
  }),
  flag("results.folds-unheard", ["results.backtest-options"], {
    mistake: "A backtest takes its usual number of folds, whatever was asked for.",
    harm: "A forecast is judged on other periods than the user chose.",
    edit: ["backtest", "asked ?? $usual", "$usual"],
  }),
  flag("results.force-unheard", ["results.batch-options"], {
    mistake: "A forced batch still skips the runs whose folders look up to date.",
    harm: "A folder that was spoilt cannot be renewed.",
    edit: ["runBatch", "!options.force", "true"],
  }),
];
