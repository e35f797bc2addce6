// The figures of each check, and the status that docs/reference/model.md gives them.
import type { Check, Diagnostics } from "@mmm/core";
import { withinErrors } from "@mmm/metamorphic";
import { dot, sum } from "../../arithmetic.ts";
import { cumulative } from "../../information/normal.ts";
import { inMoney, scaleOf } from "../../model/definition.ts";
import { applied, type Matrix, square } from "../../robust/dense.ts";
import { added } from "../../robust/media.ts";
import { byRegion } from "../../robust/scales.ts";
import { mean, times } from "../../sampler/targets.ts";
import { periodRows } from "./effects.ts";
import { byName, given, near, within } from "./expected.ts";
import { leftOut } from "./left-out.ts";
import { yearOf } from "./periods.ts";
import { marketPart, type Posterior } from "./posterior.ts";
import { priorShareOf } from "./support.ts";

type Figures = Record<string, number>;

export const figuresOf = ({ figures }: Check): Figures =>
  Object.fromEntries(figures.map(({ name, value }) => [name, value]));

/** The status is judged from the check's own figures, since some are known only to within their noise. */
function check(figures: Record<string, unknown>, statusOf: (found: Figures) => Check["status"], rest = {}) {
  const values = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, { value }]));
  return given((found: Check) => ({ figures: byName(values), status: statusOf(figuresOf(found)), ...rest }));
}

const warnsIf = (condition: boolean) => (condition ? "warn" : "pass");

/** With the levels integrated out. */
function flattened(p: Posterior, precision: Matrix): Matrix {
  return p.regions.reduce((matrix, column) => {
    const pulled = applied(matrix, column);
    const weight = dot(pulled, column);
    return square(matrix.length, (i, j) => matrix[i][j] - (pulled[i] * pulled[j]) / weight);
  }, precision);
}

/** For each row and draw, its sd given all the other rows, and how many of those it lies from its mean. */
function rowsOf(p: Posterior) {
  const walks = [...new Set(p.fits.map(({ walk }) => walk))];
  const precisions = new Map(walks.map((walk) => [walk, walk && flattened(p, walk.precision)]));
  return p.observed.map((_, row) =>
    p.fits.map(({ draw, walk, errors }) => {
      const own = precisions.get(walk)?.[row];
      const sd = own ? own[row] ** -0.5 : draw.sigma;
      return { sd, z: own ? sd * dot(own, errors) : errors[row] / sd };
    }),
  );
}

function looOf(p: Posterior, rows: ReturnType<typeof rowsOf>) {
  const statusOf = (found: Figures) =>
    warnsIf(found.maxParetoK >= 1 || found.influentialRows > rows.length / 100);
  // Repeated draws have no tail to fit.
  if (p.sample.repeats > 1) return given((found: Check) => ({ status: statusOf(figuresOf(found)) }));
  const each = rows.map((draws, row) =>
    leftOut(draws.map(({ z, sd }) => -(z ** 2) / 2 - Math.log(Math.sqrt(2 * Math.PI) * sd * p.s.money[row]))),
  );
  const elpds = each.map(({ elpd }) => elpd);
  const ks = each.filter((_, row) => !p.s.wild.includes(row % p.s.periods)).map(({ k }) => k);
  // A tail's fit divides by differences of ratios, which can cost four more digits.
  const smoothed = (value: number) => near(value, 1e-4 * Math.max(Math.abs(value), 1));
  const figures = {
    elpd: smoothed(sum(elpds)),
    se: smoothed(scaleOf(elpds).sd * Math.sqrt(rows.length)),
    effectiveParameters: smoothed(sum(each.map(({ lpd, elpd }) => lpd - elpd))),
    maxParetoK: smoothed(Math.max(...ks)),
    influentialRows: ks.filter((k) => k > 0.7).length,
  };
  return check(figures, statusOf);
}

/** What is new in each row's error, on average over the draws, and the size of the simulation's noise beside its own. */
function innovationsOf({ s, fits, sample }: Posterior) {
  const all = fits.map(({ draw: { persistence = 0, regionPersistence = 0 }, errors, movement }) => {
    const shocks = byRegion(
      s.data,
      errors.map((error, row) => error - movement[row]),
    );
    const market = times(s.periods, (t) =>
      marketPart(
        s,
        shocks.map((own) => own[t]),
      ),
    );
    const fresh = (series: readonly number[], rho: number) =>
      series.map((value, t) => (t > 0 ? value - rho * series[t - 1] : value * Math.sqrt(1 - rho ** 2)));
    const apart = (own: readonly number[]) => own.map((value, t) => value - market[t]);
    return shocks.flatMap((own) => added([fresh(market, persistence), fresh(apart(own), regionPersistence)]));
  });
  const innovations = added(all).map((value) => value / fits.length);
  const variance = mean(fits.map(({ walk }) => sum(walk?.left.map((own, row) => own[row]) ?? [])));
  const count = Math.max((fits.length * sample.repeats) / sample.sharing, 1);
  return { innovations, noise: Math.sqrt(variance / count / dot(innovations, innovations)) };
}

