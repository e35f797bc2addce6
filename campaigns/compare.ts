// How often `mmm compare` would call a change of seed a change, if it could not see that the inputs are the same.
// Usage: pnpm campaign compare [MARKETS] [FIRST SEED] [CONFIG, as JSON] [DRAWS]
import { percent } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { marketKinds, simulateMarket } from "@mmm/mt-suite/markets";
import { fitDataset, type NamedFit } from "@mmm/pipeline";
import { compareAccuracy } from "../packages/pipeline/src/compare/accuracy.ts";
import { compareAdvice } from "../packages/pipeline/src/compare/advice.ts";
import { compareReturns } from "../packages/pipeline/src/compare/returns.ts";

const [MARKETS = 20, FIRST = 1] = process.argv.slice(2, 4).map(Number);
const OVERLAY = JSON.parse(process.argv[4] ?? "{}");
const DRAWS = process.argv[5] === undefined ? undefined : Number(process.argv[5]);
const SEEDS = 5;
/** What a comparison of two runs gives to its returns, to its plans, and to accuracy. */
const [ALPHA, FALSE_WIN] = [0.005, 0.05];

const alarms = { returns: 0, plans: 0, accuracy: 0 };
const scores: number[] = [];
let [pairs, unconverged, mostMoved] = [0, 0, 0];
for (let seed = FIRST; seed < FIRST + MARKETS; seed++) {
  const kinds = marketKinds.filter((kind) => kind !== "weekdays");
  const market = simulateMarket({ kind: kinds[seed % kinds.length], seed, channels: 3 + (seed % 6) });
  const config = parseConfig({ ...market.config, ...OVERLAY });
  const dataset = buildDataset(market.rows, config);
  const runs: NamedFit[] = [];
  for (let i = 0; i < SEEDS; i++) {
    const run = {
      name: `seed ${i}`,
      ...(await fitDataset(dataset, config, { seed: SEEDS * seed + i, draws: DRAWS, threads: 0 })),
    };
    for (const earlier of runs) {
      const returns = compareReturns(earlier.fit, run.fit, ALPHA, false);
      const { disagreement, moved, channels } = compareAdvice(earlier, run, ALPHA, false);
      alarms.returns += Number(returns.some(({ changed }) => changed));
      alarms.plans += Number(disagreement.beyondError);
      alarms.accuracy += Number(compareAccuracy(earlier, run, FALSE_WIN, false).better !== undefined);
      scores.push(...returns.map(({ mean }) => mean.change / mean.mcse));
      mostMoved = Math.max(mostMoved, moved / channels.reduce((budget, { current }) => budget + current, 0));
      pairs++;
    }
    unconverged += Number(!run.fit.diagnostics.converged);
    runs.push(run);
  }
  console.error(`After ${pairs} pairs: ${JSON.stringify(alarms)}`);
}

const spread = Math.sqrt(scores.reduce((total, z) => total + z * z, 0) / scores.length);
console.log(
  `${pairs} pairs of ${SEEDS} seeds in each of ${MARKETS} markets; ${unconverged} fits did not converge.`,
);
for (const [name, count] of Object.entries(alarms))
  console.log(`False alarms in ${name}: ${count} (${percent(count / pairs)})`);
console.log(
  `The changes in mean returns, over their errors, have an sd of ${spread.toFixed(2)}, which should be 1.`,
);
console.log(`A seed moved up to ${percent(mostMoved)} of the budget.`);
// At the promised 1%, and with ten pairs sharing five fits, over 4% would be far out in the tail.
if (alarms.returns + alarms.plans > Math.max(0.04 * pairs, SEEDS - 1)) process.exitCode = 1;
