// The parts of the baseline, under any model.
import { dot, sum } from "../../arithmetic.ts";
import { inMoney, scaleOf } from "../../model/definition.ts";
import { added, followed, gross, net } from "../../robust/media.ts";
import { byRegion } from "../../robust/scales.ts";
import { addedTerms, wildPeriods } from "../../robust/terms.ts";
import { has, type Model } from "../../robust/types.ts";
import { mean, times } from "../../sampler/targets.ts";
import { yearOf } from "./periods.ts";
import type { Posterior } from "./posterior.ts";
import type { Drawn } from "./summary.ts";

export type References = Readonly<Record<string, number>>;

/** The driver that each of the baseline's terms belongs to. */
function ownersOf(model: Model, terms: number): string[] {
  const { data, spec, survey } = model;
  const events = (kind: string) => survey?.events?.filter((event) => event.kind === kind).length ?? 0;
  const counts = {
    calendar: addedTerms({ data, spec: { ...spec, holidays: [] } }).length,
    holidays: spec.holidays?.length ?? 0,
    "yearly peaks": events("peak"),
    "level shifts": events("step"),
    "unusual periods": wildPeriods(model).length,
  };
  const last = [
    ...Object.entries(counts).flatMap(([name, count]) => times(count, () => name)),
    ...data.controls.map(({ name }) => name),
  ];
  return [
    ...times(terms - last.length, (j) => (j > 0 && j <= 2 * spec.seasonality ? "season" : "trend")),
    ...last,
  ];
}

/** A control's reference in each region: as stated, 0 if it is ever off, or else its average in the first year. */
function levelsOf({ data }: Model, values: readonly number[], stated?: number): number[] {
  return byRegion(data, values).map(
    (own) => stated ?? (values.includes(0) ? 0 : mean(own.slice(0, yearOf(data)))),
  );
}

export function driversOf(p: Posterior, references: References = {}) {
  const { s, model } = p;
  const regionOf = (row: number) => Math.floor(row / s.periods);
  const owners = ownersOf(model, s.terms.length);
  const levels = new Map(
    s.data.controls.map(({ name, values }) => [name, levelsOf(model, values, references[name])]),
  );
  const departures = s.terms.map((term, j) => {
    const scale = scaleOf(s.data.controls.find(({ name }) => name === owners[j])?.values ?? [0]);
    const from = levels.get(owners[j])?.map((level) => (level - scale.mean) / scale.sd);
    return term.map((value, row) => value - (from?.[regionOf(row)] ?? (owners[j] === "trend" ? term[0] : 0)));
  });
  const rows = new Map(
    p.fits.map((fit) => {
      const { gamma, media } = fit.draw;
      const parts = [
        ...departures.map((term, j) => [owners[j], term.map((value) => gamma[j] * value)] as const),
        ...followed(s, media).map((rows) => ["demand that spend follows", rows] as const),
        ...(has(s.spec, "history") ? media : []).map((medium, c) => {
          const own = net(s, c, medium);
          return [
            "spend before the data",
            gross(s, c, medium).map((value, row) => value - own[row]),
          ] as const;
        }),
      ];
      const names = [...new Set(parts.map(([name]) => name))];
      const columns = names.map((name) =>
        inMoney(s, added(parts.flatMap(([owner, own]) => (owner === name ? [own] : [])))),
      );
      const base = fit.baseline.map((whole, row) => whole - sum(columns.map((own) => own[row])));
      return [fit, new Map([["base level", base], ...names.map((name, i) => [name, columns[i]] as const)])];
    }),
  );

  /** The level's movement belongs to the trend from the first period on, and the first period's to the base level. */
  function movementIn(name: string, weights: readonly number[]): number[] {
    const money = inMoney(s, weights);
    const first = money.map((_, row) => (row % s.periods === 0 ? dot(p.regions[regionOf(row)], money) : 0));
    return name === "base level" ? first : money.map((own, row) => (name === "trend" ? own - first[row] : 0));
  }

  return [...(rows.get(p.fits[0])?.keys() ?? [])].map((name) => {
    const own = levels.get(name);
    return {
      name,
      kind: name === "base level" ? "base" : own ? "control" : "pattern",
      referenceLevel: own && mean(own),
      /** Its money in some rows, each of which counts for its weight. */
      over: (weights: readonly number[]): Drawn =>
        p.moved((fit) => dot(weights, rows.get(fit)?.get(name) ?? []), movementIn(name, weights)),
    };
  });
}
