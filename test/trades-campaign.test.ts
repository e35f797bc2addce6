import { expect, test } from "vitest";
import { publish, trueReturns } from "../campaigns/trades/business.ts";
import { simulateTrade, trades } from "../campaigns/trades/index.ts";

const total = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0);

test.each(trades)(
  "%s replays from a seed, and a true return is what switching the channel off loses",
  (trade) => {
    const business = simulateTrade(trade, 7);
    const { rows, channels } = publish(business);
    expect(publish(simulateTrade(trade, 7)).rows).toEqual(rows);
    expect(publish(simulateTrade(trade, 8)).rows).not.toEqual(rows);

    const truth = trueReturns(business);
    for (const name of channels) {
      const off = [...business.spend[name]].fill(0, -rows.length);
      const rerun = publish({ ...business, spend: { ...business.spend, [name]: off } }).rows;
      const lost = total(rows, "revenue") - total(rerun, "revenue");
      expect(lost).toBeGreaterThan(0);
      // Rounding moves each row's revenue by at most half a cent, in each of the two tables.
      expect(Math.abs(truth[name] * total(rows, name) - lost)).toBeLessThan(0.01 * rows.length);
    }
  },
);
