import type { Decision } from "@mmm/core";
import { wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";
import { indented } from "./fit-text.ts";

const STATUS: Readonly<Record<Decision["status"], string>> = {
  act: "ACT. The data supports the plan.",
  "test-first": "TEST FIRST. The data does not settle the plan.",
  withheld: "WITHHELD. Do not act on these numbers.",
};

/** What the figures under a verdict are worth. */
export const PLAN_HEADING: Readonly<Record<Decision["status"], string>> = {
  act: "Plan",
  "test-first": "Unconfirmed plan",
  withheld: "Unreliable plan",
};

export function decisionText({ status, reasons }: Decision): string {
  const lines = reasons.map((reason) => wrap(`- ${printableLine(reason)}`, "  "));
  return `Decision: ${STATUS[status]}\n${indented(lines.join("\n"))}`;
}
