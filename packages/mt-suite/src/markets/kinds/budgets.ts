import { meanOfDays } from "../calendar.ts";
import { autoregression, between, logBetween, logNormal } from "../draws.ts";
import { flighted, revised } from "../spending.ts";
import { type Channel, changeChannels, mapGrid, type Trait, type World, withTotalOf } from "../world.ts";

/** The channel's budget, spent per head as the national series says. */
export const spentAs = ({ calendar, regions }: World, { spend }: Channel, national: readonly number[]) => ({
  spend: withTotalOf(
    spend,
    mapGrid(spend, (_, t, g) => national[t] * regions[g].population),
    calendar,
  ),
});

/** Every channel has long been on at much the same weight, so the data never shows sales without it. */
export const steadySpend: Trait = (world, random) =>
  changeChannels({ ...world, ranBefore: true }, (channel) => {
    const slow = autoregression(world.calendar, between(random, [0.8, 0.97]), random);
    const pacing = meanOfDays(
      world.calendar,
      revised(world.calendar, random, 7, between(random, [0.05, 0.2])),
    );
    const [sd, leaning] = [between(random, [0.05, 0.25]), between(random, [0, 2])];
    return spentAs(
      world,
      channel,
      pacing.map((pace, t) => pace * Math.exp(sd * slow[t] + leaning * world.season[t])),
    );
  });

/** One calendar of campaigns lifts every channel at once, each from a base of its own. */
export const jointCampaigns: Trait = (world, random) => {
  const campaigns = flighted(world.calendar, random);
  return changeChannels(world, (channel) => {
    const own = meanOfDays(world.calendar, revised(world.calendar, random, 7, between(random, [0.08, 0.25])));
    const base = logBetween(random, [0.05, 1]);
    return spentAs(
      world,
      channel,
      campaigns.map((weight, t) => (base + weight) * own[t]),
    );
  });
};

/** Budgets differ tenfold and returns fivefold, so some channels bring too little to be seen. */
export const unevenChannels: Trait = (world, random) => {
  const level = 1.5 * logNormal(random, 0.6);
  return changeChannels(world, ({ spend }) => {
    const size = logNormal(random, 1);
    return { spend: mapGrid(spend, (money) => size * money), roi: level * logNormal(random, 0.8) };
  });
};

/** The price of an impression swings from week to week, and the table has only the spend. */
export const unseenPrices: Trait = (world, random) =>
  changeChannels(world, ({ delivery }) => {
    const swings = autoregression(world.calendar, between(random, [0, 0.8]), random);
    const sd = between(random, [0.1, 0.3]);
    return delivery ? {} : { cost: swings.map((swing) => 0.01 * Math.exp(sd * swing)), uncounted: true };
  });
