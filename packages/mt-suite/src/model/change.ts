// The evidence that an effect has changed, from dense Gaussian densities.
import type { Cadence, Check } from "@mmm/core";
import { allOf, anchor, close, identical, randomFrom, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { periodStart } from "../calendar.ts";
import { figuresOf } from "../results/oracle/checks.ts";
import { normalQuantile } from "../results/oracle/mixing.ts";
import { applied, inverse, logNormalDensity, square } from "../robust/dense.ts";
import { strengthAt, waveScales } from "../robust/features.ts";
import { mean, times } from "../sampler/targets.ts";
import { baselineOf, effect, remainder, scaled } from "./definition.ts";
import { marketOf, type Recipe, recipes } from "./markets.ts";
import type { Draw, Medium, Model } from "./types.ts";
import { says } from "./words.ts";

/** The prior sds of `variation`, of the logarithms of a channel's size and shape, and of the baseline's terms. */
const SD = { variation: 0.5, size: 1, shape: 0.6, term: 5 };

const DAYS = { daily: 1, weekly: 7, monthly: 364 / 12 };

const averaged = (columns: readonly number[][]) =>
  columns[0].map((_, row) => mean(columns.map((own) => own[row])));
const scaledBy = (factor: number, column: readonly number[]) => column.map((value) => factor * value);

function evidenceOf({ draws, ...model }: Model & { draws: Draw[] }) {
  const s = scaled(model);
  const { periods } = s;
  const sigma = mean(draws.map((draw) => draw.sigma));
  /** Each region's level is free. */
  const centred = (column: readonly number[]) =>
    column.map(
      (value, row) => value - mean(column.slice(row - (row % periods), row - (row % periods) + periods)),
    );
  const residual = averaged(
    draws.map((draw) => {
      const baseline = baselineOf(s, draw);
      return remainder(s, draw.media).map((left, row) => left - baseline[row]);
    }),
  );
  const effectOf = (c: number, change = (medium: Medium) => medium) =>
    averaged(draws.map(({ media }) => effect(s, c, change(media[c]))));
  const effects = draws[0].media.map((_, c) => effectOf(c));
  const waves = effects.map((own) =>
    waveScales(periods, DAYS[model.data.cadence]).map((scale, k) =>
      own.map(
        (value, row) =>
          value * scale * Math.SQRT2 * Math.cos((Math.PI * (k + 1) * ((row % periods) + 0.5)) / periods),
      ),
    ),
  );
  function covariance(columns: readonly number[][]) {
    const own = columns.map(centred);
    const rows = residual.map((_, row) => own.map((column) => column[row]));
    return square(rows.length, (i, j) => dot(rows[i], rows[j]) + (i === j ? sigma ** 2 : 0));
  }
  return draws[0].media.map((medium, c) => {
    const shapes = (...names: ("decay" | "delay" | "half" | "slope")[]) =>
      names
        .filter((name) => name in medium)
        .map((name) => {
          const [up, down] = [1e-5, -1e-5].map((step) =>
            effectOf(c, (own) => ({ ...own, [name]: Number(own[name]) * Math.exp(step) })),
          );
          return up.map((value, row) => (SD.shape * (value - down[row])) / 2e-5);
        });
    const free = [
      ...waves.filter((_, other) => other !== c).map(([slowest]) => scaledBy(SD.variation, slowest)),
      ...effects.map((own) => scaledBy(SD.size, own)),
      ...s.terms.map((term) => scaledBy(SD.term, term)),
      ...shapes("decay", "delay", "half", "slope"),
    ];
    const densityAt = (variation: number) =>
      logNormalDensity(
        covariance([...free, ...waves[c].map((wave) => scaledBy(variation, wave))]),
        centred(residual),
      );
    // The middles of five equally likely parts of the prior.
    const [none, ...logs] = [0.5, 0.55, 0.65, 0.75, 0.85, 0.95].map((p) =>
      densityAt(SD.variation * normalQuantile(p)),
    );
    const most = Math.max(...logs);
    const slowest = centred(waves[c][0]);
    const curve = inverse(covariance([scaledBy(SD.size, effects[c]), ...shapes("half", "slope")]));
    return {
      name: medium.name,
      logOdds: most - none + Math.log(mean(logs.map((log) => Math.exp(log - most)))),
      likeSaturation: 1 - (sigma ** 2 * dot(slowest, applied(curve, slowest))) / dot(slowest, slowest),
    };
  });
}

/** The first channel's effect fades, by a factor of `exp(fade)` over the data. */
function fading([recipe, fade, sigma, cadence]: [Recipe, number, number, Cadence]) {
  const { model, truth } = marketOf(recipe, sigma);
  const spec = { ...model.spec, kpiScale: { mean: 10, sd: 1 } };
  const first = effect(scaled({ ...model, spec }), 0, truth.media[0]);
  const change = (row: number) => Math.exp(fade * (0.5 - (row % recipe.periods) / recipe.periods)) - 1;
  const kpi = model.data.kpi.map(
    (units, row) => units + model.data.population[row] * first[row] * change(row),
  );
  const draws = [0.9, 1.1].map((factor) => ({
    ...truth,
    sigma: factor * sigma,
    media: truth.media.map((own) => ({ ...own, roi: factor * own.roi, half: factor * own.half })),
  }));
  const dates = times(recipe.periods, (t) => periodStart("2023-02-01", cadence, t));
  return { data: { ...model.data, kpi, dates, cadence }, spec, draws };
}

const evidence = anchor({
  id: "model.change-evidence",
  claim:
    "The odds of a changing effect are the Bayes factor of the linearised model. The check names the channels with odds over 10, and those whose change another curve would mimic.",
  basis: "theorem",
  cost: "slow",
  runs: 24,
  operation: "media.check",
  source: fc.tuple(
    recipes({ geos: fc.integer({ min: 1, max: 2 }), periods: fc.integer({ min: 14, max: 24 }) }),
    real(0, 1.5),
    real(0.05, 0.3),
    fc.constantFrom<Cadence>("daily", "weekly", "monthly"),
  ),
  input: fading,
  expect: (check: Check, _, input) => {
    const media = evidenceOf(input);
    const own = figuresOf(check);
    const found = media.map(({ name }) => ({
      name,
      logOdds: own[`${name} logOdds`],
      likeSaturation: own[`${name} likeSaturation`],
    }));
    const changed = found.filter(({ logOdds }) => logOdds > Math.LN10).map(({ name }) => name);
    const tangled = found
      .filter((one) => !changed.includes(one.name) && one.likeSaturation > 0.5)
      .map(({ name }) => name);
    return allOf({
      // A one-sided difference over 10⁻⁵ has that relative error, and a signal 100 times the noise multiplies it.
      figures: close(found, media, { atol: 2e-3, rtol: 2e-3 }),
      verdict: identical(
        [check.channels, check.status],
        [[...changed, ...tangled], changed.length + tangled.length > 0 ? "warn" : "pass"],
      ),
      finding: says(check.finding.split(/(?<=\.) /), [
        [/have changed/, changed.length > 0, ...changed],
        [/no strong sign/, changed.length === 0, "any channel"],
        [/cannot tell/, tangled.length > 0, ...tangled],
      ]),
      advice: says(check.advice.split(/(?<=\.) /), [
        [/`varying: true`/, changed.length > 0, ...changed],
        [/apart/, tangled.length > 0, ...tangled],
        [/Nothing to do/, check.status === "pass"],
      ]),
    });
  },
});

const stated = anchor({
  id: "model.change-stated",
  claim:
    "Of an effect that may vary, the check gives the last period's over the first's, and calls it a change only if the interval leaves out 1.",
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "media.check",
  source: fc.tuple(
    recipes({ channels: fc.constant(2), options: fc.constant([]) }),
    fc.constantFrom(-1, 0, 1),
  ),
  input: ([recipe, way]) => {
    const { draws, ...model } = fading([recipe, 0, 0.5, "weekly"]);
    const { uniform } = randomFrom(recipe.seed);
    const waves = (i: number) =>
      waveScales(recipe.periods, 7).map((_, k) => [
        `wave${k + 1}`,
        k === 0 ? -0.2 * way + 0.02 * (i - 4) : 0.01 * uniform(),
      ]);
    return {
      ...model,
      spec: { ...model.spec, channels: [{ name: "tv", varying: true }] },
      draws: times(9, (i) => {
        const { media, ...rest } = draws[i % 2];
        return {
          ...rest,
          media: media.with(0, { ...media[0], variation: 0.3, ...Object.fromEntries(waves(i)) }),
        };
      }),
    };
  },
  expect: (check: Check, [{ periods }, way], { draws }) => {
    const strength = (medium: Medium, t: number) => strengthAt(waveScales(periods, 7), periods, medium, t);
    const changes = draws
      .map(({ media: [tv] }) => strength(tv, periods - 1) / strength(tv, 0))
      .sort((a, b) => a - b);
    // Of nine values, the 5% quantile lies 0.4 of the way from the first to the second.
    const ends = [sum([0.6 * changes[0], 0.4 * changes[1]]), sum([0.4 * changes[7], 0.6 * changes[8]])];
    const shown = [changes[4].toFixed(2), ends.map((end) => end.toFixed(2)).join(" to ")];
    return [
      says(check.finding.split(/(?<=\.) /), [
        [/risen/, way > 0, "tv", ...shown],
        [/fallen/, way < 0, "tv", ...shown],
        [/no clear change/, way === 0, "tv", ...shown],
        [/(no strong sign|have changed).*\btv\b|any channel/, false],
        [/no strong sign|have changed/, true, "search"],
      ]),
      identical("tv logOdds" in figuresOf(check), false),
      way === 0 ? [] : identical(check.channels.includes("tv"), false),
    ];
  },
});

export const changeChecks = [evidence, stated];
