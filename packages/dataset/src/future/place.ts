// Where the rows of a future file fall on the calendar and the regions of a fit.
import { dayNumber, isoDate, type Panel, periodHolding, periodStart, periodsPerYear } from "@mmm/core";
import type { Config } from "../config/schema.ts";
import type { Frame } from "../panel/frame.ts";
import { type Keys, readKeys } from "../panel/keys.ts";
import type { Periods } from "../panel/periods.ts";
import type { Source } from "../panel/source.ts";
import { createLog, type Log, refusal, report } from "../problems.ts";
import { textOf } from "../table/table.ts";
import { cadenceOf, distinctDays } from "../values/spacing.ts";
import { quote } from "../wording.ts";

const MAX_YEARS_AHEAD = 5;
const ORDERS = ["DD/MM/YYYY", "MM/DD/YYYY"];

/** A few dates, such as 01/02/2026 and 01/03/2026, may read both ways. The fit's cadence then settles it. */
export function keysOf(source: Source, panel: Panel, log: Log): Keys | undefined {
  const read = (dateFormat: string | undefined) => {
    const own = createLog();
    const keys = readKeys({ ...source, settings: { ...source.settings, dateFormat } }, false, own);
    return { keys: keys && { ...keys, source }, ...own };
  };
  const stated = read(source.settings.dateFormat);
  const next = panel.dates.length;
  const suits = ({ keys, problems }: typeof stated) => {
    const days = keys && problems.size === 0 ? distinctDays(keys.days) : [];
    return days.length === 1
      ? periodHolding(panel, isoDate(days[0])) === next
      : cadenceOf(days) === panel.cadence;
  };
  const others = stated.problems.size > 0 ? ORDERS.map(read).filter(suits) : [];
  const { keys, problems, notes } = others.length === 1 ? others[0] : stated;
  report(log, [...problems]);
  for (const note of notes) log.notes.add(note);
  return keys;
}

function periodsOf(panel: Panel): Periods {
  const start = (period: number) => dayNumber(periodStart(panel, period));
  const containing = (day: number) => periodHolding(panel, isoDate(day));
  return {
    cadence: panel.cadence,
    isFiscal: panel.days !== undefined,
    start,
    containing,
    labelled: containing,
    label: start,
  };
}

/** The fit's periods from the first file's first date to its last. */
export function frameOf({ source, dateColumn, days }: Keys, panel: Panel, config: Config, log: Log): Frame {
  const periods = periodsOf(panel);
  const distinct = distinctDays(days);
  const [from, to] = [distinct[0], distinct[distinct.length - 1]];
  const known = panel.dates.length;
  const place = `${source.table.source}, column ${quote(dateColumn.name)}`;
  if (to >= periods.start(known + MAX_YEARS_AHEAD * periodsPerYear(panel)))
    log.problems.add(
      `${place}: ${isoDate(to)} is over ${MAX_YEARS_AHEAD} years after the data. Correct it, or end the file sooner.`,
    );
  if (to < periods.start(0))
    log.problems.add(
      `${place}: every date is before the data, which starts on ${panel.dates[0]}. Give the dates from ${periodStart(panel, known)} on.`,
    );
  if (log.problems.size > 0) throw refusal(log);
  const first = periods.containing(Math.max(from, periods.start(0)));
  if (first > known) {
    log.problems.add(
      `${place}: it starts on ${isoDate(from)}, which leaves a gap after the data's last period, of ${panel.dates[known - 1]}. ` +
        `Spend carries over, so add the missing rows from ${periodStart(panel, known)} on, or fit again with newer data.`,
    );
  }
  return {
    geos: panel.geos,
    leftOut: new Set(config.excludeGeos?.map(textOf)),
    periods,
    first,
    length: periods.containing(to) - first + 1,
  };
}
