// What the data says of each channel's effect changing over time, without a refit. Near the posterior's mean the model is
// all but linear in its parameters, so the evidence is that of a Gaussian regression of the residual on their derivatives.
import type { Fit } from "@mmm/core";
import { addScaled, cholesky, dot, mean, normalQuantile, solvePositiveDefinite, sum } from "@mmm/numerics";
import { type Design, designOf } from "../design.ts";
import { byPeriod } from "../forecast/rows.ts";
import { isWave, VARIATION_SD, waveAt, waveCount, waveScale } from "../media/varying.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import { regionOf, regionsOf, thinned } from "../series.ts";
import type { Predictor } from "../sweep.ts";
import { BASELINE_SD } from "../terms/term.ts";

export interface ChangeEvidence {
  /** The logarithm of the Bayes factor of `varying: true` against a constant effect. It means nothing where that is set. */
  readonly logOdds: number;
  /** The share of what the data could show of a slow change that another saturation curve would show as well. */
  readonly likeSaturation: number;
}

/** One value a row, or one a period where all regions share it. Its coefficient has the prior Normal(0, 1). */
type Column = Float64Array;

const DRAWS = 16;
const STEP = 1e-5;
/** Keeps the products of columns that are all but alike positive definite, however small the noise. */
const RIDGE = 1e-9;
/** About the prior sds of the logarithms of a channel's size, and of a parameter of its shape. */
const [SIZE_SD, SHAPE_SD] = [1, 0.6];
/** Equally likely values of `variation` under its prior. */
const VARIATIONS = [0.1, 0.3, 0.5, 0.7, 0.9].map((p) => VARIATION_SD * normalQuantile((1 + p) / 2));
const HELD = ["variation", "earlier"];
const SATURATION = ["half", "slope"];

const times = (column: Column, factor: number) => column.map((value) => factor * value);

/** The mean over some draws of a channel's effect in each row, and of its derivative in each parameter's logarithm. */
function effectColumns(fit: Fit, { media }: Predictor, c: number, draws: readonly number[]) {
  const { regions, periods } = designOf(fit);
  const { transform, series } = media[c];
  const channel = unsplit(fit.posterior).media[c];
  const moved = transform.parameters.flatMap((own, p) =>
    !HELD.includes(own.name) && !isWave(own)
      ? { name: own.name, p, column: new Float64Array(regions * periods) }
      : [],
  );
  const effect = new Float64Array(regions * periods);
  function add(column: Column, draw: number, factor: number): void {
    transform.prepare();
    for (const [g, own] of series.entries()) {
      transform.forward(own);
      addScaled(
        regionOf(column, g, periods),
        (factor * channel.beta[draw * regions + g]) / draws.length,
        own.effect,
      );
    }
  }
  for (const draw of draws) {
    transform.load(channel, draw);
    add(effect, draw, 1);
    for (const { p, column } of moved) {
      transform.load(channel, draw);
      transform.values[p] *= 1 - STEP;
      add(column, draw, 1);
    }
  }
  const shapes = moved.map(({ name, column }) => ({
    name,
    column: column.map((value, row) => (SHAPE_SD * (effect[row] - value)) / STEP),
  }));
  return { effect, shapes };
}

/** Gives the inner products of a column with others, under the errors' precision and with each region's level free. */
function innerProducts({ regions, periods }: Design, { errors }: Predictor, noise: Float64Array) {
  const [rows, miss, sd] = [0, 1, 2].map(() => new Float64Array(regions * periods));
  return (column: Column, others: readonly Column[]): number[] => {
    for (let row = 0; row < rows.length; row++) rows[row] = column[row % column.length];
    for (const own of regionsOf(rows, periods)) {
      const level = mean(own);
      for (let t = 0; t < periods; t++) own[t] -= level;
    }
    errors.leaveOut(noise, rows, miss, sd);
    const score = miss.map((value, row) => value / (sd[row] * sd[row]));
    const market = byPeriod(score, periods);
    return others.map((other) => dot(other, other.length === score.length ? score : market));
  };
}

