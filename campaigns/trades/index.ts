// Twelve simulators, which a language model wrote without sight of our model or of our own simulated markets.
// They are a test set: changing an assumption or a number in one spoils that.
import { deriveSeed, type Random, randomFrom } from "@mmm/metamorphic";
import { brandBuilding } from "./brand-building.ts";
import type { Business } from "./business.ts";
import { directToConsumer } from "./direct-to-consumer.ts";
import { packagedGoods } from "./packaged-goods.ts";
import { restaurants } from "./restaurants.ts";
import { retail } from "./retail.ts";
import { salesPaced } from "./sales-paced.ts";
import { searchFunnel } from "./search-funnel.ts";
import { subscriptionApp } from "./subscription-app.ts";
import { synergy } from "./synergy.ts";
import { textbook } from "./textbook.ts";
import { travel } from "./travel.ts";
import { tutorial } from "./tutorial.ts";

const TRADES: Readonly<Record<string, (random: Random) => Business>> = {
  "packaged-goods": packagedGoods,
  "direct-to-consumer": directToConsumer,
  retail,
  "search-funnel": searchFunnel,
  textbook,
  "sales-paced": salesPaced,
  "brand-building": brandBuilding,
  synergy,
  "subscription-app": subscriptionApp,
  travel,
  tutorial,
  restaurants,
};

export const trades: readonly string[] = Object.keys(TRADES);

export const simulateTrade = (trade: string, seed: number): Business =>
  TRADES[trade](randomFrom(deriveSeed(seed, trade)));
