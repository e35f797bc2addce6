import type { Backtest } from "@mmm/core";
import { identical, property, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { recipes } from "../model/markets.ts";
import { times } from "../sampler/targets.ts";
import { givenOf } from "./histories.ts";

const HORIZON = 3;
/** Both sides run the same chain, so it need not be a good one. */
const options = { horizon: HORIZON, folds: 1, chains: 1, warmup: 15, draws: 10 };

const blind = property({
  id: "review.backtest-blind",
  claim:
    "Nothing of the held-out KPI reaches a backtest's refit: changing it, or adding a study of those dates, moves the scores and no forecast.",
  basis: "theorem",
  cost: "refit",
  operations: ["review.backtest"],
  source: recipes({
    periods: fc.integer({ min: 0, max: 6 }),
    geos: fc.integer({ min: 1, max: 2 }),
    channels: fc.constant(1),
  }),
  async check(recipe, { call }) {
    const given = givenOf({ recipe, cadence: "monthly", offset: 0 }, 1);
    const { dates, kpi, kpiValue, geos } = given.data;
    const origin = dates.length - HORIZON;
    const changed = kpi.map((units, row) => (row % dates.length < origin ? units : 2 * units + 1));
    const quantity = {
      channel: "tv",
      estimand: "secant",
      from: 0,
      to: 1,
      start: dates[0],
      end: dates.at(-1),
    };
    const evidence = [{ quantity, estimate: 5, precision: 100 }];
    const plain = await call<Backtest>("review.backtest", { ...given, options });
    const other = await call<Backtest>("review.backtest", {
      ...given,
      data: { ...given.data, kpi: changed },
      evidence,
      options,
    });
    const forecasts = ({ folds }: Backtest) => folds[0].periods.map(({ date, kpi }) => ({ date, kpi }));
    const observed = (t: number) =>
      sum(geos.map((_, g) => changed[g * dates.length + t] * kpiValue[g * dates.length + t]));
    const actual = times(HORIZON, (t) => observed(origin + t));
    const errorOf = (guess: (t: number) => number) =>
      sum(actual.map((value, t) => Math.abs(value - guess(t)))) / sum(actual.map(Math.abs));
    const bands = forecasts(plain).map(({ kpi }) => kpi);
    return [
      identical(forecasts(other), forecasts(plain)),
      identical(
        forecasts(plain).map(({ date }) => date),
        dates.slice(origin),
      ),
      withinRoundoff(
        [other.error, other.lastYearError, other.coverage],
        [
          errorOf((t) => bands[t].mean),
          errorOf((t) => observed(origin + t - 12)),
          actual.filter((value, t) => value >= bands[t].q05 && value <= bands[t].q95).length / HORIZON,
        ],
        { factor: 100, scale: 1 },
      ),
    ];
  },
});

export const backtests = [blind];
