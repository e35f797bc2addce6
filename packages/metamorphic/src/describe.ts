import { inspect } from "node:util";
import type { Comparison } from "./comparison.ts";
import type { Result } from "./result.ts";
import type { Call } from "./run-case.ts";
import { readToken } from "./token.ts";

const MOST_LINES = 24;
const MOST_CALLS = 4;

/** A field that is undefined says nothing, and would not cross a pipe. */
function pruned(value: unknown, depth: number): unknown {
  if (depth === 0 || typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => pruned(item, depth - 1));
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(fields.map(([key, item]) => [key, pruned(item, depth - 1)]));
}

function show(value: unknown): string {
  const limits = { depth: 6, maxArrayLength: 16, maxStringLength: 600, breakLength: 100, compact: 4 };
  const lines = inspect(pruned(value, limits.depth + 1), limits)
    // Node sets a list of seven numbers or more in columns, which hides that it is a series.
    .replace(/\[\n[\d\s.,e+-]+\]/g, (list) => list.replace(/\s+/g, " "))
    .split("\n");
  const more = lines.length > MOST_LINES ? [`… ${lines.length - MOST_LINES} more lines`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].join("\n");
}

const row = (label: string, text: string) =>
  `  ${label.padEnd(12)}${text.replaceAll("\n", `\n${" ".repeat(14)}`)}`;
const short = (x: number) => String(Number(x.toPrecision(4)));

function describeComparison({ what, gap, allowed, standardError, actual, expected }: Comparison): string[] {
  const measured = typeof expected === "number" || standardError !== undefined;
  const errors = standardError ? ` (${short(gap / standardError)} standard errors)` : "";
  return [
    what && row("Failed", what),
    (actual !== undefined || expected !== undefined) && row("Found", show(actual)),
    expected !== undefined && row("Against", show(expected)),
    measured && row("Gap", `${short(gap)}${errors}, where ${short(allowed)} is allowed`),
  ].filter((line) => typeof line === "string");
}

function describeCall({ operation, input, reply }: Call, index: number): string[] {
  const answer = reply && "output" in reply ? reply.output : reply;
  return [
    row(`Call ${index + 1}`, `${operation} ${show(input)}`),
    ...(reply ? [row("  gave", show(answer))] : []),
  ];
}

/** A result for the person who must mend the bug: the claim, the smallest case, the gap, and how to see it again. */
export function describeResult(result: Result, replayCommand: (token: string) => string = String): string {
  const { id, verdict, claim, conditions, reason, counterexample } = result;
  const lines = [`${id}: ${verdict}`, row("Claim", claim)];
  if (conditions) lines.push(row("Conditions", conditions));
  if (reason) lines.push(row("Reason", reason));
  if (!counterexample) return lines.join("\n");
  const { comparison, calls, shrinks, source, token } = counterexample;
  if (comparison) lines.push(...describeComparison(comparison));
  const count = Number.parseInt(readToken(token).path, 10) + 1;
  lines.push(
    "",
    `  Smallest counterexample (case ${count}, shrunk ${shrinks} ${shrinks === 1 ? "time" : "times"})`,
  );
  if (!isShownBy(calls, source)) lines.push(row("Recipe", show(source)));
  lines.push(...calls.slice(0, MOST_CALLS).flatMap(describeCall));
  if (calls.length > MOST_CALLS) lines.push(`  … and ${calls.length - MOST_CALLS} more calls`);
  return [...lines, "", row("Replay", replayCommand(token))].join("\n");
}

/** Whether the generated value went to the subject as it was, so that printing it again would add nothing. */
function isShownBy([first]: readonly Call[], source: unknown): boolean {
  return first !== undefined && (first.input === source || first.input === Object(source).source);
}
