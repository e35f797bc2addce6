import { InputError } from "@mmm/core";
import type { Usage } from "../../frame/command.ts";
import { option, shared } from "../../frame/options.ts";
import { date, number, oneOf, quarter, repeated } from "../../frame/parsers.ts";

/** The name may itself hold an equals sign, as a text control's does. */
function reference(text: string) {
  const at = text.lastIndexOf("=");
  if (at <= 0) throw new InputError("Write a control, an equals sign and a level, such as price=9.99.");
  return { name: text.slice(0, at), value: number(text.slice(at + 1).trim()) };
}

export const options = {
  by: option(
    "UNIT",
    "month, quarter or year (default: quarter, or one window if it is stated)",
    oneOf("month", "quarter", "year"),
  ),
  from: option("DATE", "the first day to count", date),
  to: option("DATE", "the last day to count", date),
  quarter: option("QUARTER", "count this calendar quarter, such as 2025Q1", quarter),
  reference: option(
    "CONTROL=LEVEL",
    "measure a control's contribution against this level; may be repeated",
    repeated(reference),
  ),
  out: { ...shared.out, help: "also write returns.html, returns.json and CSV tables to this folder" },
  json: shared.json,
  strict: shared.strict,
  quiet: shared.quiet,
  defect: shared.defect,
};

export const returns = {
  name: "returns",
  summary: "Look back: returns by period, and why this year differs",
  details:
    "Gives each channel's spend, contribution and return, with the change on a year before, and the drivers of the " +
    "baseline. A contribution counts when the KPI occurred. A week that lies in two periods is split by its days, so " +
    "the periods add up to the whole.",
  arguments: { "<dir>": "the folder that `mmm fit` or `mmm analyze` wrote" },
  options,
  examples: [
    "mmm returns out --by month --out review",
    "mmm returns out --quarter 2025Q3",
    "mmm returns out --from 2024-11-01 --to 2024-12-24 --reference price=9.99",
  ],
} satisfies Usage;
