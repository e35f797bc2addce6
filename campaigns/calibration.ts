// Simulation-based calibration: over data simulated from the prior, the truth's rank among the draws is uniform.
// Usage: pnpm campaign calibration [--seed N]
import { parseArgs } from "node:util";
import { deriveSeed } from "@mmm/metamorphic";
import { normalCdf } from "@mmm/numerics";
import { RANKED, ranksOf } from "../packages/mt-suite/src/fit/calibration.ts";
import { operations } from "../packages/reference/src/operations/fit.ts";

/** The chance that the whole campaign fails a correct sampler. */
const FALSE_ALARM = 0.01;
const THINNING = 10;
const SIZES = [
  { name: "national", fits: 1000, geos: 1 },
  { name: "regional", fits: 200, geos: 4 },
];

/** Of Pearson's χ² against equal counts, by the Wilson–Hilferty transform. */
function pValue(counts: readonly number[], fits: number): number {
  const expected = fits / counts.length;
  const degrees = counts.length - 1;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const variance = 2 / (9 * degrees);
  return normalCdf((1 - variance - Math.cbrt(statistic / degrees)) / Math.sqrt(variance));
}

const { values } = parseArgs({ options: { seed: { type: "string", default: "1" } } });
const call = <Output>(_: string, input: unknown) =>
  operations["fit.posterior"](input as never) as Promise<Output>;
const pValues: number[] = [];
for (const { name, fits, geos } of SIZES) {
  const histograms = new Map<string, number[]>();
  for (let i = 0; i < fits; i++) {
    const seed = deriveSeed(Number(values.seed), `${name} ${i}`);
    for (const { name: quantity, rank } of await ranksOf({ periods: 52, geos, maxLag: 8 }, THINNING, {
      call,
      seed,
    })) {
      const counts = histograms.get(quantity) ?? new Array<number>(RANKED + 1).fill(0);
      counts[rank]++;
      histograms.set(quantity, counts);
    }
  }
  console.log(`${fits} ${name} fits of 52 weeks and 2 channels`);
  for (const [quantity, counts] of histograms) {
    pValues.push(pValue(counts, fits));
    console.log(`  ${quantity.padEnd(15)} p = ${pValue(counts, fits).toFixed(3)}  ${counts.join(" ")}`);
  }
}
const [least, bar] = [Math.min(...pValues), FALSE_ALARM / pValues.length];
console.log(`The least of ${pValues.length} p-values is ${least.toFixed(4)}; the bar is ${bar.toFixed(4)}.`);
process.exitCode = least >= bar ? 0 : 1;
