import { describeResult } from "./describe.ts";
import type { Result } from "./result.ts";

const ELEMENT = {
  violated: "failure",
  errored: "error",
  inconclusive: "error",
  unsupported: "skipped",
} as const;

/** XML 1.0 has no way at all to write most control characters, or half of a surrogate pair. */
const text = (value: string) =>
  value
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Results as JUnit XML. An inconclusive relation is an error there, since a skipped test reads as a pass. */
export function junitXml(
  name: string,
  results: readonly Result[],
  replayCommand?: (token: string) => string,
): string {
  const seconds = (some: readonly Result[]) =>
    (some.reduce((sum, one) => sum + one.milliseconds, 0) / 1000).toFixed(3);
  const count = (element: string) =>
    results.filter(({ verdict }) => verdict !== "held" && ELEMENT[verdict] === element).length;
  const cases = results.map((result) => {
    const { id, claim, verdict, reason } = result;
    const start = `    <testcase classname="${text(id.split(".")[0])}" name="${text(`${id}: ${claim}`)}" time="${seconds([result])}"`;
    if (verdict === "held") return `${start}/>`;
    const element = ELEMENT[verdict];
    const detail =
      verdict === "unsupported"
        ? "/>"
        : ` type="${verdict}">${text(describeResult(result, replayCommand))}</${element}>`;
    return `${start}>\n      <${element} message="${text(reason ?? claim)}"${detail}\n    </testcase>`;
  });
  const totals = `tests="${results.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name="${text(name)}" ${totals} time="${seconds(results)}">`,
    ...cases,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
