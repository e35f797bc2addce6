import { dayNumber, InputError, isoDate, plural } from "@mmm/core";
import type { Config } from "../config/schema.ts";
import { LIMITS, tooMany } from "../limits.ts";
import type { Log } from "../problems.ts";
import type { Cell, Column } from "../table/table.ts";
import { isBlank, isUnknown } from "../values/number.ts";
import { cadenceOf, completeness, distinctDays, usualGap } from "../values/spacing.ts";
import { quote } from "../wording.ts";
import { type Keys, sortRegions } from "./keys.ts";
import { type Periods, periodsOf } from "./periods.ts";

/** The regions and periods of the panel, which the KPI's file sets. Row `g · length + t` is period `first + t`. */
export interface Frame {
  readonly geos: readonly string[];
  /** The regions whose rows are passed over, in every file. */
  readonly leftOut: ReadonlySet<string>;
  readonly periods: Periods;
  readonly first: number;
  readonly length: number;
}

const NATIONAL = "national";

const isEmpty = (cell: Cell) => isBlank(cell) || isUnknown(cell);
const SAMPLED_ROWS = 5_000;

function hasEarlyBlanks({ days }: Keys, kpi: Column): boolean {
  return days.subarray(0, SAMPLED_ROWS).some((_, row) => isEmpty(kpi.cell(row)));
}

/** In a file of daily rows, a KPI that is filled in once a week or once a month sets the periods. */
function sparseKpi(
  { days, marks }: Keys,
  kpi: Column,
  all: readonly number[],
): { days: number[]; periods: Periods } | undefined {
  const filled = distinctDays(days.filter((_, row) => !isEmpty(kpi.cell(row))));
  const cadence = cadenceOf(filled);
  if (cadence === undefined || cadence === "daily" || filled.length < 6 || completeness(filled) < 0.9)
    return undefined;
  const endsWithKpi = filled.at(-1) === all.at(-1) && filled[0] !== all[0];
  return {
    days: filled,
    periods: periodsOf(filled, cadence, marks ?? (endsWithKpi ? "end" : "start")),
  };
}

function kpiPeriods(
  keys: Keys,
  kpi: Column | undefined,
  log: Log,
): { days: number[]; periods: Periods } | undefined {
  const { table } = keys.source;
  const days = distinctDays(keys.days);
  const cadence = cadenceOf(days);
  if (cadence === undefined) {
    const place = `${table.source}, column ${quote(keys.dateColumn.name)}`;
    const cause =
      days.length < 2
        ? `${plural(days.length, "date")} is too few periods for the model. Add history: two years of weeks is usual.`
        : `the dates are most often ${usualGap(days)} days apart. Give a row for each day, week, month, or period of four or five weeks.`;
    if (keys.complete) log.problems.add(`${place}: ${cause}`);
    return undefined;
  }
  const sparse =
    cadence === "daily" && kpi && hasEarlyBlanks(keys, kpi) ? sparseKpi(keys, kpi, days) : undefined;
  return sparse ?? { days, periods: periodsOf(days, cadence, keys.marks) };
}

/** The first period from `least` on in which some row has a KPI. Rows before it only say what was spent. */
function firstWithKpi({ days }: Keys, kpi: Column, periods: Periods, least: number): number {
  let first = Infinity;
  for (let row = 0; row < days.length && first > least; row++) {
    const period = Number.isNaN(days[row]) ? first : periods.labelled(days[row]);
    if (period >= least && period < first && !isEmpty(kpi.cell(row))) first = period;
  }
  return first;
}

export function findFrame(
  keys: Keys,
  kpi: Column | undefined,
  leftOut: ReadonlySet<string>,
  config: Config,
  log: Log,
): Frame | undefined {
  const found = kpiPeriods(keys, kpi, log);
  if (!found) return undefined;
  const { periods } = found;
  const { source } = keys.source.table;
  const [from, to] = [
    config.start ? dayNumber(config.start) : -Infinity,
    config.end ? dayNumber(config.end) : Infinity,
  ];
  const within = found.days
    .map(periods.labelled)
    .filter((period) => periods.start(period) >= from && periods.start(period) <= to);
  if (within.length === 0)
    throw new InputError([
      ...log.problems,
      `${source}: no period lies between \`start\` and \`end\`. Widen them.`,
    ]);
  const opening = kpi ? firstWithKpi(keys, kpi, periods, within[0]) : within[0];
  const kept = within.some((period) => period >= opening)
    ? within.filter((period) => period >= opening)
    : within;
  if (kept[0] > within[0])
    log.notes.add(
      `${source}: the KPI is empty before ${isoDate(periods.start(kept[0]))}, so the data starts there.`,
    );
  if (kept.length > LIMITS.periods)
    throw tooMany(source, LIMITS.periods, "periods", "Add days up to weeks, or set `start`.");
  const geos = keys.regions
    ? sortRegions(keys.regions.names.filter((name) => name !== "" && !leftOut.has(name)))
    : [NATIONAL];
  return { geos, leftOut, periods, first: kept[0], length: kept[kept.length - 1] - kept[0] + 1 };
}
