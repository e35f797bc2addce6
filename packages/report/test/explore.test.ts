// What the sliders compute from the page's own data, for plans that the browser tests do not make.
import { compareMix, planBudget } from "@mmm/optimizer";
import { expect, test } from "vitest";
import { renderReport } from "../src/index.ts";
import { bestMix, mixOf, outlook, withSpend } from "../src/page/explore.ts";
import { unpackResponse } from "../src/page/unpack.ts";
import { madeUp } from "./made-up.ts";

/** Two channels in two regions, with knots far past any that the sliders need. */
function regional() {
  const knots = Float64Array.from({ length: 12 }, (_, k) => 20 * k * k);
  const curves = ["tv", "search"].flatMap((channel, c) =>
    ["north", "south"].map((geo, g) => {
      const table = (at) =>
        Float64Array.from({ length: 40 * 12 }, (_, i) => {
          const draw = Math.floor(i / 12);
          return (
            (300 + 200 * g + 90 * Math.sin(draw + c)) *
            at(knots[i % 12], 150 + 100 * c + 40 * Math.cos(3 * draw))
          );
        });
      const [values, slopes] = [
        table((s, half) => s / (s + half)),
        table((s, half) => half / (s + half) ** 2),
      ];
      return { channel, geo, current: 50 + 100 * g + 20 * c, observedMax: 200, knots, values, slopes };
    }),
  );
  return { ...madeUp().response, draws: 40, curves };
}

async function embedded(response, request) {
  const plan = planBudget(response, request);
  const page = await renderReport({ analysis: { ...madeUp().analysis, plan }, response, request });
  const data = JSON.parse(/id="planner-data">(.*?)<\/script>/.exec(page)[1]);
  return { plan, data, carried: unpackResponse(data.response) };
}

test.each([
  ["by region", {}],
  ["for the most profit", { profit: true, max: 3 }],
  ["with limits in money", { limits: [{ channel: "tv", maxSpend: 260 }] }],
])("a plan %s is found again at both ends of the frontier", async (_, request) => {
  const response = regional();
  const { plan, data, carried } = await embedded(response, request);
  expect(carried.curves[0].knots.length).toBeLessThan(12);
  for (const { budget } of [plan.frontier[0], plan.frontier.at(-1)]) {
    const exact = mixOf(response, planBudget(response, { ...request, profit: undefined, budget }));
    const { spend } = bestMix(carried, data.request, budget);
    // A flat optimum keeps about half of the digits of the mean curves.
    for (const [i, amount] of spend.entries())
      expect(Math.abs(amount - exact.spend[i])).toBeLessThan(1e-7 * budget);
  }
});

test("a channel's slider shares its spend among regions as today", async () => {
  const response = regional();
  const { data, carried } = await embedded(response, {});
  const mix = withSpend(carried, data.recommended, "tv", 400);
  expect(mix.spend).toEqual([100, 300, ...data.recommended.spend.slice(2)]);
  const { result, channels } = outlook(carried, mix, ["tv"]);
  expect(channels).toEqual([{ spend: 400, today: 200, untried: true }]);
  expect(result.gain.mean).toBeCloseTo(compareMix(response, mix.spend, mix.current).gain.mean, 9);
});
