import { planBudget } from "@mmm/optimizer";
import { expect, test } from "vitest";
import { advise, assumptions } from "../src/advice.ts";
import { checkExperiments, priceExperiments } from "../src/index.ts";

const DRAWS = 400;

/** Two straight curves on a spend of 1,000 each. Radio returns `usual`, and tv that plus or minus `doubt`. */
function price(request, { usual = 1, doubt = 0.5 } = {}) {
  const returns = {
    tv: Array.from({ length: DRAWS }, (_, i) => usual + (i % 2 ? doubt : -doubt)),
    radio: new Array(DRAWS).fill(usual),
  };
  const curves = Object.entries(returns).map(([channel, rois]) => ({
    channel,
    current: 1000,
    observedMax: 2000,
    knots: new Float64Array([0, 2000]),
    values: new Float64Array(rois.flatMap((roi) => [0, 2000 * roi])),
    slopes: new Float64Array(rois.flatMap((roi) => [roi, roi])),
  }));
  const response = { draws: DRAWS, window: { start: "2024-01-01", end: "2024-12-29", periods: 52 }, curves };
  const plan = planBudget(response, {}, { frontier: false });
  const secants = ({ channel }) => returns[channel];
  return priceExperiments(
    { response, plan, secants, residualSd: 1e-30, maxLag: 8, cadence: "weekly" },
    request,
  );
}

const designs = { changes: [-1], shares: [0.2], periods: [8] };

test("a test that settles which channel is better is worth the whole EVPI, and is advised", () => {
  const { evpi, experiments, advice } = price({ designs });
  // Knowing moves 300 towards the better channel, for 0.5 more on each unit.
  expect(evpi.value).toBeCloseTo(150, 9);
  expect(experiments.map(({ evsi }) => evsi.value)).toEqual([expect.closeTo(150, 9), 0]);
  expect(advice).toBe("Pause tv in 20% of the market for 8 weeks (power: over 99%).");
});

test("no experiment pays once its fee passes its value", () => {
  // Half of the time, the pause loses 0.5 on each unit by which 8 weeks' spend, at 800 a year, is short of the plan's 1,300.
  const risk = (0.5 * 0.5 * (1300 - 800) * 8) / 52;
  expect(price({ designs, fee: 149 - risk }).recommended.risk).toBeCloseTo(149, 9);
  expect(price({ designs, fee: 151 - risk }).advice).toMatch(/put more at risk/);
  const dear = price({ designs, fee: 151 });
  expect(dear.advice).toMatch(/^No experiment pays:/);
  expect(dear).not.toHaveProperty("recommended");
});

test("a trifling gain is not advised, even where the test is free", () => {
  // It is worth 0.15, on a plan that returns 2,000.
  const slight = { doubt: 0.0005 };
  expect(price({ designs }, slight).advice).toMatch(/^No experiment pays enough to matter/);
  expect(price({ designs, fee: 0 }, slight)).not.toHaveProperty("recommended");
});

test("with no request, 80 designs are tried on each channel, and a repeated value is tried once", () => {
  expect(price(undefined).searched).toHaveLength(160);
  expect(price({ designs: { ...designs, shares: [0.2, 0.2] } }).searched).toHaveLength(2);
});

test("a request may reach each limit, and all of its problems are reported at once", () => {
  const periods = Array.from({ length: 225 }, (_, k) => 10_000 - k);
  expect(() => checkExperiments({ designs: { changes: [-1, 4], shares: [0.5], periods } }, [])).not.toThrow();
  expect(() => checkExperiments({ fee: -1, designs: { shares: [2] } }, [])).toThrow(/fee.*\n.*shares/);
});

test("the longest lists that release 0.1.0 took beside the defaults are still taken", () => {
  const list = (length) => Array.from({ length }, (_, k) => k + 1);
  for (const designs of [
    { periods: list(16) },
    { changes: list(22).map((k) => k / 10) },
    { shares: list(16).map((k) => k / 20) },
    { changes: [-1], periods: list(66) },
  ])
    expect(() => checkExperiments({ designs }, [])).not.toThrow();
});

test("a list that is far too long is refused without a message for each entry", () => {
  const shares = Array.from({ length: 1000 }, (_, k) => 2 + k);
  expect(() => checkExperiments({ designs: { shares } }, [])).toThrow(
    expect.objectContaining({ problems: expect.objectContaining({ length: 451 }) }),
  );
});

test("power is averaged over the effect's quantiles, in whatever order the draws come", () => {
  // Half of the draws are 0, where a test is significant 5% of the time, and it cannot miss the rest.
  expect(price({ designs }, { doubt: 1 }).experiments[0].power).toBeCloseTo(0.525, 9);
});

test("a gain must pass each bar, and not only reach it", () => {
  const setting = { plan: { outcome: { mean: 1 } }, cadence: "weekly" };
  const adviceAt = (value) => advise([{ channel: "tv", net: { value, se: 0 } }], setting).advice;
  expect([1e-9, 1e-4].map(adviceAt)).toEqual([
    expect.stringMatching(/^No experiment pays:/),
    expect.stringMatching(/^No experiment pays enough/),
  ]);
});

test("the notes list every channel that has no spend", () => {
  const channels = ["tv", "radio"].map((name) => ({ name, spent: 0 }));
  expect(assumptions({ plan: { channels } }, {})).toContainEqual(expect.stringContaining("for: tv, radio."));
});
