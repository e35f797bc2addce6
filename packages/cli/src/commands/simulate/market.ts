import { InputError } from "@mmm/core";
import { type Market, type MarketRecipe, simulateMarket, trueReturns } from "@mmm/mt-suite/markets";
import { amount } from "../../frame/format.ts";
import type { Simulation } from "./spreadsheet.ts";

function marketOf(recipe: MarketRecipe): Market {
  try {
    return simulateMarket(recipe);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(error.message) : error;
  }
}

/** A market that the model did not generate. No cell needs quotes, since the channels' names have been checked. */
export function fromMarket(recipe: MarketRecipe): Simulation {
  const market = marketOf(recipe);
  const { rows, config, kinds } = market;
  const returns = trueReturns(market);
  const regions = config.geo ? returns[0].regions : [];
  return {
    lines: [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join(",")}\n`),
    config: new Map(Object.entries(config)),
    truth: {
      format: 1,
      seed: recipe.seed ?? 1,
      kinds,
      channels: returns.map(({ regions, ...channel }) => channel),
      regions: regions.map(({ name }, g) => ({
        name,
        channels: returns.map((channel) => {
          const { spend, contribution } = channel.regions[g];
          return { name: channel.name, contribution, roi: contribution / spend };
        }),
      })),
    },
    summary: [
      ["Channel", "Spend", "True ROI", "Marginal ROI", "Saturation", "Carry-over"],
      ...returns.map(({ name, spend, roi, marginalRoi, saturation, carryOver }) => [
        name,
        ...[spend, roi, marginalRoi].map(amount),
        saturation,
        carryOver,
      ]),
    ],
  };
}
