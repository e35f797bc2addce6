// How often the 90% intervals of `mmm lift` hold the true return.
// Usage: pnpm campaign lift [EXPERIMENTS] [a pattern for the scenarios' names]
import { deriveSeed, randomFrom } from "@mmm/metamorphic";
import { type Market, simulate } from "../packages/mt-suite/src/lift/market.ts";
import { operations } from "../packages/reference/src/operations/lift.ts";

const EXPERIMENTS = Number(process.argv[2] ?? 1000);
const WANTED = new RegExp(process.argv[3] ?? "", "i");
const [LEAST, MOST] = [0.85, 0.95];

const USUAL: Market = {
  tested: 4,
  controls: 16,
  before: 52,
  during: 8,
  after: 1,
  roas: 2,
  multiple: 0,
  noise: 0.03,
  persistence: 0.5,
  diversity: 0.2,
  spendNoise: 0.1,
  late: 0.3,
};

/** A design of its own for each experiment, with 20 to 50 regions. */
function mixed(seed: number): Partial<Market> {
  const { below, uniform } = randomFrom(seed);
  const [regions, tested] = [20 + below(31), 1 + below(8)];
  return {
    tested,
    controls: regions - tested,
    before: 26 + below(53),
    during: 4 + below(9),
    roas: 4 * uniform(),
    multiple: [0, 0.5, 2][below(3)],
    noise: 0.01 + 0.04 * uniform(),
    persistence: 0.8 * uniform(),
    diversity: 0.4 * uniform(),
  };
}

const SCENARIOS: [name: string, change: (seed: number) => Partial<Market>][] = [
  ["Mixed designs, 20 to 50 regions", mixed],
  ["4 of 20 regions held out", () => ({})],
  ["1 of 20", () => ({ tested: 1, controls: 19 })],
  ["10 of 20", () => ({ tested: 10, controls: 10 })],
  ["Spend doubled", () => ({ multiple: 2 })],
  ["No effect", () => ({ roas: 0 })],
  ["12 periods before the test", () => ({ before: 12, during: 4 })],
  ["Sizes that differ a hundredfold", () => ({ spread: 1.2 })],
  ["Heavy-tailed noise", () => ({ heavyTails: true })],
  ["Noise that is a random walk", () => ({ persistence: 1 })],
  ["Unlike seasons and trends", () => ({ diversity: 0.6 })],
];

const percent = (count: number) => `${((100 * count) / EXPERIMENTS).toFixed(1)}%`;

console.log(
  "| Scenario | Coverage, DiD | Coverage, synthetic | RMS error, DiD | RMS error, synthetic | A check fails |",
);
console.log("| --- | --- | --- | --- | --- | --- |");
for (const [name, change] of SCENARIOS.filter(([name]) => WANTED.test(name))) {
  const tallies = (["did", "synthetic"] as const).map((method) => ({ method, covered: 0, squares: 0 }));
  let failed = 0;
  for (let run = 0; run < EXPERIMENTS; run++) {
    const seed = deriveSeed(run, name);
    const market = { ...USUAL, ...change(deriveSeed(seed, "design")) };
    const readout = operations["lift.readOut"](simulate(market, seed));
    for (const tally of tallies) {
      const { value, low, high } = readout[tally.method].roas;
      tally.covered += Number(low <= market.roas && market.roas <= high);
      tally.squares += (value - market.roas) ** 2;
    }
    failed += Number(readout.synthetic.checks.some(({ status }) => status === "fail"));
  }
  const errors = tallies.map(({ squares }) => Math.sqrt(squares / EXPERIMENTS).toFixed(2));
  console.log(
    `| ${[name, ...tallies.map(({ covered }) => percent(covered)), ...errors, percent(failed)].join(" | ")} |`,
  );
  if (tallies.some(({ covered }) => covered < LEAST * EXPERIMENTS || covered > MOST * EXPERIMENTS))
    process.exitCode = 1;
}
console.log(
  `\n${EXPERIMENTS} experiments a row. ${process.exitCode ? "Not every" : "Every"} coverage is within 85 to 95%.`,
);
