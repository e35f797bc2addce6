// Two panels' rows and columns, matched by date, region and name.
import { type History, namedDraws, type Panel } from "@mmm/core";

export const GROUPS = ["channels", "organic", "controls"] as const;

/** The dates and regions that two panels share, in the first one's order. */
export type Rows = Pick<Panel, "dates" | "geos">;

export function sharedRows(a: Panel, b: Panel): Rows {
  const dates = new Set(a.cadence === b.cadence ? b.dates : []);
  return {
    dates: a.dates.filter((date) => dates.has(date)),
    geos: a.geos.filter((geo) => b.geos.includes(geo)),
  };
}

/** Where each of `rows` lies in a panel's columns, region by region. */
export function placesOf(panel: Panel, { dates, geos }: Rows): number[] {
  const periods = new Map(panel.dates.map((date, t) => [date, t]));
  return geos.flatMap((geo) => {
    const start = panel.geos.indexOf(geo) * panel.dates.length;
    return dates.map((date) => start + (periods.get(date) ?? Number.NaN));
  });
}

/** Totals that were rounded, or that lack a region too small to matter, differ by less than this share. */
const REGROUPED = 1e-3;

/**
 * Whether two panels have the same regions, or the same market cut or named in another way: in each period that they
 * share, the regions' KPI and each shared channel's spend add up to the same.
 */
export function isOneMarket(a: Panel, b: Panel): boolean {
  const { dates, geos } = sharedRows(a, b);
  if (geos.length === a.geos.length && geos.length === b.geos.length) return true;
  const agree = (column: ColumnName) => {
    const [left, right] = [a, b].map((panel) => {
      const values = columnOf(panel, column);
      const totals = new Float64Array(dates.length);
      if (!values) return undefined;
      for (const [i, row] of placesOf(panel, { dates, geos: panel.geos }).entries())
        totals[i % dates.length] += values[row];
      return totals;
    });
    return (
      !left || !right || left.every((total, t) => Math.abs(total - right[t]) <= REGROUPED * Math.abs(total))
    );
  };
  const spends = a.channels.map(({ name }) => ({ group: "channels" as const, name, field: "spend" }));
  return dates.length > 0 && [{ field: "kpi" }, ...spends].every(agree);
}

/** A column of a channel or a control, or one of the panel's own, such as `kpi`. */
export interface ColumnName {
  readonly group?: (typeof GROUPS)[number];
  readonly name?: string;
  readonly field: string;
}

/** The panel with each of its columns replaced. */
export function mapColumns(
  panel: Panel,
  map: (values: Float64Array, column: ColumnName) => Float64Array,
): Panel {
  const mapped = <Holder extends object>(holder: Holder, owner: Omit<ColumnName, "field">): Holder => ({
    ...holder,
    ...Object.fromEntries(
      namedDraws(holder).map(([field, values]) => [field, map(values, { ...owner, field })]),
    ),
  });
  return {
    ...mapped(panel, {}),
    ...Object.fromEntries(
      GROUPS.map((group) => [group, panel[group].map((own) => mapped(own, { group, name: own.name }))]),
    ),
  };
}

export function columnOf(panel: Panel, { group, name, field }: ColumnName): Float64Array | undefined {
  const holder = group ? panel[group].find((own) => own.name === name) : panel;
  return holder && Reflect.get(holder, field);
}

/** What a paid channel's exposure is measured by. */
export function measureOf(panel: Panel, name: string | undefined): string {
  const channel = panel.channels.find((own) => own.name === name);
  if (channel?.frequency) return "reach and frequency";
  return channel?.exposure.every((value, row) => value === channel.spend[row]) ? "spend" : "exposure";
}

export const isSpendOnly = (panel: Panel, name: string | undefined) => measureOf(panel, name) === "spend";

/** What `source` knows of the time before its first row, for the regions and the channels of `panel`. */
export function historyFor(panel: Panel, { history, geos }: Panel): History | undefined {
  if (!history || !panel.geos.every((geo) => geos.includes(geo))) return undefined;
  const { periods } = history;
  const names = [...panel.channels, ...panel.organic].map(({ name }) => name);
  const inRegions = (values: Float64Array) =>
    Float64Array.from(
      panel.geos.flatMap((geo) => [...values.subarray(geos.indexOf(geo) * periods).subarray(0, periods)]),
    );
  const known = history.exposure.filter(({ name }) => names.includes(name));
  return { periods, exposure: known.map(({ name, values }) => ({ name, values: inRegions(values) })) };
}

/** A panel on some of its rows, which keeps what it knew of earlier exposure only if it still starts there. */
export function onRows(panel: Panel, rows: Rows): Panel {
  const places = placesOf(panel, rows);
  const first = panel.dates.indexOf(rows.dates[0]);
  const cut = {
    ...mapColumns(panel, (values) => Float64Array.from(places, (row) => values[row])),
    ...rows,
    days: panel.days?.slice(first, first + rows.dates.length),
  };
  return { ...cut, history: first === 0 ? historyFor(cut, panel) : undefined };
}

/** Without the channels and controls that are 0 throughout, such as a channel that was launched later. */
export function withoutIdle(panel: Panel): Panel {
  const isUsed = (own: object) => namedDraws(own).some(([, values]) => values.some((value) => value !== 0));
  return { ...panel, ...Object.fromEntries(GROUPS.map((group) => [group, panel[group].filter(isUsed)])) };
}

/** Sums of the same figures in another order differ by less than this share. */
const ROUNDING = 1e-9;

export const isSame = (a: number, b: number) =>
  Math.abs(a - b) <= ROUNDING * Math.max(Math.abs(a), Math.abs(b));
