// Simulation-based calibration: over data simulated from the prior, the truth's rank among the draws is uniform.
// Usage: pnpm campaign calibration [basic|robust|PART...] [--seed N] [--fits N]
import { parseArgs } from "node:util";
import type { ModelPart } from "@mmm/core";
import { deriveSeed } from "@mmm/metamorphic";
import { normalCdf } from "@mmm/numerics";
import { sum } from "../packages/mt-suite/src/arithmetic.ts";
import { RANKED, ranksOf } from "../packages/mt-suite/src/fit/calibration.ts";
import { robustRanksOf } from "../packages/mt-suite/src/robust/calibration.ts";
import { PARTS } from "../packages/mt-suite/src/robust/types.ts";
import { operations } from "../packages/reference/src/operations/fit.ts";

/** The chance that the whole campaign fails a correct sampler. */
const FALSE_ALARM = 0.01;
const THINNING = { basic: 10, robust: 8 };

interface Batch {
  readonly model: string;
  readonly name: string;
  readonly fits: number;
  /** Fewer fits get fewer bins of ranks. */
  readonly bins: number;
  fit(seed: number, i: number): Promise<{ ranks: { name: string; rank: number }[]; floored?: boolean }>;
}

const call = <Output>(_: string, input: unknown) =>
  operations["fit.posterior"](input as never) as Promise<Output>;

const basic = (name: string, fits: number, geos: number): Batch => ({
  model: "basic",
  name,
  fits,
  bins: RANKED + 1,
  fit: async (seed) => ({
    ranks: await ranksOf({ periods: 52, geos, maxLag: 8 }, THINNING.basic, { call, seed }),
  }),
});

/** Its fits take each number of regions in turn. */
const robust = (
  model: string,
  name: string,
  parts: readonly ModelPart[],
  fits: number,
  geos: number[],
): Batch => ({
  model,
  name,
  fits,
  bins: 5,
  fit: (seed, i) => robustRanksOf({ parts, geos: geos[i % geos.length] }, THINNING.robust, { call, seed }),
});

const BATCHES = [
  basic("national", 1000, 1),
  basic("regional", 200, 4),
  ...PARTS.map((part) => robust(part, "national and regional", [part], 150, [1, 3])),
  robust("robust", "national", PARTS, 150, [1]),
  robust("robust", "regional", PARTS, 150, [3]),
];

/** Of Pearson's χ² against equal counts, by the Wilson–Hilferty transform. */
function pValue(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  const degrees = counts.length - 1;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const variance = 2 / (9 * degrees);
  return normalCdf((1 - variance - Math.cbrt(statistic / degrees)) / Math.sqrt(variance));
}

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, fits: { type: "string" } },
  allowPositionals: true,
});
const unknown = positionals.find((word) => !BATCHES.some(({ model }) => model === word));
if (unknown) throw new Error(`"${unknown}" is not basic, robust or a part: ${PARTS.join(", ")}.`);
const pValues: number[] = [];
for (const { model, name, bins, fit, ...batch } of BATCHES) {
  if (positionals.length > 0 && !positionals.includes(model)) continue;
  const fits = Number(values.fits ?? batch.fits);
  const histograms = new Map<string, number[]>();
  let bound = 0;
  for (let i = 0; i < fits; i++) {
    const label = model === "basic" ? name : `${model} ${name}`;
    const { ranks, floored } = await fit(deriveSeed(Number(values.seed), `${label} ${i}`), i);
    if (floored) bound++;
    for (const { name: quantity, rank } of ranks) {
      const counts = histograms.get(quantity) ?? new Array<number>(bins).fill(0);
      counts[Math.floor((rank * bins) / (RANKED + 1))]++;
      histograms.set(quantity, counts);
    }
  }
  console.log(
    `${model}: ${fits} ${name} fits of 2 channels${bound > 0 ? `. The floor bound in ${bound}` : ""}`,
  );
  for (const [quantity, counts] of histograms) {
    pValues.push(pValue(counts));
    console.log(`  ${quantity.padEnd(17)} p = ${pValue(counts).toFixed(4)}  ${counts.join(" ")}`);
  }
}
const [least, bar] = [Math.min(...pValues), FALSE_ALARM / pValues.length];
console.log(
  `The least of ${pValues.length} p-values is ${least.toPrecision(2)}; the bar is ${bar.toPrecision(2)}.`,
);
process.exitCode = least >= bar ? 0 : 1;
