import type { Cadence } from "@mmm/core";
import type { Random } from "@mmm/metamorphic";
import { oneOf } from "../draws.ts";
import type { Trait } from "../world.ts";
import { asAssumed } from "./as-assumed.ts";
import { drift, persistentShocks, sharedShocks, step } from "./baseline.ts";
import { jointCampaigns, steadySpend, unevenChannels, unseenPrices } from "./budgets.ts";
import { funnel, nationalBuy } from "./buying.ts";
import { idleFrequency, reachAndFrequency } from "./delivery.ts";
import { outage, shoppingDays, stockOut, weekdays } from "./events.ts";
import {
  changingEffect,
  deadChannel,
  farReturns,
  farSaturation,
  longCarryOver,
  newCreatives,
  seasonalEffects,
  sShapedOrDelayed,
  weakMedia,
} from "./response.ts";
import { alreadyRunning, earlierRows, followsDemand } from "./spend.ts";

export interface Kind {
  readonly name: string;
  readonly trait: Trait;
  /** The only cadence at which the trait shows. */
  readonly cadence?: Cadence;
  /** The trait needs regions, and has this many by default. */
  readonly geos?: number;
}

const unchanged: Trait = (world) => world;

/** Traits apply in this order: those that replace a series come before those that multiply it. */
export const KINDS: readonly Kind[] = [
  { name: "as-assumed", trait: asAssumed },
  { name: "other-shapes", trait: unchanged },
  { name: "already-running", trait: alreadyRunning },
  { name: "earlier-rows", trait: earlierRows },
  { name: "steady-spend", trait: steadySpend },
  { name: "joint-campaigns", trait: jointCampaigns },
  { name: "uneven-channels", trait: unevenChannels },
  { name: "unseen-prices", trait: unseenPrices },
  { name: "weak-media", trait: weakMedia },
  { name: "far-saturation", trait: farSaturation },
  { name: "follows-demand", trait: followsDemand() },
  { name: "national-buy", trait: nationalBuy, geos: 4 },
  { name: "funnel", trait: funnel },
  { name: "persistent-shocks", trait: persistentShocks },
  { name: "drift", trait: drift },
  { name: "step", trait: step },
  { name: "shared-shocks", trait: sharedShocks, geos: 6 },
  { name: "shopping-days", trait: shoppingDays },
  { name: "weekdays", trait: weekdays, cadence: "daily" },
  { name: "s-shaped-or-delayed", trait: sShapedOrDelayed },
  { name: "long-carry-over", trait: longCarryOver },
  { name: "changing-effect", trait: changingEffect },
  { name: "new-creatives", trait: newCreatives },
  { name: "seasonal-effects", trait: seasonalEffects },
  { name: "reach-and-frequency", trait: reachAndFrequency },
  { name: "idle-frequency", trait: idleFrequency },
  { name: "far-returns", trait: farReturns },
  { name: "dead-channel", trait: deadChannel },
  { name: "outage", trait: outage },
  { name: "stock-out", trait: stockOut },
  { name: "mixed", trait: unchanged },
];

export const marketKinds: readonly string[] = KINDS.map(({ name }) => name);

/** `mixed` takes one kind from each list. The lists are its own, so that a new kind changes no earlier market. */
const MIXTURE = [
  ["drift", "step"],
  ["follows-demand"],
  ["shopping-days", "outage"],
  ["s-shaped-or-delayed"],
  ["changing-effect", "seasonal-effects"],
  ["persistent-shocks", "already-running", "long-carry-over"],
];

/** The kinds in a name such as `drift+outage`. */
export function kindsIn(name: string): Kind[] {
  const names = name.split("+").map((part) => part.trim());
  const unknown = names.find((part) => !KINDS.some((kind) => kind.name === part));
  if (unknown !== undefined) {
    throw new RangeError(
      `No kind of market is called "${unknown}". Choose from these, or join some with +: ${marketKinds.join(", ")}.`,
    );
  }
  return KINDS.filter((kind) => names.includes(kind.name));
}

/** `mixed` stands for six kinds, with a weekday pattern in daily data and shared shocks in regional data. */
export function withMixture(kinds: readonly Kind[], cadence: Cadence, geos: number, random: Random): Kind[] {
  const names = kinds.map(({ name }) => name);
  if (names.includes("mixed")) {
    names.push(...MIXTURE.map((choices) => oneOf(random, choices)));
    if (cadence === "daily") names.push("weekdays");
    if (geos > 1) names.push("shared-shocks");
  }
  return KINDS.filter(({ name }) => name !== "mixed" && names.includes(name));
}
