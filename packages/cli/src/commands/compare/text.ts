import { type ComparedRun, type Comparison, materialChange, type RunPair, type Summary } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, chance, interval, signed, wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";
import { table } from "../../frame/table.ts";
import { indented } from "../run/fit-text.ts";

const capitalised = (kind: string) => kind[0].toUpperCase() + kind.slice(1).replace("-", " ");
const paragraph = (text: string) => wrap(printableLine(text), "", 98);
const block = (title: string, ...lines: string[]) =>
  `${title}\n${indented(lines.filter(Boolean).join("\n"))}`;
const estimate = (roi: Summary | null) => (roi ? `${amount(roi.mean)} (${interval(roi)})` : "-");

/** A gain is at equal spend, or names the extra spend. */
function extraSpend({ budget, channels }: NonNullable<ComparedRun["plan"]>): string {
  const current = sum(channels.map((channel) => channel.current));
  const extra = materialChange(current, budget, current);
  return extra === 0 ? "" : ` for ${signed(extra)} in spend`;
}

function runsText({ runs }: Comparison): string {
  const rows = runs.map(({ name, data, plan, decision }) => [
    name,
    `${data.first} to ${data.last}`,
    ...(plan ? [amount(plan.budget), signed(plan.gain.mean) + extraSpend(plan), decision?.status ?? ""] : []),
    ...(plan && decision?.status === "act" ? [chance(plan.probabilityOfGain)] : []),
  ]);
  return block(
    "Runs, with their own plans",
    table([["Run", "Data", "Budget", "Gain", "Verdict", "Chance of a gain"], ...rows], "llrrlr"),
  );
}

function returnsText({ runs, channels }: Comparison): string {
  return block(
    `${runs[0].data.kpiUnit === "count" ? "Units of the KPI per unit of spend" : "ROI"}, with 90% intervals`,
    table([
      ["Channel", ...runs.map(({ name }) => name), "Changed"],
      ...channels.map(({ name, roi, changed }) => [name, ...roi.map(estimate), changed ? "yes" : "no"]),
    ]),
  );
}

function causesText({ channels, finding }: NonNullable<RunPair["explanation"]>): string {
  if (channels.length === 0) return block("What moved them", paragraph(finding));
  const rows = channels.map(({ name, parts }) => [
    name,
    ...parts.map(({ change, beyondError }) => (beyondError ? `${signed(change)} ` : `(${signed(change)})`)),
  ]);
  return block(
    "What moved them (a change in brackets is within Monte Carlo error)",
    paragraph(finding),
    table([["Channel", ...channels[0].parts.map(({ cause }) => capitalised(cause))], ...rows]),
  );
}

function pairText(
  first: string,
  { run, differences, finding, explanation, advice, accuracy, forecast, notes }: RunPair,
): string[] {
  const items = (texts: readonly string[]) => texts.map((text) => wrap(`- ${printableLine(text)}`, "  ", 98));
  const listed = items(differences.map(({ kind, what }) => `${capitalised(kind)}: ${what}`));
  return [
    block(printableLine(`What differs in ${run}, against ${first}`), listed.join("\n") || "Nothing."),
    block("Returns", paragraph(finding)),
    explanation && causesText(explanation),
    advice &&
      block(
        `Both runs' plans for ${advice.window.start} to ${advice.window.end}`,
        paragraph(advice.finding),
        table([
          ["Channel", "Current", first, run],
          ...advice.channels.map(({ name, current, planned }) => [
            name,
            ...[current, ...planned].map(amount),
          ]),
        ]),
      ),
    accuracy && block("Accuracy", paragraph(accuracy.finding)),
    forecast && block("The earlier forecast", paragraph(forecast.finding), ...items(forecast.assumptions)),
    notes.length > 0 && block("Notes", ...items(notes)),
  ].flatMap((text) => text || []);
}

export function comparisonText(comparison: Comparison): string {
  const { runs, pairs, warnings } = comparison;
  return [
    ...warnings.map((warning) => paragraph(`CAUTION: ${warning}`)),
    runsText(comparison),
    returnsText(comparison),
    ...pairs.flatMap((pair) => pairText(runs[0].name, pair)),
  ].join("\n\n");
}
