import {
  allOf,
  anchor,
  close,
  identical,
  isTrue,
  pick,
  property,
  seeds,
  shuffled,
  UNIT_ROUNDOFF,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { byId, dense, naturalForm, textbookTau2, weighed } from "./definition.ts";
import {
  anyEvents,
  COORDINATES,
  events,
  type Folded,
  type Log,
  logs,
  observations,
  priors,
  WEIGHT_RANGE,
} from "./events.ts";

const fold = { basis: "theorem", operation: "store.fold", mustSucceed: true } as const;

/** The textbook τ² cancels by up to the range of the weights, over some 64 roundings. */
export const POOLED = { rtol: 64 * WEIGHT_RANGE * UNIT_ROUNDOFF };

/** A bound on the sum of the sizes of the terms in any entry of `Λ` or `η`: |c| ≤ 2, |y| ≤ 4, and the prior's 14. */
const termsIn = (log: Log) => 14 + 8 * sum(weighed(log).counted.map(({ weight, se }) => weight / se ** 2));

const worked = anchor({
  ...fold,
  id: "store.worked-example",
  claim:
    "From a prior precision of 4, studies with s = 0.20 and 0.25 give 29 and then 45, however often they arrive.",
  runs: 30,
  source: fc.record({ version: fc.nat(2), repeats: fc.nat(2) }),
  input({ version, repeats }) {
    const [a, b] = [0.2, 0.25].map((se, i) => ({
      type: "observation",
      id: `${i}`,
      direction: [["roi", 1]],
      estimate: 2,
      se,
    }));
    return {
      prior: { coordinates: ["roi"], mean: [1], precision: [[4]] },
      events: [a, b, ...Array(repeats).fill(a)],
      version,
    };
  },
  expect: (belief: Folded, { version }) =>
    withinRoundoff(
      dense(belief, ["roi"]),
      { precision: [[[4, 29, 45][version]]], information: [[4, 54, 86][version]] },
      { factor: 8 },
    ),
});

const definition = anchor({
  ...fold,
  id: "store.definition",
  claim: "Λ = Λ₀ + Σ w s⁻² c cᵀ and η = Λ₀μ₀ + Σ w s⁻² c y, listed as a sorted upper triangle.",
  source: logs(observations()),
  expect(belief: Folded, log) {
    const expected = naturalForm(log, COORDINATES);
    const cells = belief.precision.map(([row, column]) => row * COORDINATES.length + column);
    return allOf({
      sums: close(dense(belief, COORDINATES), expected, { atol: POOLED.rtol * termsIn(log) }),
      coordinates: identical(
        belief.coordinates,
        COORDINATES.filter((_, i) => expected.precision[i][i] > 0).sort(),
      ),
      order: identical(cells, [...new Set(cells)].sort()),
      triangle: isTrue(
        belief.precision.every(([row, column]) => row <= column),
        "no entry is below the diagonal",
      ),
    });
  },
});

const empty = property({
  id: "store.empty",
  mustSucceed: true,
  claim: "With no prior and no measurement, nothing is known of anything.",
  basis: "theorem",
  operations: ["store.fold", "store.moments"],
  runs: 10,
  source: events(["retraction"], 0),
  async check(log, { call }) {
    const { coordinates, precision, information } = await call<Folded>("store.fold", { events: log });
    return allOf({
      fold: identical([coordinates, precision, information], [[], [], []]),
      moments: identical(await call("store.moments", { events: log }), {
        coordinates: [],
        mean: [],
        covariance: [],
      }),
    });
  },
});

const priorAlone = anchor({
  ...fold,
  id: "store.prior-alone",
  claim: "With no events, Λ is the symmetric part of the prior's precision, and its zeros are not listed.",
  runs: 30,
  source: fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 })),
  input: ([above, below]) => ({
    events: [],
    prior: {
      coordinates: ["y", "x"],
      mean: [0, 0],
      precision: [
        [2, above],
        [below, 3],
      ],
    },
  }),
  expect: ({ precision }: Folded, [above, below]) =>
    identical(
      precision,
      [
        [0, 0, 3],
        [0, 1, (above + below) / 2],
        [1, 1, 2],
      ].filter(([, , value]) => value !== 0),
    ),
});

