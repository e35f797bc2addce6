// The worked example of docs/using/experiments.md, and then the same loop in many markets.
// Usage: pnpm campaign learning-loop [MARKETS]
import { mean } from "@mmm/numerics";
import { learningLoop, type Round } from "./learning-loop/rounds.ts";
import { money, SHOWN_SEED, table } from "./learning-loop/table.ts";

const shown = await learningLoop(SHOWN_SEED);
console.log(`Search's true ROI is ${shown.trueRoi.toFixed(2)}.\n\n${table(shown.rounds)}\n`);

const markets: Round[][] = [];
for (let seed = 1; seed <= Math.max(Number(process.argv[2] ?? 20), 1); seed++)
  markets.push((await learningLoop(seed)).rounds);

const stages = { "at first": 0, "after the advised experiments": -2, "after the hold-out": -1 };
for (const [stage, index] of Object.entries(stages)) {
  const regrets = markets.map((rounds) => (rounds.at(index) as Round).regret);
  const fell = regrets.filter((regret, m) => regret < markets[m][0].regret - 1).length;
  const rose = regrets.filter((regret, m) => regret > markets[m][0].regret + 1).length;
  console.log(
    `Mean true regret ${stage}: ${money(mean(regrets))} (lower in ${fell} markets, higher in ${rose})`,
  );
}
console.log(`Mean EVPI at first: ${money(mean(markets.map(([first]) => first.evpi.value)))}`);
const fits = markets.flat();
console.log(`${fits.filter(({ converged }) => converged).length} of ${fits.length} fits converged.`);
