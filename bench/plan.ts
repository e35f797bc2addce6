// Planning time, with the frontier's 16 further plans, and the time to solve one draw again.
import type { PlanRequest } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { planBudget, planSolver } from "@mmm/optimizer";
import { type HillMarket, hillResponse } from "./plan/hill-response.ts";

const TARGET_MS = 1000;
const concave = { draws: 2000, power: () => 1 };
const sShaped = { draws: 2000, power: () => 3 };
const wide = { min: 0, max: 5 };

const CASES: [name: string, market: HillMarket, request: PlanRequest][] = [
  ["50 concave", { channels: 50, ...concave }, {}],
  ["50 S-shaped", { channels: 50, ...sShaped }, wide],
  ["50 S-shaped, least budget", { channels: 50, ...sShaped }, { ...wide, target: 9000 }],
  ["50 concave, cautious", { channels: 50, ...concave }, { cautious: 0.1 }],
  ["50 S-shaped, cautious", { channels: 50, ...sShaped }, { ...wide, cautious: 0.1 }],
  ["50 S-shaped, identical", { channels: 50, ...sShaped, variety: 0 }, wide],
  ["50 S-shaped, within 0.1%", { channels: 50, ...sShaped, variety: 0.001 }, wide],
  ["5 concave", { channels: 5, ...concave }, {}],
  ["5 S-shaped", { channels: 5, ...sShaped }, wide],
  ["10 × 200 regions, concave", { channels: 10, regions: 200, ...concave, draws: 200 }, {}],
];

/** Processor time, which a busy machine disturbs less. Planning has one thread, so an idle machine waits no longer. */
function timed<T>(work: () => T): [T, number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

console.log(
  `${"channels".padEnd(28)}${"plan, ms".padStart(10)}${"gap/outcome".padStart(13)}${"a draw, µs".padStart(12)}`,
);
for (const [name, market, request] of CASES) {
  const response = hillResponse(market, createRandom(1));
  const [plan, ms] = timed(() => planBudget(response, request));
  const solver = planSolver(response, plan);
  const solves = Math.ceil(2000 / response.curves.length);
  const solveAll = () => {
    for (let draw = 0; draw < solves; draw++) solver.solve(response.curves, draw);
  };
  solveAll();
  const [, solving] = timed(solveAll);
  const gap = (plan.optimalityGap / plan.outcome.mean).toExponential(0);
  console.log(
    name.padEnd(28) +
      ms.toFixed(0).padStart(10) +
      gap.padStart(13) +
      ((1000 * solving) / solves).toFixed(0).padStart(12),
  );
  if (market.channels === 50 && ms >= TARGET_MS) process.exitCode = 1;
}
console.log(`target: 50 channels in under ${TARGET_MS} ms (processor time of one call, with 2,000 draws)`);