/** The inner products among `kept`, once the coefficients of `free` are integrated out. */
function given(
  gram: readonly (readonly number[])[],
  free: readonly number[],
  kept: readonly number[],
): number[][] {
  const order = [...free, ...kept];
  const entry = (i: number, j: number, a: number) =>
    i === j ? gram[i][i] * (1 + RIDGE) + (a < free.length ? 1 : RIDGE) : (gram[i][j] + gram[j][i]) / 2;
  // The last block of the Cholesky factor is that of the Schur complement, which so cannot come out indefinite.
  const root = cholesky(order.map((i, a) => order.map((j) => entry(i, j, a))));
  const last = root.slice(free.length).map((row) => Float64Array.from(row.slice(free.length)));
  return last.map((a) => last.map((b) => dot(a, b)));
}

/** From the inner products among the waves and, last, the residual. */
function logOddsAt(products: readonly (readonly number[])[], variation: number): number {
  const waves = products.slice(0, -1);
  const precision = waves.map((row, i) =>
    waves.map((_, j) => variation * variation * row[j] + Number(i === j)),
  );
  const score = Float64Array.from(waves, (row) => variation * row[waves.length]);
  const logRoot = sum(cholesky(precision).map((row, i) => Math.log(row[i])));
  return dot(score, Float64Array.from(solvePositiveDefinite(precision, score))) / 2 - logRoot;
}

/** For each paid channel, and then each organic one. */
export function changeEvidence(fit: Fit): ChangeEvidence[] {
  const design = designOf(fit);
  const { periods, periodDays } = design;
  const predictor = createPredictor(design, unsplit(fit.posterior));
  const draws = thinned(fit.posterior.sigma.length, DRAWS);
  const [residual, noise] = [design.y, predictor.noise].map(({ length }) => new Float64Array(length));
  for (const draw of draws) {
    predictor.run(draw);
    addScaled(residual, 1 / draws.length, predictor.residual);
    addScaled(noise, 1 / draws.length, predictor.noise);
  }
  const span = { years: (periods * periodDays) / 364 };
  const wave = (effect: Column, k: number) =>
    effect.map((value, row) => value * waveScale(span, k) * waveAt(k, ((row % periods) + 0.5) / periods));
  const columns = design.media.map((_, c) => effectColumns(fit, predictor, c, draws));
  const effects = columns.map(({ effect }) => effect);
  // Another channel's slow change must not be put down to this one.
  const shared = [
    ...effects.map((effect) => times(wave(effect, 1), VARIATION_SD)),
    ...effects.map((effect) => times(effect, SIZE_SD)),
    ...[...design.shared, ...design.byRegion].map((term) => times(term, BASELINE_SD)),
  ];
  const productsOf = innerProducts(design, predictor, noise);
  const among = shared.map((column) => productsOf(column, shared));

  return columns.map(({ effect, shapes }, c) => {
    const waves = Array.from({ length: waveCount(span) }, (_, i) => wave(effect, i + 1));
    const own = [...shapes.map(({ column }) => column), ...waves, residual];
    const rows = own.map((column) => productsOf(column, [...shared, ...own]));
    const gram = [...among.map((row, i) => [...row, ...rows.map((other) => other[i])]), ...rows];
    const places = [...gram.keys()];
    const split = shared.length + shapes.length;
    const free = places.slice(0, split).filter((i) => i !== c);
    const products = given(gram, free, places.slice(split));
    const logs = VARIATIONS.map((variation) => logOddsAt(products, variation));
    const most = Math.max(...logs);
    const curve = free.filter(
      (i) => i === effects.length + c || SATURATION.includes(shapes[i - shared.length]?.name),
    );
    const [[unlike]] = given(gram, curve, [split]);
    return {
      logOdds: most + Math.log(mean(logs.map((log) => Math.exp(log - most)))),
      likeSaturation: Math.max(1 - unlike / gram[split][split], 0),
    };
  });
}