/** What the reason for leaving an event out must say. */
function hints(id: string, cause: string, { events, asOf }: Log): string[] {
  if (cause === "later") return [`after ${asOf}`];
  if (cause === "excluded") return [cause];
  if (cause === "superseded") {
    const rivals = weighed({ events }).counted.map(
      ({ event }) => `by "${event.id}", which corrects the same`,
    );
    return [...events.flatMap((event) => (event.supersedes === id ? `by "${event.id}"` : [])), ...rivals];
  }
  return events.flatMap(({ target, reason }) => (target === id ? (reason ?? "retracted.") : []));
}

const weights = anchor({
  ...fold,
  id: "store.weights",
  claim:
    "Each measurement is counted with w = credibility · retention^age and its pool's τ², or else is listed with " +
    "the reason. Ages run to `asOf`, by default the later of the data's last date and the newest that counts.",
  source: logs(anyEvents()),
  expect(belief: Folded, log) {
    const { asOf, counted, leftOut } = weighed(log);
    const counting = counted
      .map(({ event }) => event)
      .filter((event) => event.pool && event.estimand !== "validation" && event.credibility !== 0);
    const pools = [...new Set(counting.map(({ pool }) => pool))];
    return allOf({
      asOf: identical(belief.asOf, asOf),
      counted: close(
        belief.counted,
        counted.map(({ event, weight, se }) => ({ id: event.id, weight, se })),
        POOLED,
      ),
      leftOut: identical(
        belief.leftOut.map(({ id, cause }) => ({ id, cause })),
        byId(leftOut),
      ),
      reasons: belief.leftOut.map(({ id, cause, reason }) =>
        isTrue(
          hints(id, cause, log).some((hint) => reason.includes(hint)),
          "the reason names the cause",
          reason,
        ),
      ),
      pools: close(
        belief.pools.map(({ pool, tau2 }) => ({ pool, tau2 })),
        pools.map((pool) => ({ pool, tau2: textbookTau2(counting.filter((event) => event.pool === pool)) })),
        { ...POOLED, atol: POOLED.rtol },
      ),
    });
  },
});

interface Moments {
  readonly coordinates: readonly string[];
  readonly mean: readonly number[];
  readonly covariance: readonly (readonly number[])[];
}

/** The inverse of a 3 × 3 symmetric matrix, by cofactors. */
function inverse(m: readonly (readonly number[])[]): number[][] {
  const at = (i: number, j: number) => pick(pick(m, i), j);
  const cofactors = m.map((row, i) =>
    row.map((_, j) => at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1)),
  );
  const determinant = sum(m[0].map((entry, j) => entry * cofactors[0][j]));
  return cofactors.map((row) => row.map((entry) => entry / determinant));
}

const solved = anchor({
  id: "store.moments",
  claim: "The covariance of any coordinates is their block of Λ⁻¹, and their mean is that part of Λ⁻¹η.",
  basis: "theorem",
  operation: "store.moments",
  mustSucceed: true,
  source: fc.record({
    events: observations(0),
    prior: priors(),
    count: fc.option(fc.nat(3), { nil: undefined }),
    seed: seeds(),
  }),
  input: ({ events, prior, count, seed }): Log & { coordinates?: string[] } => ({
    events,
    prior,
    coordinates: count === undefined ? undefined : shuffled(COORDINATES, seed).slice(0, count),
  }),
  expect(moments: Moments, _, log) {
    const { precision, information } = naturalForm(log, COORDINATES);
    const covariance = inverse(precision);
    const coordinates = log.coordinates ?? COORDINATES.toSorted();
    const at = coordinates.map((name) => COORDINATES.indexOf(name));
    const expected = {
      coordinates,
      mean: at.map((i) => sum(covariance[i].map((entry, j) => entry * information[j]))),
      covariance: at.map((i) => at.map((j) => covariance[i][j])),
    };
    // The prior keeps ‖Λ⁻¹‖ ≤ 1, so κ is at most the size of the terms; cofactors lose κ².
    return close(moments, expected, { atol: POOLED.rtol * termsIn(log) ** 2 });
  },
});

export const anchors = [worked, definition, empty, priorAlone, weights, solved];
