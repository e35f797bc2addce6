import type { Check } from "@mmm/core";
import {
  allOf,
  anchor,
  close,
  identical,
  isTrue,
  logReal,
  property,
  randomFrom,
  real,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { isWellFormed, quoted, saysAll } from "../dataset/stories/messages.ts";
import { didGaps, heldOutQuarters, median, placeboGaps, rootMeanSquare, studentPoint } from "./formulas.ts";
import type { Experiment, Region } from "./market.ts";
import {
  experimentOf,
  type MethodResult,
  markets,
  pool,
  type Readout,
  type Recipe,
  total,
} from "./markets.ts";

/** Gaps are about a hundredth of the series that they are taken from, and no sum has a thousand terms. */
const ROUNDING = { rtol: 1e-8, atol: 1e-8 };

export interface Whole extends Readout {
  readonly channel: string;
  readonly start: string;
  readonly end: string;
  readonly through: string;
  readonly dates: string[];
  readonly observed: number[];
  readonly warnings: string[];
  readonly did: MethodResult & { placebos: { region: string; path: number[] }[] };
  readonly synthetic: Whole["did"];
}

/** Markets with a test region that is noisier than the rest or drifts, and a shock in one control, by any amount. */
export const disturbed = fc.record({
  market: fc.oneof(markets(), markets({ controls: 9 })),
  swings: fc.constantFrom(0, 0.02, 0.1, 0.4),
  noisier: logReal(0.3, 20),
  drift: real(0, 3),
  shock: logReal(0.3, 40),
});
type Disturbed = typeof disturbed extends fc.Arbitrary<infer T> ? T : never;

export function disturb({ market, swings, noisier, drift, shock }: Disturbed): Experiment {
  const experiment = experimentOf({ ...market, spendNoise: swings });
  const { normal } = randomFrom(market.seed + 1);
  const own = (g: number, t: number) =>
    g === 0 ? noisier * normal() + drift * t : g === market.tested + 1 && t >= market.before ? shock : 0;
  const regions = experiment.regions.map((region, g) => ({
    ...region,
    kpi: region.kpi.map((value, t) => value * Math.exp(0.3 * market.noise * own(g, t))),
  }));
  return { ...experiment, regions };
}

interface Graded {
  readonly value: number;
  readonly limits: readonly [warn: number, fail: number];
  /** What its finding must show. */
  readonly shows: readonly string[];
}

const percent = (share: number) =>
  `${(100 * share).toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 })}%`;

/** The checks of difference in differences. The first two need only the pre-period. */
export function checksOf(
  group: Region,
  controls: readonly Region[],
  span: Pick<Recipe, "before" | "during">,
): Record<string, Graded> {
  const [own, placebos] = [didGaps(group, controls, span, 0), placeboGaps(controls, span, 0)];
  const [error, usual] = [own.noise / own.size, median(placebos.map(({ noise, size }) => noise / size))];
  const late = ({ kpi }: typeof own) => {
    const quarters = heldOutQuarters(kpi, span.before);
    const steps = quarters.flatMap((part) => part.slice(1).map((gap, t) => gap - part[t]));
    return Math.abs(total(quarters[3])) / rootMeanSquare(steps);
  };
  const drift = late(own) / rootMeanSquare(placebos.map(late));
  const swings =
    (rootMeanSquare(heldOutQuarters(own.spend, span.before).flat()) * Math.sqrt(span.during)) /
    Math.abs(own.spent);
  const scores = placebos.map(({ score }) => Math.abs(score));
  const times = Math.max(...scores) / Math.max(median(scores), 0.01);
  const point = (level: number) => studentPoint(level, controls.length - 1);
  return {
    fit: { value: error / usual, limits: [2, 5], shows: [percent(error), percent(usual)] },
    drift: { value: drift, limits: [point(0.95), point(0.99)], shows: [drift.toFixed(1)] },
    spend: { value: swings, limits: [0.25, 0.5], shows: [percent(swings)] },
    controls: {
      value: times,
      limits: [8, Infinity],
      shows: [times.toFixed(1), quoted(controls[scores.indexOf(Math.max(...scores))].name)],
    },
  };
}

export function areGraded(checks: readonly Check[], expected: Readonly<Record<string, Graded>>) {
  return [
    identical(
      checks.map(({ id }) => id),
      Object.keys(expected),
    ),
    Object.values(expected).map(({ value, limits: [warn, fail], shows }, i) => {
      const { id, status, channels, figures, title, finding, advice = "" } = checks[i];
      return allOf({
        [id]: [
          close(figures, [{ name: "ratio", value }], ROUNDING),
          identical([status, channels], [value > fail ? "fail" : value > warn ? "warn" : "pass", []]),
          saysAll([finding], [shows]),
          isTrue(/\w \w/.test(title) && isWellFormed(advice, true), "it has a title, and advice", advice),
        ],
      });
    }),
  ];
}

export const figures = anchor({
  id: "lift.figures",
  claim:
    "The weights, the counterfactual, each placebo's path and each check of difference in differences equal their formulas, on the KPI at each region's and period's own value.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation: "lift.readOut",
  source: disturbed,
  input(source) {
    const experiment = disturb(source);
    const { uniform } = randomFrom(source.market.seed);
    const regions = experiment.regions.map((region) => {
      const kpiValue = region.kpi.map(() => 1 + 4 * uniform());
      return { ...region, kpiValue, kpi: region.kpi.map((money, t) => money / kpiValue[t]) };
    });
    return {
      ...experiment,
      regions,
      channels: ["radio", "tv"],
      design: { ...experiment.design, channel: "tv" },
    };
  },
  expect(readout: Whole & { format: number; controls: string[] }, source) {
    const { market } = source;
    const { regions, dates } = disturb(source);
    const group = pool(regions.slice(0, market.tested));
    const controls = regions.slice(market.tested).sort((a, b) => (a.name < b.name ? -1 : 1));
    const [own, placebos] = [didGaps(group, controls, market, 0), placeboGaps(controls, market, 0)];
    const whole = total(placebos.map(({ size }) => size));
    const { did, synthetic } = readout;
    const apart = Math.abs(did.roas.value - synthetic.roas.value);
    const disagree = [did, synthetic].every(({ roas }) => apart > roas.high - roas.value);
    const money = { atol: 1e-9 * own.size };
    return allOf({
      about: identical(
        [readout.format, readout.channel, readout.dates, readout.controls],
        [1, "tv", dates, controls.map(({ name }) => name)],
      ),
      observed: close(readout.observed, group.kpi, money),
      counterfactual: close(
        did.counterfactual,
        group.kpi.map((kpi, t) => kpi - own.kpi[t]),
        money,
      ),
      fitError: close(did.fitError, own.noise / own.size, ROUNDING),
      weights: close(
        did.weights,
        controls
          .map(({ name }, j) => ({ region: name, weight: placebos[j].size / whole }))
          .sort((a, b) => b.weight - a.weight),
        ROUNDING,
      ),
      placebos: close(
        did.placebos,
        placebos.map(({ kpi, noise }, j) => ({
          region: controls[j].name,
          path: kpi
            .slice(market.before)
            .map((_, t) => (total(kpi, market.before, market.before + t + 1) * own.noise) / noise),
        })),
        money,
      ),
      checks: areGraded(did.checks, checksOf(group, controls, market)),
      warnings: saysAll(readout.warnings, [
        ...(controls.length < 9 ? [[`${controls.length} controls`]] : []),
        ...(disagree ? [[/outside/]] : []),
      ]),
    });
  },
});

export const manyControls = property({
  id: "lift.many-controls",
  claim:
    "Of very many controls, a hundred that are spread over the sizes serve as placebos, and the synthetic control draws on the forty closest.",
  basis: "theorem",
  cost: "slow",
  runs: 4,
  operations: ["lift.readOut"],
  source: markets({ tested: 1, controls: 110, before: 8, during: 1, after: 0, spread: 0.5 }),
  async check(market, { call }) {
    const experiment = experimentOf(market);
    const [test, ...controls] = experiment.regions;
    const { did, synthetic } = await call<Whole>("lift.readOut", experiment);
    const size = ({ kpi }: Region) => total(kpi, 0, 8);
    const distance = (own: Region) =>
      Math.hypot(...own.kpi.slice(0, 8).map((kpi, t) => kpi / size(own) - test.kpi[t] / size(test)));
    const ranked = (by: (region: Region) => number) =>
      controls.toSorted((a, b) => by(a) - by(b)).map(({ name }) => name);
    const left = ranked(size).flatMap((name, rank) =>
      did.placebos.some(({ region }) => region === name) ? [] : [rank],
    );
    return allOf({
      count: identical(did.placebos.length, 100),
      spread: identical(
        left.map((rank) => Math.floor(rank / 11)),
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
      ),
      closest: isTrue(
        synthetic.weights.every(({ region }) => ranked(distance).indexOf(region) < 40),
        "each donor is among the closest",
      ),
    });
  },
});
