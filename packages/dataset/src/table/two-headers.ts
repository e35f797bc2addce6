import { cellsOf, type Grid } from "./grid.ts";
import { isLabel } from "./header.ts";
import { nameKey } from "./table.ts";

const repeats = (names: readonly string[]) => {
  const keys = names.filter((name) => name !== "").map(nameKey);
  return keys.length - new Set(keys).size;
};

/** Each name under its group's, as in `TV Spend`. A merged cell holds its text only in its first column. */
function joined(upper: readonly string[], lower: readonly string[], expected: ReadonlySet<string>): string[] {
  const starts = upper.flatMap((name, i) => (name === "" ? [] : [i]));
  const last = starts[starts.length - 1];
  // Nothing marks the end of the last group, so it is taken to be no wider than the others.
  const widest =
    starts.length > 1 ? Math.max(...starts.slice(1).map((start, i) => start - starts[i])) : Infinity;
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, i) => {
    const [name = "", start] = [lower[i], starts.findLast((each) => each <= i)];
    if (name === "" || start === undefined || !lower[start]) return name || (upper[i] ?? "");
    const isAlone = lower.indexOf(name) === lower.lastIndexOf(name);
    if (isAlone && i >= last + widest) return name;
    const forms = [`${upper[start]} ${name}`, `${name} ${upper[start]}`, ...(isAlone ? [name] : [])];
    return forms.find((form) => expected.has(nameKey(form))) ?? forms[0];
  });
}

/**
 * The column names, and the row that they end on. The row of labels above or below the header is part of it if the
 * two together have more of the expected names or, failing that, fewer names that are repeated or missing.
 */
export function namesAt(
  grid: Grid,
  header: number,
  expect: readonly string[] = [],
): { row: number; names: string[] } {
  const expected = new Set(expect.map(nameKey));
  const textsOf = (row: number) => cellsOf(grid, row).map(String);
  const isLabels = (row: number) =>
    row >= 0 && row < grid.rows - 1 && textsOf(row).every((cell) => cell === "" || isLabel(cell));
  const matches = (names: readonly string[]) =>
    new Set(names.map(nameKey).filter((key) => expected.has(key))).size;
  const faults = (names: readonly string[]) => repeats(names) + names.filter((name) => name === "").length;

  let best = { row: header, names: textsOf(header) };
  for (const row of [header, header + 1].filter((each) => isLabels(each - 1) && isLabels(each))) {
    const [upper, lower] = [textsOf(row - 1), textsOf(row)];
    // One cell alone is a title or a comment, and a gap between the rows sets them apart.
    const isPair =
      [upper, lower].every((names) => names.filter(Boolean).length > 1) &&
      grid.rowNumber(row) === grid.rowNumber(row - 1) + 1;
    // A title of two cells may stand above an index column with no name.
    if (!isPair || (row === header && faults(lower) === 1 && repeats(lower) === 0 && expected.size === 0))
      continue;
    const names = joined(upper, lower, expected);
    if ((matches(names) - matches(best.names) || faults(best.names) - faults(names)) > 0)
      best = { row, names };
  }
  return best;
}