function residualChecks(p: Posterior, rows: ReturnType<typeof rowsOf>) {
  const { s } = p;
  const { innovations: r, noise } = innovationsOf(p);
  // A ratio of quadratic forms, of which the first is at most `most` times the second, moves by about that times the noise.
  const ratio = (value: number, most: number) =>
    noise > 0
      ? (found: number, what: string) => [{ ...withinErrors(found, value, most * noise), what }]
      : near(value, 1e-8);
  const money = inMoney(s, r);
  const market = added(byRegion(s.data, money));
  const held = rows.filter((draws) => Math.abs(mean(draws.map(({ z }) => cumulative(z))) - 0.5) <= 0.45);
  const lagged = sum(r.map((value, row) => (row % s.periods > 0 ? value * r[row - 1] : 0)));
  return {
    coverage: check(
      {
        coverage: held.length / rows.length,
        marketVarianceRatio: ratio(dot(market, market) / dot(money, money), s.noise.length - 1 || 1e-6),
      },
      ({ coverage, marketVarianceRatio }) =>
        warnsIf(
          Math.abs(coverage - 0.9) > Math.max(3 * Math.sqrt(0.09 / rows.length), 0.04) ||
            (noise === 0 && marketVarianceRatio > 1 + Math.max(3 * Math.sqrt(2 / s.periods), 0.5)),
        ),
    ),
    autocorrelation: check({ autocorrelation: ratio(lagged / dot(r, r), 1) }, ({ autocorrelation }) =>
      warnsIf(autocorrelation > Math.max(3 / Math.sqrt(rows.length), 0.2)),
    ),
  };
}

function baselineOf(p: Posterior) {
  /** Within seven sds of 0, a draw of the level may fall either way. */
  function chance(rows: readonly (readonly number[])[]) {
    const totals = rows.map(p.baseline);
    const below = (margin: number) =>
      mean(
        p.draws.map((_, d) =>
          Number(totals.some(({ centres, sds }) => centres[d] + margin * (sds?.[d] ?? 0) < 0)),
        ),
      );
    return within(below(7), below(-7));
  }
  const figures = {
    negativeTotal: chance([p.observed.map(() => 1)]),
    negativePeriod: chance(periodRows(p).filter((_, t) => !p.s.wild.includes(t))),
  };
  // A KPI that is itself negative at times may have a negative baseline.
  if (p.observed.some((money) => money < 0)) return check(figures, () => "pass");
  return check(figures, ({ negativeTotal, negativePeriod }) =>
    negativeTotal > 0.5 ? "fail" : warnsIf(negativeTotal > 0.05 || negativePeriod > 0.5),
  );
}

function convergenceOf({ s, draws }: Posterior, { converged, ...diagnostics }: Diagnostics) {
  const scores = s.media.map((_, c) => {
    const returns = draws.map(({ media }) => media[c].roi);
    const scale = scaleOf(returns);
    return returns.map((roi) => (roi - scale.mean) / scale.sd);
  });
  const lowest = Math.min(
    0,
    ...scores.flatMap((a, c) => scores.slice(c + 1).map((b) => dot(a, b) / a.length)),
  );
  return check({ ...diagnostics, lowestCorrelation: near(lowest, 1e-8) }, () =>
    converged ? warnsIf(lowest < -0.7) : "fail",
  );
}

function priorsOf(p: Posterior) {
  const shares = p.s.media.map(({ name }, c) => {
    const returns = p.draws.map(({ media }) => media[c].roi);
    return [name, priorShareOf(p, c, returns)] as const;
  });
  const channels = shares.filter(([, share]) => share > 0.5).map(([name]) => name);
  return check(Object.fromEntries(shares), () => warnsIf(channels.length > 0), { channels });
}

export const heldOut = ({ s }: Pick<Posterior, "s">) =>
  Math.max(Math.min(Math.round(s.periods / 10), Math.floor(yearOf(s.data) / 4)), 1);

/** Its other figures come from a refit, and have a relation of their own. */
function holdoutOf(p: Posterior) {
  return given((found: Check) => {
    const { error, fittedError, coverage } = figuresOf(found);
    const held = heldOut(p);
    const unlikely =
      !p.fits[0].walk && coverage < 0.9 - 3 * Math.sqrt(0.09 / held) && error >= 1.5 * fittedError;
    if (found.figures.length === 0) return { status: "warn" };
    const periods = found.figures.map(({ name }) => (name === "periods" ? { value: held } : {}));
    return { figures: periods, status: warnsIf(coverage < 0.5 || unlikely || error > 0.25) };
  });
}

/** With `diagnostics` as the fit has them. A check that is not known here is passed over. */
export function checksOf(p: Posterior, diagnostics: Diagnostics) {
  const rows = rowsOf(p);
  const events = p.model.survey?.events;
  const count = (...kinds: string[]) => events?.filter(({ kind }) => kinds.includes(kind)).length;
  const wildShare = p.s.wild.length / p.s.periods;
  const known: Record<string, unknown> = {
    convergence: convergenceOf(p, diagnostics),
    holdout: holdoutOf(p),
    loo: looOf(p, rows),
    ...residualChecks(p, rows),
    baseline: baselineOf(p),
    prior: priorsOf(p),
    ...(events && {
      events: check({ wildShare, steps: count("step"), peaks: count("peak", "holiday") }, () =>
        warnsIf(wildShare > 0.1),
      ),
    }),
  };
  return given((found: readonly Check[]) => {
    const ids = Object.keys(known);
    const missing = ids.filter((id) => !found.some((own) => own.id === id));
    return [...found.map(({ id }) => known[id] ?? {}), ...missing];
  });
}
