import type { Help, Usage } from "../../frame/command.ts";
import { option, shared, toggle } from "../../frame/options.ts";
import { between, date, integer, list, number, oneOf, text } from "../../frame/parsers.ts";

const common = { ledger: shared.ledger, json: shared.json, quiet: shared.quiet };

const study = {
  id: option("ID", "the study's name, unique in the ledger", text),
  channel: option("NAME", "the channel, as the config names it", text),
  brand: option("NAME", "whose study it is, in a ledger that brands share (default: everyone's)", text),
  estimate: option("N", "incremental money per unit of spend", number),
  lift: option("N", "in place of --estimate: incremental money in all", number),
  spend: option("N", "the change in spend that brought the lift", number),
  se: option("N", "the standard error of the estimate, or of the lift", number),
  lower: option("N", "in place of --se: the low end of an interval", number),
  upper: option("N", "its high end", number),
  level: option("N", "its level, such as 0.9 or 95", number),
  estimand: option(
    "KIND",
    "secant (default), tangent or validation",
    oneOf("secant", "tangent", "validation"),
  ),
  start: option("DATE", "the first day of the change in spend", date),
  end: option("DATE", "its last day", date),
  through: option("DATE", "the last day on which the effect was counted", date),
  geos: option("NAMES", "the regions, separated by commas (default: all)", list(text)),
  from: option("N", "the multiple of observed spend on one side of the comparison (default 0)", number),
  to: option("N", "the multiple on the other side (default 1)", number),
  relativeTo: option(
    "SPEND",
    "usual: the multiples are of what would have been spent without the test",
    oneOf("usual"),
  ),
  credibility: option("N", "its weight, from 0 to 1 (default 1)", between(0, 1)),
  pool: option("KEY", "studies with one key are widened when they disagree", text),
  note: option("TEXT", "anything worth remembering", text),
};

const past = {
  atVersion: option("N", "the ledger as it was after its first N events", integer(0)),
  recordedBy: option("DATE", "the ledger as it was at the end of this day, in UTC", date),
};

export const options = {
  add: { ...common, ...study },
  import: {
    ...common,
    dryRun: toggle("show the studies as they were read, and add nothing"),
    partial: toggle("import an export although some of its lines are missing"),
    sheet: option("NAME", "the workbook's sheet", text),
    encoding: option("NAME", "the file's encoding, such as windows-1252", text),
    decimal: option("MARK", "the decimal mark, where the numbers leave it in doubt", oneOf(".", ",")),
    dateFormat: option("FORMAT", "such as DD/MM/YYYY, where the dates leave it in doubt", text),
  },
  view: {
    ...common,
    ...past,
    brand: shared.brand,
    asOf: shared.asOf,
    retention: option("N", "a study's weight kept per year of age (default 0.8)", between(0, 1)),
  },
  retract: { ...common, reason: option("TEXT", "why, for the record", text) },
  supersede: {
    ...common,
    ...study,
    id: option("ID", "the correction's name (default: the study's, with -v2)", text),
  },
  export: {
    ledger: shared.ledger,
    quiet: shared.quiet,
    ...past,
    out: option("FILE", "write to this file", text),
  },
  check: common,
};

export const ledger: Help = {
  name: "ledger",
  summary: "Keep the experiments that calibrate the model",
  details:
    "A ledger is an append-only log, in one SQLite file or in PostgreSQL. Every command is safe to repeat.",
  examples: ["mmm ledger import studies.csv --ledger ledger.db", "mmm ledger list --ledger ledger.db"],
};

export const subcommands = {
  add: {
    name: "add",
    summary: "Add one study, making the ledger if there is none",
    options: options.add,
    examples: [
      "mmm ledger add --ledger ledger.db --id tv-q1 --channel tv --estimate 2.5 --se 0.3",
      "mmm ledger add --ledger ledger.db --id tv-q2 --channel tv --lift 50000 --spend 20000 --lower 38000 --upper 62000 --level 90",
    ],
  },
  import: {
    name: "import",
    summary: "Add the studies in some files, or merge another ledger's export",
    details: "It adds everything or nothing. Studies that the ledger already holds are skipped.",
    arguments: { "<files...>": "CSV, .xlsx, YAML or JSON study files, or .jsonl exports" },
    options: options.import,
    examples: ["mmm ledger import studies.csv --ledger ledger.db"],
  },
  list: {
    name: "list",
    summary: "List every study, with its weight or why it has none",
    options: options.view,
    examples: ["mmm ledger list --ledger ledger.db --as-of 2024-12-31"],
  },
  show: {
    name: "show",
    summary: "Show one study and its history, or what all of them say together",
    arguments: { "[id]": "a study's id" },
    options: options.view,
    examples: [
      "mmm ledger show tv-q1 --ledger ledger.db",
      "mmm ledger show --ledger ledger.db --at-version 1",
    ],
  },
  retract: {
    name: "retract",
    summary: "Withdraw a study, as if it had never been added",
    arguments: { "<id>": "the study's id" },
    options: options.retract,
    examples: ['mmm ledger retract tv-q1 --ledger ledger.db --reason "the control regions saw the ads"'],
  },
  supersede: {
    name: "supersede",
    summary: "Replace a study with a correction",
    details: "The correction keeps every field that is not given again.",
    arguments: { "<id>": "the id of the study to replace" },
    options: options.supersede,
    examples: ["mmm ledger supersede tv-q2 --ledger ledger.db --estimate 2.3 --se 0.35"],
  },
  export: {
    name: "export",
    summary: "Write every event as a line of JSON, for a backup or a merge",
    options: options.export,
    examples: ["mmm ledger export --ledger ledger.db --out ledger.jsonl"],
  },
  check: {
    name: "check",
    summary: "Look for changed or missing events, and exit with 1 if there are any",
    options: options.check,
    examples: ["mmm ledger check --ledger ledger.db"],
  },
} satisfies Record<string, Usage>;
