import type { Control } from "@mmm/core";
import { LIMITS } from "../limits.ts";
import { nameKey, readTexts } from "../table/table.ts";
import { isBlank, isBroken, isUnknown, parseNumber } from "../values/number.ts";
import { quote } from "../wording.ts";
import type { Binding } from "./bind.ts";
import { type Context, rowsOf } from "./context.ts";
import { gatherShared, readShared } from "./series.ts";

/** Mostly text. A few words among numbers are mistakes to report, not categories. */
function isMostlyText({ column }: Binding, rows: Uint32Array): boolean {
  let lead = 0;
  // It stops once the rows that are left could not change the answer.
  for (let i = 0; i < rows.length && Math.abs(lead) <= rows.length - i; i++) {
    const cell = column.cell(rows[i]);
    if (typeof cell === "number" || parseNumber(cell) || isBroken(cell)) lead--;
    else if (!isBlank(cell) && !isUnknown(cell)) lead++;
  }
  return lead > 0;
}

/** Each row's level of a text control. An empty cell has the level "". */
export function levelsOf({ source, column }: Binding): string[] {
  const keyOf = new Map<string, string>();
  return readTexts(source.table, column).map((text) => {
    const key = keyOf.get(text) ?? (isBlank(text) || isUnknown(text) ? "" : nameKey(text));
    if (keyOf.size < 10 * LIMITS.levels) keyOf.set(text, key);
    return key;
  });
}

/** Whether a file beside the KPI's has no row for some dates, which are then the ordinary ones. */
function isEventList({ source }: Binding, { layouts, bindings }: Context): boolean {
  const layout = layouts.get(source);
  if (!layout || source === bindings.kpi?.source) return false;
  return new Set(layout.order.map((row) => layout.place[row])).size < layout.regionCount * layout.stepCount;
}

/**
 * An indicator for each level but the baseline, which is "none" if there is such a level and else the commonest.
 * A period has a level if any of its days does.
 */
function indicators(name: string, binding: Binding, context: Context): Control[] {
  const { source, column } = binding;
  const keys = levelsOf(binding);
  const counts = new Map<string, number>();
  for (const row of rowsOf(binding, context)) {
    if (counts.set(keys[row], (counts.get(keys[row]) ?? 0) + 1).size <= LIMITS.levels) continue;
    context.log.problems.add(
      `${source.table.source}, column ${quote(column.name)}: a text control may have up to ${LIMITS.levels} different values, ` +
        "which is the limit. Group them, or leave the column out.",
    );
    return [];
  }
  const levels = [...counts.keys()].sort();
  const most = Math.max(...counts.values());
  const baseline =
    ["", "false", "no", "0"].find((level) => counts.has(level)) ??
    (isEventList(binding, context) ? "" : levels.find((level) => counts.get(level) === most));
  // With one level only, its constant indicator goes on, to be named in a warning.
  return levels
    .filter((level) => level !== baseline || levels.length === 1)
    .flatMap((level) => {
      const cells = new Float64Array(keys.length).map((_, row) => Number(keys[row] === level));
      const values = gatherShared(binding, cells, { sameDate: "shared", days: "max" }, context);
      // A list of events needs no row for a day without one.
      return values
        ? [
            {
              name: levels.length > 1 ? `${name}=${level}` : `${name}=${level || "none"}`,
              values: values.map((value) => value || 0),
            },
          ]
        : [];
    });
}

export const isTextControl = (control: { isText: boolean; values?: Binding }, context: Context): boolean =>
  control.values !== undefined &&
  (control.isText || isMostlyText(control.values, rowsOf(control.values, context)));

/** One control as the panel's columns: itself if it is numeric, and indicators if it is text. */
export function readControl(name: string, binding: Binding, isText: boolean, context: Context): Control[] {
  if (isText) return indicators(name, binding, context);
  const values = readShared(binding, { noun: "the control", days: "mean" }, context);
  return values ? [{ name, values }] : [];
}
