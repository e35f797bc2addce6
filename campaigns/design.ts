// Whether the power that `mmm design` states comes true later, and whether its regions beat random ones.
// Usage: pnpm campaign design [MARKETS] [FIRST SEED] [a pattern for the scenarios' names] [CONFIG...]
// Each config of regional data adds a row, whose markets are samples of its regions.
import { percent } from "@mmm/core";
import { deriveSeed, randomFrom } from "@mmm/metamorphic";
import { MIN_CONTROLS } from "../packages/lift/src/regions.ts";
import { sum } from "../packages/mt-suite/src/arithmetic.ts";
import type { History } from "../packages/mt-suite/src/lift/histories.ts";
import { plant } from "../packages/mt-suite/src/lift/plant.ts";
import { operations } from "../packages/reference/src/operations/lift.ts";
import { SCENARIOS, scenarioOf } from "./design/markets.ts";

const [MARKETS, FIRST_SEED] = [Number(process.argv[2] ?? 16), Number(process.argv[3] ?? 1001)];
const WANTED = new RegExp(process.argv[4] ?? "", "i");
/** The weeks that follow a simulated history. */
const LATER = 52;
/** How many tests are spread over the periods after the history. They overlap, so markets are the unit of error. */
const WINDOWS = 8;
const TARGET = { gap: 0.1, ratio: 0.75 };

type Designed = ReturnType<(typeof operations)["lift.design"]>;
const mean = (values: readonly number[]) => sum(values) / values.length;

/** Runs the design's test in each later window, in the regions that `regions` gives for it. */
function runLater(market: History, design: Designed, regions: () => readonly string[]) {
  const { since, start, end, through } = design.lift;
  const periodOf = (day: string) => market.dates.findLastIndex((date) => date <= day);
  const room = market.dates.length - 1 - periodOf(through);
  return Array.from({ length: WINDOWS }, (_, k) => {
    const later = (date: string) => market.dates[periodOf(date) + Math.round((k * room) / (WINDOWS - 1))];
    const test = [...regions()];
    const dates = { since: later(since), start: later(start), end: later(end), through: later(through) };
    const own = design.regions.filter(({ name }) => test.includes(name));
    const change = design.change * design.periods * sum(own.map(({ spend }) => spend));
    const planted = plant({ ...market, design: { test, ...dates } }, change, design.detectableEffect);
    const { value, low, high } = operations["lift.readOut"](planted).synthetic.roas;
    const error = value - design.detectableEffect;
    // The design's money is spread over the regions' KPI, to state a return as a lift.
    const intensity = Math.abs(change) / sum(own.map(({ kpi }) => kpi));
    return {
      detected: low > 0,
      covered: Math.abs(error) <= high - value,
      margin: value - low,
      error,
      intensity,
    };
  });
}

/** The return that these tests would have detected 80% of the time, were their errors normal. */
function detectable(tests: ReturnType<typeof runLater>, asLift = false): number {
  const unit = ({ intensity }: (typeof tests)[number]) => (asLift ? intensity : 1);
  const squares = mean(tests.map((test) => (unit(test) * test.error) ** 2));
  return mean(tests.map((test) => unit(test) * test.margin)) + 0.8416 * Math.sqrt(squares);
}

function judge(market: History, history: number, seed: number) {
  const early = (values: number[]) => values.slice(0, history);
  const regions = market.regions.map(({ name, kpi, spend }) => ({
    name,
    kpi: early(kpi),
    spend: early(spend),
  }));
  const dates = market.dates.slice(0, history);
  const design = operations["lift.design"]({ ...market, dates, regions, request: { effect: 1 } });
  const random = randomFrom(seed);
  const shuffled = () =>
    design.regions.map((region) => ({ ...region, key: random.uniform() })).sort((a, b) => a.key - b.key);
  const asMany = () =>
    shuffled()
      .slice(0, design.test.length)
      .map(({ name }) => name);
  // The first regions of a random order whose KPI comes nearest to the chosen group's.
  const size = sum(design.regions.filter(({ role }) => role === "test").map(({ kpi }) => kpi));
  const asLarge = () => {
    const order = shuffled();
    const misses = order
      .slice(0, -MIN_CONTROLS)
      .map((_, k) => Math.abs(sum(order.slice(0, k + 1).map(({ kpi }) => kpi)) - size));
    return order.slice(0, misses.indexOf(Math.min(...misses)) + 1).map(({ name }) => name);
  };
  const [own, many, large] = [() => design.test, asMany, asLarge].map((pick) =>
    runLater(market, design, pick),
  );
  return {
    stated: design.power,
    realised: mean(own.map(({ detected }) => Number(detected))),
    covered: mean(own.map(({ covered }) => Number(covered))),
    asMany: detectable(own) / detectable(many),
    asLarge: detectable(own) / detectable(large),
    asLift: detectable(own, true) / detectable(large, true),
    // On average, random regions have the share of the spend that they have of the regions.
    cost: (design.share * design.regions.length) / design.test.length,
  };
}

function row(name: string, results: readonly ReturnType<typeof judge>[]) {
  const of = (key: keyof (typeof results)[number]) => results.map((result) => result[key]);
  const se = (values: number[]) => Math.hypot(...values.map((value) => value - mean(values))) / values.length;
  const logs = (["asMany", "asLarge", "asLift", "cost"] as const).map((key) => of(key).map(Math.log));
  const ratios = logs.map((each) => Math.exp(mean(each)));
  const shown = ratios.map((ratio, k) => `${ratio.toFixed(3)} ± ${(ratio * se(logs[k])).toFixed(3)}`);
  const [stated, realised] = [mean(of("stated")), mean(of("realised"))];
  const cells = [percent(stated, 0), `${percent(realised, 0)} ± ${(100 * se(of("realised"))).toFixed(0)}`];
  console.log(`| ${[name, ...cells, percent(mean(of("covered")), 0), ...shown].join(" | ")} |`);
  return { gap: Math.abs(stated - realised), ratio: Math.max(ratios[0], ratios[1]) };
}

console.log(
  "| Markets | Stated power | Realised | Coverage | Against as many | Against as large | The same, as a lift | Cost, against as many |",
);
console.log("| --- | --- | --- | --- | --- | --- | --- | --- |");
const supplied = await Promise.all(process.argv.slice(5).map(scenarioOf));
const all = [...SCENARIOS.filter(({ name }) => WANTED.test(name)), ...supplied].flatMap(
  ({ name, history, make }) => {
    const results = Array.from({ length: MARKETS }, (_, k) => {
      const seed = deriveSeed(FIRST_SEED + k, name);
      return judge(make(history + LATER, seed), history, deriveSeed(seed, "random regions"));
    });
    if (row(name, results).gap > TARGET.gap) process.exitCode = 1;
    return results;
  },
);
if (row("All", all).ratio > TARGET.ratio) process.exitCode = 1;
console.log(`\n${MARKETS} markets a row. The targets are ${process.exitCode ? "not all " : ""}met.`);
