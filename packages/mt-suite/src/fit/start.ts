import { atLeast, barringChance, property, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { effect, scaled } from "../model/definition.ts";
import { dataOf, defaultModel, recipes } from "../model/markets.ts";
import type { Model } from "../model/types.ts";
import { refit } from "./posterior.ts";

const [MAX_LAG, CHAINS, DRAWS] = [16, 8, 4];

export const start = property({
  id: "fit.starts-at-the-peak",
  claim:
    "Where a delay's likelihood has a peak at each of many lags, chains start at the highest, before any warm-up.",
  conditions:
    "Spend is independent from week to week, and its effect comes at one lag, with weaker echoes at the middle lag and the last, where a climb might start.",
  basis: "statistical",
  cost: "refit",
  runs: 7,
  mustSucceed: true,
  operations: ["fit.posterior"],
  source: fc.tuple(
    recipes({ ...defaultModel, periods: fc.constant(150), channels: fc.constant(1), geos: fc.constant(1) }),
    fc.constantFrom(12, 4),
  ),
  async check([recipe, delay], trial) {
    const random = randomFrom(trial.seed);
    const plain = dataOf(recipe, random);
    const spend = plain.kpi.map(() => 0.1 + 3 * random.uniform() ** 2);
    const model: Model = {
      data: { ...plain, channels: [{ name: "tv", spend, exposure: spend }] },
      spec: { maxLag: MAX_LAG, seasonality: 0, channels: [{ name: "tv", adstock: "delayed" }] },
    };
    const at = (lag: number, size: number) =>
      effect(scaled(model), 0, { name: "tv", roi: 1, decay: 0.05, half: 1, delay: lag, beta: [size] });
    const [middle, last] = [at(MAX_LAG / 2, 2), at(MAX_LAG, 2)];
    const kpi = at(delay, 4).map((money, t) => 10 + money + middle[t] + last[t] + 0.1 * random.normal());
    const settings = { chains: CHAINS, warmup: 0, draws: DRAWS };
    const { draws } = await refit(trial, { ...model, data: { ...model.data, kpi } }, settings);
    const near = draws.filter(
      ({ media: [own] }, d) => d % DRAWS === 0 && Math.abs((own.delay ?? 0) - delay) < 1,
    );
    return barringChance(atLeast(near.length, CHAINS, { atol: 2 }));
  },
});
