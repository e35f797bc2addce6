import { periodsIn } from "../calendar.ts";
import { autoregression, between, logBetween } from "../draws.ts";
import { fadingCarryOver } from "../shapes.ts";
import { alwaysOn } from "../spending.ts";
import { changeChannels, type Grid, mapGrid, scaleDemand, type Trait, withTotalOf } from "../world.ts";
import { spentAs } from "./budgets.ts";

/**
 * Demand that is in no column moves sales, and the first channel's spend with them. `confounding` is about the
 * correlation between that demand and the log of the spend.
 */
export const followsDemand =
  (confounding?: number): Trait =>
  (world, random) => {
    const { calendar } = world;
    const demand = autoregression(calendar, between(random, [0.3, 0.9]), random);
    const [sd, drawn] = [between(random, [0.03, 0.07]), between(random, [0.5, 0.95])];
    const share = confounding ?? drawn;
    const follow = ({ spend }: { spend: Grid }) => {
      // The log of always-on spend has an sd near 0.45, which this mixture keeps.
      const moved = mapGrid(spend, (old, t, g) => {
        const { population } = world.regions[g];
        return (
          population * (old / population) ** Math.sqrt(1 - share ** 2) * Math.exp(0.45 * share * demand[t])
        );
      });
      return { spend: withTotalOf(spend, moved, calendar) };
    };
    const sales = demand.map((value) => Math.exp(sd * value));
    return changeChannels(scaleDemand(world, sales), follow, [world.channels[0]]);
  };

/** Every channel ran before the table starts, and the second, which is tv, is always on and slow to fade. */
export const alreadyRunning: Trait = (world, random) => {
  const { calendar } = world;
  return changeChannels(
    { ...world, ranBefore: true },
    (channel) => ({
      ...spentAs(world, channel, alwaysOn(calendar, random)),
      carryOver: fadingCarryOver(random, calendar, logBetween(random, [7, 16])),
    }),
    world.channels.slice(1, 2),
  );
};

/** The same, and the file holds half a year of those earlier rows. */
export const earlierRows: Trait = (world, random) => ({
  ...alreadyRunning(world, random),
  earlierPeriods: periodsIn(0.5, world.calendar.cadence),
});
