import { catchersOf, chanceText, findings, type Matrix } from "@mmm/harness/matrix";
import { wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";

export function matrixText(matrix: Matrix): string {
  const rows = matrix.flags.map((flag) => [
    flag.id,
    chanceText(flag.chance),
    `${catchersOf(flag).length} of ${flag.cells.length}`,
    flag.examples ? (flag.examples.caughtBy ? "catch it" : "miss it") : "not run",
  ]);
  const problems = matrix.flags.flatMap(({ id, problems }) => problems.map((problem) => `${id}: ${problem}`));
  return [
    table([["flag", "chance", "relations violated", "example tests"], ...rows], "lrrl"),
    matrix.neverCaught.length > 0 ? wrap(`Caught nothing: ${matrix.neverCaught.join(", ")}`, "  ") : "",
    problems.join("\n"),
    findings(matrix).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
