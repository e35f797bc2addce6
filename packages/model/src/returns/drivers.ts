// The baseline, split into drivers. Each is what its terms add over their reference; the base level is the rest.
import {
  type Driver,
  dayNumber,
  type Fit,
  InputError,
  nearest,
  periodsPerYear,
  type ReturnsRequest,
} from "@mmm/core";
import { mean } from "@mmm/numerics";
import { designOf, scalesOf } from "../design.ts";
import { regionsOf } from "../series.ts";
import { TERMS } from "../terms/index.ts";
import { type Span, totalOfRows } from "./spans.ts";
import type { Latent, Totals } from "./totals.ts";

type About = Omit<Driver, "contribution">;
type References = NonNullable<ReturnsRequest["references"]>;

/** One of the design's columns less its reference, in money per unit of its coefficient, with one value a row. */
interface Departure {
  readonly term: number;
  readonly money: Float64Array;
}

/** A driver, or a piece of one. */
interface Piece {
  readonly about: About;
  readonly departures: readonly Departure[];
  readonly latent?: Latent;
}

const BASE: About = { name: "base level", kind: "base", reference: "every other driver at its reference" };
const TREND = { name: "trend", reference: "the first period", fromStart: true };

/** How each of `TERMS` is reported. One that is not listed keeps its own name, and is measured against 0. */
const PATTERNS: Record<string, { name: string; reference: string; fromStart?: boolean }> = {
  trend: TREND,
  knots: TREND,
  seasons: { name: "season", reference: "the year's average" },
  calendar: { name: "calendar", reference: "an average weekday, or a month of average length" },
  holidays: { name: "holidays", reference: "an ordinary day" },
  peaks: { name: "yearly peaks", reference: "an ordinary day" },
  steps: { name: "level shifts", reference: "the level before the first shift" },
  wild: { name: "unusual periods", reference: "an ordinary period" },
};

/** The places among the design's terms of the columns of each of `TERMS`. */
function placesOf(fit: Fit): [key: string, places: number[]][] {
  const { panel, spec } = fit;
  const scales = scalesOf(fit);
  const days = Float64Array.from(panel.dates, (date) => dayNumber(date) - dayNumber(scales.first));
  let next = 0;
  return Object.entries(TERMS)
    .toSorted(([, a], [, b]) => Number(a.byRegion ?? false) - Number(b.byRegion ?? false))
    .map(([key, term]) => [key, term.columns({ panel, spec, scales, days }).map(() => next++)]);
}

/** A control that is sometimes off, as a promotion is, is measured against 0. A price has no such level. */
function controlReference({ panel }: Fit, values: Float64Array, stated?: number) {
  const byRegion = regionsOf(values, panel.dates.length);
  const level = stated ?? (values.includes(0) && values.every((value) => value >= 0) ? 0 : undefined);
  if (level !== undefined) return { reference: `a level of ${level}`, levels: byRegion.map(() => level) };
  const levels = byRegion.map((own) => mean(own.subarray(0, periodsPerYear(panel))));
  const whose = levels.length > 1 ? "each region's" : "its";
  return { reference: `${whose} average in the first year (${Number(mean(levels).toPrecision(4))})`, levels };
}

function checkReferences({ panel }: Fit, references: References): void {
  const known = panel.controls.map(({ name }) => name);
  for (const { name, value } of references) {
    const advice = known.length > 0 ? `Did you mean "${nearest(name, known)[0]}"?` : "Leave it out.";
    if (!known.includes(name))
      throw new InputError(`The fit has no control "${name}" to give a reference. ${advice}`);
    if (!Number.isFinite(value))
      throw new InputError(`The reference of "${name}" is ${value}. Give a number.`);
  }
}

function linearDrivers(fit: Fit, references: References): Piece[] {
  const { periods, money, shared, byRegion } = designOf(fit);
  const columns = [...shared, ...byRegion];
  const departure = (term: number, reference: (g: number) => number): Departure => ({
    term,
    money: money.map(
      (unit, row) =>
        unit * (columns[term][row % columns[term].length] - reference(Math.floor(row / periods))),
    ),
  });
  return placesOf(fit).flatMap(([key, places]) =>
    places.map((term, j) => {
      if (key !== "controls") {
        const { fromStart, ...about } = PATTERNS[key] ?? { name: key, reference: "none" };
        const departures = [departure(term, () => (fromStart ? columns[term][0] : 0))];
        return { about: { ...about, kind: "pattern" as const }, departures };
      }
      const { name, values } = fit.panel.controls[j];
      const { mean: centre, sd } = scalesOf(fit).controls[j];
      const stated = references.findLast((each) => each.name === name)?.value;
      const { reference, levels } = controlReference(fit, values, stated);
      const departures = [departure(term, (g) => (sd > 0 ? (levels[g] - centre) / sd : 0))];
      return {
        about: { name, kind: "control" as const, reference, referenceLevel: mean(levels) },
        departures,
      };
    }),
  );
}

/** The data cannot tell a moving level from a straight trend, but knows their sum well. So they are one driver. */
function latentDrivers(fit: Fit): Piece[] {
  const { media } = designOf(fit);
  const piece = (latent: Latent, name: string, reference: string): Piece => ({
    about: { name, kind: "pattern", reference },
    departures: [],
    latent,
  });
  return [
    piece("movement", TREND.name, TREND.reference),
    media.some(({ demand }) => demand) && piece("demand", "demand that spend follows", "its average"),
    media.some(({ before }) => before.some((value) => value !== 0)) &&
      piece("carried", "spend before the data", "no spend"),
  ].flatMap((own) => own || []);
}

/** What cancels exactly, as a control does over the rows of its own average, is 0 and not 1.66e-10. */
export function beyondRounding(draws: Float64Array, size: number): Float64Array {
  return draws.every((value) => Math.abs(value) < 1e-12 * Math.abs(size)) ? draws.map(() => 0) : draws;
}

/** The drivers, and a function that gives a span's draws of each. */
export function createDrivers(fit: Fit, references: References = []) {
  checkReferences(fit, references);
  const { periods, terms } = designOf(fit);
  const { gamma } = fit.posterior;
  const grouped = new Map<string, Piece[]>();
  for (const piece of [...linearDrivers(fit, references), ...latentDrivers(fit)]) {
    const key = `${piece.about.kind} ${piece.about.name}`;
    grouped.set(key, [...(grouped.get(key) ?? []), piece]);
  }
  const drivers = [...grouped.values()];

  function over(span: Span, totals: Totals): Float64Array[] {
    const parts = drivers.map((pieces) => {
      const latent = pieces.find((piece) => piece.latent)?.latent;
      const part = latent ? totals[latent].slice() : new Float64Array(totals.baseline.length);
      for (const { term, money } of pieces.flatMap(({ departures }) => departures)) {
        const total = totalOfRows(span, money, periods);
        for (let draw = 0; draw < part.length; draw++)
          part[draw] += total * gamma[draw * terms.length + term];
      }
      return part;
    });
    const base = totals.baseline.map((whole, draw) => parts.reduce((left, part) => left - part[draw], whole));
    return [base, ...parts].map((part) => beyondRounding(part, totals.baseline[0]));
  }
  return { about: [BASE, ...drivers.map(([{ about }]) => about)], over };
}
