import type { Defect } from "./defect.ts";

const inAppend = (find: string, replace: string) => ({
  file: "prior-store/src/ledger/append.ts",
  find,
  replace,
});
const inPipeline = (file: string, find: string, replace: string) => ({
  file: `pipeline/src/stages/${file}.ts`,
  find,
  replace,
});

const WARN = "for (const warning of warnings) onWarning?.(warning);";

export const defects: readonly Defect[] = [
  {
    id: "trace.early-acknowledgement",
    mistake: "An append starts its commit, and does not wait for it.",
    harm: "A study is reported as stored, and is lost if the process ends in the next moment.",
    edits: [
      inAppend(
        "await storage.commit(head.version, rows)",
        "storage.commit(head.version, rows).catch(() => false)",
      ),
    ],
    caughtBy: ["trace.ledger"],
  },
  {
    id: "trace.blind-retry",
    mistake:
      "After losing to another writer, an append commits again without a look at what that writer added.",
    harm: "When two people import one file at once, one gets a database error in place of a receipt.",
    edits: [inAppend("const ids of pages(", "const ids of attempt > 0 ? [] : pages(")],
    caughtBy: ["trace.ledger"],
  },
  {
    id: "trace.format-unread",
    mistake: "An append reads the head without first asking for the ledger's format.",
    harm: "A long-running process writes old rows into a ledger that a newer release has upgraded.",
    edits: [inAppend("await headOf(storage)", "await storage.head()")],
    caughtBy: ["trace.ledger"],
  },
  {
    id: "trace.late-refusal",
    mistake: "The plan's limits are first looked at when the plan is made.",
    harm: "A budget that cannot be met is refused only after minutes of sampling.",
    edits: [inPipeline("analyze", "checkPlan(dataset, requestOf(config, options.budget));", "")],
    caughtBy: ["trace.pipeline"],
  },
  {
    id: "trace.late-warnings",
    mistake: "The warnings are reported after the fit.",
    harm: "A user waits for a whole fit to learn that a study's channel was misspelt.",
    edits: [
      inPipeline("fit-dataset", WARN, ""),
      inPipeline("fit-dataset", "return { fit, config:", `${WARN}\nreturn { fit, config:`),
    ],
    caughtBy: ["trace.pipeline"],
  },
  {
    id: "trace.calibration-skipped",
    mistake: "The studies are compared with the fit only if the fit gave no warning.",
    harm: "The analyses that most need it never show that an experiment conflicts with the data.",
    edits: [
      inPipeline(
        "analyze-fit",
        "...(await compareStudies(",
        "...(warnings.length === 0 && await compareStudies(",
      ),
    ],
    caughtBy: ["trace.pipeline"],
  },
];
