import type { DateRange, Fit, ReturnsRequest } from "@mmm/core";
import { inNextSweep } from "../sweep.ts";
import { createDrivers } from "./drivers.ts";
import { spanOf, totalOfRows } from "./spans.ts";
import { type Brought, totalsIn } from "./totals.ts";

export interface Spent extends Brought {
  readonly spend: number;
}

/** Draws of every part of the KPI over some days. */
export interface Account {
  readonly actual: number;
  readonly channels: readonly Spent[];
  /** The paid channels together. */
  readonly paid: Spent;
  readonly organic: readonly Brought[];
  readonly baseline: Float64Array;
  readonly drivers: readonly Float64Array[];
}

export const added = (parts: readonly Float64Array[]): Float64Array =>
  parts.reduce((total, part) => total.map((value, draw) => value + part[draw]));

export const less = (a: Float64Array, b: Float64Array): Float64Array =>
  a.map((value, draw) => value - b[draw]);

const keyOf = ({ start, end }: DateRange) => `${start} ${end}`;

/** The accounts of some ranges, from one pass over the draws. Only those ranges may be asked for. */
export function createAccounts(fit: Fit, ranges: readonly DateRange[], { references }: ReturnsRequest) {
  const { panel } = fit;
  const periods = panel.dates.length;
  const drivers = createDrivers(fit, references);
  const distinct = new Map(ranges.map((range) => [keyOf(range), range]));
  const keys = [...distinct.keys()];
  const spans = [...distinct.values()].map((range) => spanOf(panel, range));
  const observed = panel.kpi.map((units, row) => units * panel.kpiValue[row]);
  const swept = inNextSweep(fit, (predictor) => totalsIn(fit, spans, predictor));
  const accounts = swept().map((totals, s): Account => {
    const { media, baseline } = totals;
    const channels = panel.channels.map(({ spend }, c) => ({
      spend: totalOfRows(spans[s], spend, periods),
      ...media[c],
    }));
    return {
      actual: totalOfRows(spans[s], observed, periods),
      channels,
      paid: {
        spend: channels.reduce((total, { spend }) => total + spend, 0),
        contribution: added(channels.map(({ contribution }) => contribution)),
        carryOver: added(channels.map(({ carryOver }) => carryOver)),
      },
      organic: media.slice(channels.length),
      baseline,
      drivers: drivers.over(spans[s], totals),
    };
  });
  return { drivers: drivers.about, of: (range: DateRange) => accounts[keys.indexOf(keyOf(range))] };
}

export type Accounts = ReturnType<typeof createAccounts>;
