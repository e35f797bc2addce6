import { isoDate, plural } from "@mmm/core";
import { placeOf } from "../table/table.ts";
import { describeEach, quote } from "../wording.ts";
import type { Frame } from "./frame.ts";
import type { Layout } from "./layout.ts";

const UNITS = { daily: "day", weekly: "week", monthly: "month" } as const;

/** A place as the file would write it: `2024-01-08 in region "North"`. */
function describePlace(
  { keys, steps, firstStep, stepCount }: Layout,
  { geos }: Frame,
  place: number,
): string {
  const date = isoDate(steps.label(firstStep + (place % stepCount)));
  return keys.regions ? `${date} in region ${quote(geos[Math.floor(place / stepCount)])}` : date;
}

/** The runs of places that no row falls on, each within one region. */
function findGaps({ order, place, regionCount, stepCount }: Layout): [first: number, last: number][] {
  const gaps: [number, number][] = [];
  let next = 0;
  for (let i = 0; i <= order.length; i++) {
    const present = i < order.length ? place[order[i]] : regionCount * stepCount;
    while (next < present) {
      const end = Math.min(present, (Math.floor(next / stepCount) + 1) * stepCount);
      gaps.push([next, end - 1]);
      next = end;
    }
    next = present + 1;
  }
  return gaps;
}

export function missingPeriods(layout: Layout, frame: Frame, remedy: string): string[] {
  const { keys, steps, firstStep, stepCount } = layout;
  const unit = steps.isFiscal ? "period" : UNITS[steps.cadence];
  return describeEach(findGaps(layout), ([first, last]) => {
    const from = isoDate(steps.label(firstStep + (first % stepCount)));
    const what = first === last ? `the ${unit} of` : `the ${plural(last - first + 1, unit)} from ${from} to`;
    const place = `${keys.source.table.source}, column ${quote(keys.dateColumn.name)}`;
    return `${place}: no row for ${what} ${describePlace(layout, frame, last)}, so a period is missing. ${remedy}`;
  });
}

/** Each of `rows` that falls on the same place as the one before it. */
export function repeatedDates(layout: Layout, frame: Frame, rows: Uint32Array, remedy: string): string[] {
  const { table } = layout.keys.source;
  const repeats: number[] = [];
  for (let i = 1; i < rows.length; i++)
    if (layout.place[rows[i]] === layout.place[rows[i - 1]]) repeats.push(i);
  return describeEach(repeats, (i) => {
    const when = describePlace(layout, frame, layout.place[rows[i]]);
    return `${placeOf(table, rows[i], layout.keys.dateColumn)}: the date ${when} is repeated from row ${table.rowNumber(rows[i - 1])}. ${remedy}`;
  });
}
