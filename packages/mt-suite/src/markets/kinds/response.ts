import { dayAt, meanOfDays, YEAR } from "../calendar.ts";
import { between, eitherSign, logBetween, logNormal, oneOf, someOf, spells } from "../draws.ts";
import { concaveCurve, delayedCarryOver, fadingCarryOver, sCurve } from "../shapes.ts";
import { changeChannels, mapGrid, scaleDemand, type Trait, times } from "../world.ts";

/** Each channel has a threshold, or a late peak, or both. The first, which is search, is never late. */
export const sShapedOrDelayed: Trait = (world, random) =>
  changeChannels(world, (channel) => {
    const how = oneOf(random, channel === world.channels[0] ? ["s", "neither"] : ["s", "delayed", "both"]);
    const saturation = sCurve(random, logBetween(random, [0.6, 1.3]));
    const carryOver = delayedCarryOver(random, world.calendar, between(random, [9, 22]));
    return {
      ...((how === "s" || how === "both") && { saturation }),
      ...((how === "delayed" || how === "both") && { carryOver }),
    };
  });

/** Each channel is either far into its diminishing returns, or all but straight. */
export const farSaturation: Trait = (world, random) =>
  changeChannels(world, () => ({
    saturation: concaveCurve(random, logBetween(random, random.uniform() < 0.5 ? [0.2, 0.5] : [2, 8])),
  }));

/** An established brand, whose media bring a small share of revenue. */
export const weakMedia: Trait = (world, random) => ({ ...world, mediaShare: between(random, [0.04, 0.12]) });

/** Half of a brand channel's effect comes after three to eight weeks, and the rest trails on for months. */
export const longCarryOver: Trait = (world, random) =>
  changeChannels(
    world,
    () => ({ carryOver: fadingCarryOver(random, world.calendar, logBetween(random, [21, 56])) }),
    someOf(random, world.channels.slice(1), Math.ceil(world.channels.length / 3)),
  );

/** Creative wears out or targeting improves, over a few months or over the whole table. */
export const changingEffect: Trait = (world, random) => {
  const { calendar, channels } = world;
  const length = dayAt(calendar, 1) - dayAt(calendar, 0);
  return changeChannels(
    world,
    ({ strength }) => {
      const ratio = between(random, [3, 6]) ** eitherSign(random);
      const middle = dayAt(calendar, between(random, [0.3, 0.7]));
      const width = length * between(random, [0.04, 0.25]);
      const path = meanOfDays(calendar, (day) => 1 + (ratio - 1) / (1 + Math.exp((middle - day) / width)));
      return { strength: times(strength, path) };
    },
    someOf(random, channels, Math.ceil(channels.length * between(random, [0.4, 1]))),
  );
};

/** Each creative has its own strength, and wears out until the next replaces it, after half a year to a year and a half. */
export const newCreatives: Trait = (world, random) => {
  const { calendar, channels } = world;
  return changeChannels(
    world,
    ({ strength }) => {
      let launch = calendar.days[0];
      const launches = spells(launch, () => {
        const [value, days] = [launch, Math.round(between(random, [180, 540]))];
        launch += days;
        return { days, value };
      });
      const strengths = new Map<number, number>();
      const wear = between(random, [0.1, 0.6]) / YEAR;
      const path = meanOfDays(calendar, (day) => {
        const since = launches(day);
        const own = strengths.get(since) ?? logNormal(random, 0.5);
        strengths.set(since, own);
        return own * Math.exp(-wear * (day - since));
      });
      return { strength: times(strength, path) };
    },
    someOf(random, channels, Math.ceil(channels.length / 2)),
  );
};

/** A strongly seasonal business, whose advertising is bought, and works, in proportion to demand. */
export const seasonalEffects: Trait = (world, random) => {
  const swing = between(random, [0.3, 0.55]) / Math.max(...world.season.map(Math.abs));
  const season = world.season.map((value) => Math.exp(swing * value));
  const deepened = season.map((value, t) => value / Math.exp(world.season[t]));
  return changeChannels(scaleDemand(world, deepened), ({ spend, strength }) => ({
    spend: times(spend, season),
    strength: times(strength, season),
  }));
};

/** One channel brings nothing, and the others do not make up for it. */
export const deadChannel: Trait = (world, random) => {
  const { channels, mediaShare } = world;
  const left = mediaShare * (1 - 1 / Math.max(channels.length, 2));
  const poorer = { ...world, mediaShare: left / (left + 1 - mediaShare) };
  return changeChannels(poorer, () => ({ roi: 0 }), [oneOf(random, channels)]);
};

/**
 * One channel, or every one, returns 15 to 60, or 0.03 to 0.12. Its spend changes and what it brings does not, so
 * the data shows the return as clearly as it shows any other.
 */
export const farReturns: Trait = (world, random) => {
  const high = random.uniform() < 0.65;
  return changeChannels(
    world,
    (channel) => {
      const roi = logBetween(random, high ? [15, 60] : [0.03, 0.12]);
      return { roi, spend: mapGrid(channel.spend, (spend) => (spend * channel.roi) / roi) };
    },
    high && random.uniform() < 0.4 ? world.channels : [oneOf(random, world.channels)],
  );
};
