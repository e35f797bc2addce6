import { randomFrom, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";

export const NAMES = [
  "tv",
  "fb",
  "fb_ads",
  "__proto__",
  "constructor",
  "$tensor",
  'télé "1"',
  "検索",
  "a.0",
  "=1+1",
];

/** Doubles that a careless format loses: the extremes, a subnormal, and one that needs 17 digits. */
const AWKWARD = [0, 5e-324, Number.MAX_VALUE, -1e-300, 0.1 + 0.2, 2 ** 53 + 2];

const DATES = {
  daily: ["2024-02-28", "2024-02-29", "2024-03-01"],
  weekly: ["2023-12-25", "2024-01-01", "2024-01-08"],
  monthly: ["2024-01-01", "2024-02-01", "2024-03-01"],
};

export const cadences = fc.constantFrom("weekly", "daily", "monthly");

export const fitRecipes = fc.record({
  cadence: cadences,
  channels: fc.integer({ min: 1, max: 2 }),
  geos: fc.integer({ min: 1, max: 2 }),
  /** A learned slope, a prior and an organic channel. */
  shaped: fc.boolean(),
  calibrated: fc.boolean(),
  /** Chains that never moved, whose R̂ is infinite. */
  stuck: fc.boolean(),
  defective: fc.boolean(),
  seed: seeds(),
});

export type FitRecipe = typeof fitRecipes extends fc.Arbitrary<infer T> ? T : never;
export type Contents = ReturnType<typeof contentsOf>;

/** What a saved fit holds, with arbitrary numbers: saving must not care whether they make sense. */
export function contentsOf({
  cadence,
  channels,
  geos,
  shaped,
  calibrated,
  stuck,
  defective,
  seed,
}: FitRecipe) {
  const random = randomFrom(seed);
  const number = () => (random.below(8) === 0 ? AWKWARD[random.below(AWKWARD.length)] : random.normal());
  const numbers = (length: number) => Array.from({ length }, number);
  const [organic, ...names] = shuffled(NAMES, seed).slice(0, channels + 1);
  const column = () => numbers(3 * geos);
  const draws = (width = 1) => numbers(2 * width);
  const medium = (name: string) => ({
    name,
    roi: draws(),
    decay: draws(),
    half: draws(),
    beta: draws(geos),
    ...(shaped && { slope: draws() }),
  });
  const quantity = { channel: names[0], estimand: "secant", from: 0, to: 1, end: DATES[cadence][1] };
  const fit = {
    panel: {
      dates: DATES[cadence],
      cadence,
      geos: NAMES.slice(2, 2 + geos),
      population: column(),
      kpi: column(),
      kpiValue: column(),
      channels: names.map((name) => ({ name, spend: column(), exposure: column() })),
      organic: shaped ? [{ name: organic, exposure: column() }] : [],
      controls: [{ name: "price", values: column() }],
    },
    spec: {
      maxLag: random.below(3),
      seasonality: 0,
      ...(shaped && { channels: [{ name: names[0], hill: "learned", roi: [0.5, 4] }] }),
    },
    evidence: calibrated ? [{ quantity, estimate: number(), precision: random.uniform() }] : [],
    seed,
    posterior: {
      chains: 2,
      draws: 1,
      channels: names.map(medium),
      organic: shaped ? [medium(organic)] : [],
      sigma: draws(),
      level: draws(geos),
      terms: ["price"],
      gamma: draws(),
      stats: {
        logDensity: draws(),
        acceptance: draws(),
        stepSize: draws(),
        treeDepth: draws(),
        leapfrogs: draws(),
        divergent: draws(),
        energy: draws(),
      },
    },
    diagnostics: {
      converged: !stuck,
      maxRhat: stuck ? Infinity : 1.001,
      minEss: 500,
      minTailEss: 400,
      divergences: 0,
    },
  };
  return {
    fit,
    plan: { budget: 1 + random.uniform(), limits: [{ channel: names[0], max: 2 }] },
    config: { kpi: "sales", channels: Object.fromEntries(names.map((name) => [name, { spend: name }])) },
    defects: defective ? ["store.no-dedup"] : [],
  };
}
