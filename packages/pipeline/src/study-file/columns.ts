import { nearest, nearMiss } from "@mmm/core";
import { type Column, findColumn, type Table } from "@mmm/dataset";

/** Each field, and the other names that tools and people give its column. */
const ALIASES = {
  id: ["study", "study id", "experiment id", "test id"],
  channel: [],
  brand: [],
  estimate: ["iroas", "incremental roas"],
  lift: ["total lift", "incremental revenue"],
  spend: ["incremental spend", "cost"],
  se: ["standard error", "std error", "std err", "stderr"],
  lower: ["low", "ci lower", "ci low", "lower ci", "lower bound"],
  upper: ["high", "ci upper", "ci high", "upper ci", "upper bound"],
  level: ["confidence", "confidence level", "ci level"],
  estimand: [],
  start: ["start date"],
  end: ["end date"],
  through: ["through date"],
  geos: ["geo", "region", "regions"],
  from: [],
  to: [],
  relativeTo: ["relative to"],
  credibility: [],
  pool: [],
  note: ["notes"],
  supersedes: [],
} as const;

export type Field = keyof typeof ALIASES;
const FIELDS = Object.keys(ALIASES) as Field[];
export const HEADERS: readonly string[] = [...FIELDS, ...Object.values(ALIASES).flat()];

/** Whether two names differ in at most two neighbouring letters: one slip of the fingers. */
function isSlip(a: string, b: string): boolean {
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [x, y] = [a, b].map((name) => name.slice(start, name.length - end));
  return Math.max(x.length, y.length) <= 1 || (x.length === 2 && y === x[1] + x[0]);
}

export interface Binding {
  readonly columns: ReadonlyMap<Field, Column>;
  readonly problems: string[];
  readonly warnings: string[];
}

/**
 * The column of each field. A spreadsheet may have others, but not one that looks like a misspelt field: its
 * values would be lost from a record that cannot be edited. In a document, `strict`, every key must be known.
 */
export function bindColumns(table: Table, strict: boolean): Binding {
  const columns = new Map<Field, Column>();
  const problems: string[] = [];
  const used = new Set<Column>();
  for (const field of FIELDS) {
    const found = [field, ...ALIASES[field]].flatMap((name) => findColumn(table, name) ?? []);
    if (found.length === 0) continue;
    columns.set(field, found[0]);
    // Beside the field's own name, an alias is some other column: a "study" title beside an "id".
    const isOwn = found[0] === findColumn(table, field);
    for (const column of isOwn ? [found[0]] : found) used.add(column);
    if (found.length > 1 && !isOwn) {
      problems.push(
        `${table.source}: "${found[0].name}" and "${found[1].name}" could both be "${field}". Rename the right one to that.`,
      );
    }
  }
  const unused: string[] = [];
  for (const { name } of table.columns.filter((column) => !used.has(column))) {
    const [guess] = nearest(name, FIELDS) as Field[];
    if (strict || (!columns.has(guess) && guess.length > 3 && isSlip(name.toLowerCase(), guess))) {
      const meant = nearMiss(name, FIELDS);
      const advice = meant ? `Did you mean "${meant}"?` : `The fields are ${FIELDS.join(", ")}.`;
      problems.push(`${table.source}: "${name}" is not a field of a study. ${advice}`);
    } else unused.push(`"${name}"`);
  }
  const warnings =
    unused.length > 0
      ? [`${table.source}: not fields of a study, so not read: ${unused.slice(0, 20).join(", ")}.`]
      : [];
  return { columns, problems, warnings };
}

/** What is wrong with a table that lacks the columns of a study altogether. */
export function missingColumns({ source }: Table, columns: Binding["columns"]): string[] {
  const needs: readonly (readonly [Field[], string])[] = [
    [["id"], `Add it, with a name for each study.`],
    [["channel"], `Add it, with the channels' names from the config.`],
    [["estimate", "lift", "lower"], `Add it, or "lift" and "spend".`],
    [["se", "lower", "upper"], `Add it, or "lower", "upper" and "level".`],
  ];
  return needs.flatMap(([any, remedy]) =>
    any.some((field) => columns.has(field)) ? [] : `${source}: there is no "${any[0]}". ${remedy}`,
  );
}
