// The forecast of the periods after the data, under any model.
import { dot, sum } from "../../arithmetic.ts";
import { baselineOf, scaleOf } from "../../model/definition.ts";
import type { Matrix } from "../../robust/dense.ts";
import { added, demandWeights, gross } from "../../robust/media.ts";
import { times } from "../../sampler/targets.ts";
import { continued, type Future, guessOf } from "./ahead.ts";
import { inAll } from "./curves.ts";
import { yearOf } from "./periods.ts";
import { acrossRegions, marketPart, type Posterior, quadratic } from "./posterior.ts";
import { type Drawn, summary } from "./summary.ts";

type Fit = Posterior["fits"][number];
/** The weight of each region's value in each of the periods to forecast. */
type Weights = readonly (readonly number[])[];

/** The variance of a weighted sum of a series whose new shocks have the given covariance, and fade by ρ each period. */
function freshVariance(weights: Weights, covariance: Matrix, rho = 0): number {
  let [reach, variance] = [weights.map(() => 0), 0];
  for (let step = weights[0].length - 1; step >= 0; step--) {
    reach = reach.map((later, g) => weights[g][step] + rho * later);
    variance += quadratic(covariance, reach);
  }
  return variance;
}

/** The variance of a weighted sum of the errors to come, and its mean in any draw with the same parameters of the errors. */
function errorsAhead({ s }: Posterior, { draw, walk, errors }: Fit, weights: Weights) {
  if (!walk)
    return { centre: () => 0, variance: draw.sigma ** 2 * sum(weights.flat().map((weight) => weight ** 2)) };
  const { persistence = 0, regionPersistence = 0 } = draw;
  const faded = (rho: number) =>
    weights.map((own) => own.reduceRight((later, weight) => rho * (weight + later), 0));
  // The last shock is the last error less the last level. The market's part of it fades by one ρ, and the rest by the other.
  const [market, own] = [sum(faded(persistence)) - sum(faded(regionPersistence)), faded(regionPersistence)];
  const onShock = own.map(
    (weight, g) =>
      weight +
      market *
        marketPart(
          s,
          own.map((_, h) => Number(h === g)),
        ),
  );
  const onLevel = weights.map((all, g) => sum(all) - onShock[g]);
  const inLast = (values: readonly number[]) =>
    errors.map((_, row) => ((row + 1) % s.periods === 0 ? values[Math.floor(row / s.periods)] : 0));
  // Each region's level also has a constant, which the mean of its errors measures.
  const onMeans = errors.map((_, row) => onLevel[Math.floor(row / s.periods)] / s.periods);
  const { sigma, drift = 0, regionSigma = 0, regionDrift = 0 } = draw;
  const [onErrors, onMovement] = [added([inLast(onShock), onMeans]), inLast(onLevel)];
  return {
    centre: (fit: Fit) => dot(onErrors, fit.errors) + dot(onMovement, fit.movement),
    variance:
      quadratic(walk.left, onMovement) +
      quadratic(walk.covariance, onMeans) +
      freshVariance(weights, acrossRegions(s, sigma ** 2, 0), persistence) +
      freshVariance(weights, acrossRegions(s, 0, regionSigma ** 2), regionPersistence) +
      freshVariance(weights, acrossRegions(s, drift ** 2, regionDrift ** 2), 1),
  };
}

export function forecastOf(p: Posterior, future: Future = { periods: Math.round(yearOf(p.s.data) / 4) }) {
  const { data, periods: known } = p.s;
  const { scaled: s, units, guesses, longer } = continued(p.model, p.s, future);
  const later = (rows: readonly number[]) =>
    data.geos.map((_, g) => rows.slice(g * s.periods + known, (g + 1) * s.periods));
  const total = (weights: Weights, values: Weights) => sum(weights.map((own, g) => dot(own, values[g])));
  const demands = s.media.flatMap(({ demand }, c) =>
    (demand?.z ?? []).map((z, k) => ({
      z,
      weight: ({ media }: Fit["draw"]) => demandWeights(media[c])[k],
      ...guessOf(data, z, future.periods),
    })),
  );
  const firstControl = s.terms.length - data.controls.length;
  const doubts = [
    ...guesses.flatMap((guess, j) => {
      const { sd } = scaleOf(data.controls[j].values);
      return "misses" in guess
        ? [{ ...guess, effect: ({ draw }: Fit) => draw.gamma[firstControl + j] / sd }]
        : [];
    }),
    ...demands.map(({ weight, misses }) => ({ misses, effect: ({ draw }: Fit) => weight(draw) })),
  ];
  const expected = p.draws.map((draw) => {
    const media = draw.media.map((medium, c) => gross(s, c, medium));
    const followed = demands.map(({ weight, z, later }) =>
      longer(z, later).map((value) => value * weight(draw)),
    );
    const origin = s.scale.mean / s.scale.sd;
    return {
      media: media.map(later),
      whole: later(added([baselineOf(s, draw), ...media, ...followed]).map((y) => y + origin)),
    };
  });

  function drawn(weights: Weights): Drawn {
    const known = new Map<number, ReturnType<typeof errorsAhead>>();
    const errors = p.fits.map((fit) => {
      const own = known.get(fit.draw.sigma) ?? errorsAhead(p, fit, weights);
      known.set(fit.draw.sigma, own);
      return { centre: own.centre(fit), variance: own.variance };
    });
    const missed = doubts.map(({ misses }) => misses.map((path) => total(weights, path)));
    return {
      centres: expected.map(({ whole }, d) => total(weights, whole) + errors[d].centre),
      sds: errors.map(({ variance }) => Math.sqrt(variance)),
      ...(doubts.length > 0 && {
        shifts: p.fits.map((fit) =>
          inAll(
            missed,
            doubts.map(({ effect }) => effect(fit)),
          ),
        ),
      }),
    };
  }
  // Each draw gives two paths, whose noise is equal and opposite.
  const sample = { repeats: 2 * p.sample.repeats, sharing: 2, paired: true };
  const predictive = (own: Drawn) => summary(own, sample, p.rounding);
  const [money, counted] = [later(s.money), later(units)];
  const only = (weights: Weights, step: number) =>
    weights.map((own) => own.map((weight, i) => (i === step ? weight : 0)));
  const valued = later(s.data.kpiValue).some((own) => own.some((value) => value !== 1));
  const media = s.media.map((_, c) => expected.map((own) => total(money, own.media[c])));
  const whole = drawn(money);
  const lastYear = (t: number) => sum(data.geos.map((_, g) => p.observed[g * known + t]));
  const source = ({ name }: { name: string }, c: number) => ({
    name,
    contribution: predictive({ centres: media[c] }),
  });
  return {
    periods: times(future.periods, (step) => {
      const t = known + step - yearOf(data);
      return {
        date: s.data.dates[known + step],
        kpi: predictive(drawn(only(money, step))),
        units: valued ? predictive(drawn(only(counted, step))) : undefined,
        lastYear: t >= 0 && t < known ? lastYear(t) : undefined,
      };
    }),
    total: predictive(whole),
    totalUnits: valued ? predictive(drawn(counted)) : undefined,
    baseline: predictive({ ...whole, centres: inAll([whole.centres, inAll(media)], [1, -1]) }),
    channels: s.data.channels.map((own, c) => ({ ...source(own, c), spend: sum(later(own.spend).flat()) })),
    organic: s.data.organic.map((own, o) => source(own, data.channels.length + o)),
  };
}
