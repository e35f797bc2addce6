import { DAYS_PER_YEAR, dayNumber, InputError } from "@mmm/core";
import { pow } from "@mmm/numerics";
import type { LedgerEvent, Measurement } from "./event.ts";
import { inIdOrder } from "./order.ts";
import { type Pooled, randomEffects } from "./pooling.ts";
import * as rules from "./rules.ts";
import { type LeftOut, withdrawals } from "./standing.ts";

const DEFAULT_RETENTION = 0.8;

export interface Weighing {
  /** The day to which ages run. Measurements that end after it are left out. */
  readonly asOf?: string;
  /** Without `asOf`, ages run to the later of this day and the newest measurement that counts. */
  readonly lastDate?: string;
  /** The share of its weight that a measurement keeps per year of age. The default is 0.8. */
  readonly retention?: number;
  /** Gives the reason to leave a measurement out, if there is one. */
  readonly exclude?: (measurement: Measurement) => string | undefined;
}

/** A measurement that stands. */
export interface Counted {
  readonly event: Measurement;
  /** `credibility · retention^age`, and 0 for a validation. */
  readonly weight: number;
  /** The standard error after pooling. */
  readonly se: number;
}

export interface Weighed {
  /** Absent if nothing has a date. */
  readonly asOf?: string;
  readonly counted: readonly Counted[];
  readonly leftOut: readonly LeftOut[];
  readonly pools: readonly (Pooled & { readonly pool: string })[];
}

const dateOf = (event: Measurement) => (event.type === "study" ? event.end : event.date);

/** One that carries no weight must change nothing: neither the default date nor its pool. */
const counts = (event: Measurement) => event.estimand !== "validation" && event.credibility > 0;

function checkOption(field: string, rule: rules.Rule, value: unknown): void {
  if (value !== undefined && rule.read(value) === undefined)
    throw new InputError(rules.complaint(field, rule, value));
}

/** Sorts out the measurements. One pass does it all, because each pass over a large log waits on memory. */
function sift(events: readonly LedgerEvent[], { asOf, exclude }: Weighing) {
  const withdrawn = withdrawals(events);
  const objection = (event: Measurement): LeftOut | undefined => {
    const { id } = event;
    const date = dateOf(event);
    if (asOf && date && date > asOf)
      return { id, cause: "later", reason: `It ends on ${date}, after ${asOf}.` };
    const reason = exclude?.(event);
    return reason ? { id, cause: "excluded", reason } : undefined;
  };
  const standing: Measurement[] = [];
  const leftOut: LeftOut[] = [];
  const pooled: Measurement[] = [];
  const dates = new Set<string | undefined>();
  events.forEach((event) => {
    if (event.type === "retraction") return;
    const out = withdrawn.get(event.id) ?? objection(event);
    if (out) leftOut.push(out);
    else standing.push(event);
    if (out || !counts(event)) return;
    dates.add(dateOf(event));
    if (event.pool) pooled.push(event);
  });
  return { standing, leftOut, pooled, dates: [...dates].filter((date) => date !== undefined) };
}

function poolsOf(pooled: readonly Measurement[]): Weighed["pools"] {
  const members = new Map<string, Measurement[]>();
  for (const event of pooled) {
    const pool = event.pool as string;
    const others = members.get(pool);
    if (others) others.push(event);
    else members.set(pool, [event]);
  }
  return [...members].map(([pool, results]) => ({ pool, ...randomEffects(results) }));
}

/** Which of some distinct events stand, with what weight and standard error. Only `counted` keeps their order. */
export function weigh(events: readonly LedgerEvent[], options: Weighing): Weighed {
  checkOption("asOf", rules.date, options.asOf);
  checkOption("lastDate", rules.date, options.lastDate);
  checkOption("retention", rules.fraction, options.retention);
  const { retention = DEFAULT_RETENTION } = options;
  const { standing, leftOut, pooled, dates } = sift(events, options);
  let asOf = options.asOf ?? options.lastDate;
  for (const date of dates) if (!asOf || date > asOf) asOf = date;

  const pools = poolsOf(inIdOrder(pooled));
  const between = new Map<string | undefined, number>(pools.map(({ pool, tau2 }) => [pool, tau2]));
  const age = (date: string) => (dayNumber(asOf as string) - dayNumber(date)) / DAYS_PER_YEAR;
  const kept = new Map<string | undefined, number>(dates.map((date) => [date, pow(retention, age(date))]));
  const counted = standing.map((event) => {
    if (!counts(event)) return { event, weight: 0, se: event.se };
    const se = Math.sqrt(event.se ** 2 + (between.get(event.pool) ?? 0));
    return { event, weight: event.credibility * (kept.get(dateOf(event)) ?? 1), se };
  });
  return { asOf, counted, leftOut: inIdOrder(leftOut), pools };
}
