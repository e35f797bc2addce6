import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("compare.restated-by-size", ["compare.named-differences"], {
    mistake: "A restatement's total adds up the sizes of its changes.",
    harm: "Figures that were revised down are said to have gone up.",
    edit: ["restate", "net += $now - $was;", "net += Math.abs($now - $was);"],
  }),
  flag("compare.certainty-backwards", ["compare.moves-in-words"], {
    mistake: "A return whose spread grew is called more certain.",
    harm: "A study that cast doubt reads as one that settled it.",
    edit: ["returnsFinding", "spread.change < 0", "spread.change > 0"],
  }),
  flag("compare.normal-for-student", ["compare.threshold"], {
    mistake: "A Monte Carlo error from few stretches of draws is taken as known.",
    harm: "Short chains report changes that another seed would not.",
    edit: ["movement", "Math.log1p($ratio)", "$ratio"],
  }),
  flag("compare.limits-dropped", ["compare.one-question"], {
    mistake: "When the runs' channels differ, the limits of those that they share are dropped too.",
    harm: "Plans that nobody could follow are compared.",
    edit: ["commonRequest", "limits: $all.filter($)", "limits: []"],
  }),
  flag("compare.accuracy-on-few-rows", ["compare.not-comparable"], {
    mistake: "Accuracy is compared on however few rows have the same KPI.",
    harm: "A run is called better on a remnant of the data.",
    edit: ["compareAccuracy", "here.length / 2", "0"],
  }),
  flag("compare.count-against-money", ["compare.refusals"], {
    mistake: "Every KPI is taken to be money.",
    harm: "Orders per unit of spend are set beside revenue, as a fall in the return.",
    edit: ["check", 'fit.spec.kpiUnit === "count"', "false"],
  }),
  flag("compare.step-keeps-history", ["compare.steps"], {
    mistake: "A step that drops the first rows forgets what came before its new start.",
    harm: "Carry-over that was lost in the refit is blamed on the dropped rows.",
    edit: ["stepsOf(first, other)", "history: historyFor(...$)", "history: undefined"],
  }),
  flag("pipeline.input-dropped", ["pipeline.write-leaves"], {
    mistake: "An obsolete file is dropped even if the run read it.",
    harm: "A user's own table is deleted from the output folder.",
    edit: ["applyRun", "inputs.includes(identity)", "false", "const identity = identityOf($)"],
  }),
  flag("pipeline.folders-left", ["pipeline.write-refused"], {
    mistake: "The folders that a failed write made are not noted.",
    harm: "Empty folders are left, after a message that nothing was changed.",
    edit: ["makeFolder", "created.push(path)", "path"],
  }),
  flag("pipeline.foreign-draft-cleared", ["pipeline.drafts"], {
    mistake: "A draft's process is looked for on this machine, whichever wrote it.",
    harm: "On a shared disk, one run deletes the files that another is writing.",
    edit: ["isAbandoned", "host === HOST", "true"],
  }),
  flag("pipeline.read-once", ["pipeline.folder-read"], {
    mistake: "A reader does not notice a run that came and finished while it read.",
    harm: "It mixes one run's fit with another's analysis.",
    edit: ["readFolder", "generationOf(folder) === generation", "true"],
  }),
  flag("pipeline.mix-unheard", ["pipeline.opening"], {
    mistake: "A fit is opened without passing on the warning about its folder.",
    harm: "A plan is made from a folder of two runs, in silence.",
    edit: ["loadFit", "onWarning?.(warning)", "warning"],
  }),
  flag("pipeline.estimand-case", ["pipeline.study-headers"], {
    mistake: "An estimand must be typed in lower case.",
    harm: "A spreadsheet's capital letter has a whole file refused.",
    edit: ["readStudy", "stated.estimand?.toLowerCase()", "stated.estimand"],
  }),
  flag("pipeline.month-ends-at-once", ["pipeline.study-cells"], {
    mistake: "A study that ends in a month ends on its first day.",
    harm: "A month's lift is credited to one day's spend.",
    edit: ["readField", 'field !== "start"', "false"],
  }),
  flag("pipeline.sign-unquestioned", ["pipeline.study-warnings"], {
    mistake: "A lift and a spend of opposite signs are taken without a word.",
    harm: "A hold-out that worked teaches the model that the channel lowers sales.",
    edit: ["resultOf", "point * (spend ?? 0) < 0", "false"],
  }),
  flag("pipeline.slip-ignored", ["pipeline.study-faults"], {
    mistake: "A misspelt column is passed over like any other that is not a field.",
    harm: "A study is stored for ever without its brand.",
    edit: ["bindColumns", "isSlip(name.toLowerCase(), guess)", "false"],
  }),
  flag("pipeline.brand-mistyped", ["pipeline.left-out"], {
    mistake: "A brand that the ledger does not have gets no warning.",
    harm: "Every study is left out, and the fit rests on history alone.",
    edit: ["panelEvidence", "brandWarnings(...$)", "[]"],
  }),
  flag("pipeline.peers-each-alone", ["pipeline.conflicts"], {
    mistake: "Each pair of studies is tested at the level meant for all of a study's peers.",
    harm: "In a long ledger, most studies conflict with some other.",
    edit: ["disagreements", "group.length - 1", "1"],
  }),
  flag("pipeline.pool-unnoted", ["pipeline.pool-noted"], {
    mistake: "A pool's note gives the study's own error as the widened one.",
    harm: "The reader is not told how little a disputed study counts.",
    edit: ["calibrate", "figure(se)", "figure(study.se)", "se > study.se"],
  }),
  flag("pipeline.rounding-unsaid", ["pipeline.plan-notes", "pipeline.schedule-notes"], {
    mistake: "A window is said to be rounded only if both of its ends were.",
    harm: "Two quarters share a week, and its budget is counted twice.",
    edit: [
      "roundingNotes",
      "start === window.start && end === lastDay",
      "start === window.start || end === lastDay",
    ],
  }),
  flag("pipeline.profit-of-a-count", ["pipeline.goal-needs-unit"], {
    mistake: "The most profit is sought of a KPI that has no money value.",
    harm: "An order is valued at one unit of money, and every channel is cut.",
    edit: ["checkGoal", "request.profit && $counted", "false"],
  }),
  flag("pipeline.new-region-as-first", ["pipeline.refit-carried"], {
    mistake: "A region that was not fitted always takes the first region's coefficient.",
    harm: "The audit values a held-out region by whichever sorts first.",
    edit: ["carryTo", "place < 0 ? $turn : place", "Math.max(place, 0)"],
  }),
  flag("pipeline.link-not-carried", ["pipeline.refit-carried"], {
    mistake:
      "A refit is set on other regions, but its funnel's link keeps the coefficients in their old places.",
    harm: "The audit gives a region its neighbour's induced volume, and calls a sound plan fragile.",
    edit: ["carryTo", "$link.posterior.channels.map(carried)", "$link.posterior.channels"],
  }),
  flag("pipeline.data-alone-interval", ["store.calibration"], {
    mistake: "The note on a conflict quotes the calibrated fit's interval as that of the data alone.",
    harm: "The range said to be the data's has been pulled towards the study.",
    edit: [
      "calibrate",
      "const { q05, q95 } = $($quantity).summary;",
      "const { q05, q95 } = fitted($quantity).summary;",
      "fitted($).notes",
    ],
  }),
  flag("pipeline.learner-loose", ["pipeline.learned-secants"], {
    mistake: "The squared misses of a learned secant are held to the tolerance, and not to its square.",
    harm: "Secants that are off by a sixth of their sd are used, and tests are ranked on them.",
    edit: ["learner", "TOLERANCE ** 2", "TOLERANCE"],
  }),
];
