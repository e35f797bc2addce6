import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("trace.early-acknowledgement", ["trace.ledger"], {
    mistake: "An append starts its commit, and does not wait for it.",
    harm: "A study is reported as stored, and is lost if the process ends in the next moment.",
    edit: ["append", "await storage.commit(...$args)", "storage.commit(...$args).catch(() => false)"],
  }),
  flag("trace.blind-retry", ["trace.ledger"], {
    mistake:
      "After losing to another writer, an append commits again without a look at what that writer added.",
    harm: "When two people import one file at once, one gets a database error in place of a receipt.",
    edit: ["append", "pages($)", "attempt > 0 ? [] : $0", "let attempt = 0"],
  }),
  flag("trace.format-unread", ["trace.ledger"], {
    mistake: "An append reads the head without first asking for the ledger's format.",
    harm: "A long-running process writes old rows into a ledger that a newer release has upgraded.",
    edit: ["append", "headOf(storage)", "storage.head()"],
  }),
  flag("trace.late-refusal", ["trace.pipeline"], {
    mistake: "The plan's limits are first looked at when the plan is made.",
    harm: "A budget that cannot be met is refused only after minutes of sampling.",
    edit: ["analyzeDataset", "checkPlan(...$);", ""],
  }),
  flag("trace.late-warnings", ["trace.pipeline"], {
    mistake: "The warnings are reported after the fit.",
    harm: "A user waits for a whole fit to learn that a study's channel was misspelt.",
    edits: [
      ["fitDataset", "for (const warning of warnings) onWarning?.(warning);", ""],
      [
        "fitDataset",
        "return $;",
        "for (const warning of warnings) onWarning?.(warning); $0",
        "warnings: warnings",
        "onWarning: onWarning",
      ],
    ],
  }),
  flag("trace.calibration-skipped", ["trace.pipeline"], {
    mistake: "The studies are compared with the fit only if the fit gave no warning.",
    harm: "The analyses that most need it never show that an experiment conflicts with the data.",
    edit: [
      "analyzeFit",
      "await compareStudies(fitted, options)",
      "warnings.length === 0 && $0",
      "warnings: warnings",
    ],
  }),
];
