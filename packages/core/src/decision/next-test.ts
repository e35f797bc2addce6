import type { DataSummary } from "../analysis.ts";
import type { Experiment, Information } from "../information.ts";
import type { Cadence } from "../panel.ts";
import { listed, percent, plural } from "../wording.ts";

const PERIOD: Readonly<Record<Cadence, string>> = { daily: "day", weekly: "week", monthly: "month" };
/** The customary power of a test that settles a question. */
const ENOUGH_POWER = 0.8;

export type Market = Pick<DataSummary, "cadence" | "geos"> & Partial<Pick<DataSummary, "kpiUnit">>;

export interface NextStep {
  readonly text: string;
  readonly test?: Experiment;
}

function described({ channel, design: { change, share, periods }, power }: Experiment, market: Market) {
  const action =
    change === -1
      ? `pause ${channel}`
      : `${change < 0 ? "cut" : "raise"} ${channel} by ${percent(Math.abs(change))}`;
  const clear = power > 0.99 ? "over 99%" : percent(power, 0);
  return `${action} in ${percent(share)} of the market for ${plural(periods, PERIOD[market.cadence])} (power: ${clear})`;
}

/** What to say, if anything, of the power of a test that is recommended. */
export function powerCaveat({ power }: Experiment): string[] {
  if (power >= ENOUGH_POWER) return [];
  return power < 0.5
    ? ["Its power is low because the return may be near 0, which would be worth knowing too."]
    : ["It is worth its cost, though it may not settle the question."];
}

/** A share of the market is not yet a test that can be run. */
export function regionsFor(test: Experiment | undefined, { geos }: Market): string {
  if (!test) return "";
  return ` \`mmm design\` chooses its regions${geos > 1 ? "" : ", given data by region"}.`;
}

/** What to test beside a plan that needs no test first. */
export function optionalTest(information: Information | undefined, market: Market): NextStep {
  const test = information?.recommended;
  const text = "No test is needed first.";
  if (!test) return { text };
  const offer = `One could improve the next plan: ${described(test, market)}.`;
  return { test, text: [text, offer, ...powerCaveat(test)].join(" ") };
}

/** The test of these channels that pays best among those that are likely to be clear, or else the most powerful. */
export function settlingTest(
  channels: readonly string[],
  information: Information | undefined,
  market: Market,
): NextStep {
  const { recommended, searched = [] } = information ?? {};
  const own = searched.filter(({ channel, se }) => channels.includes(channel) && se !== undefined);
  const test =
    (recommended && channels.includes(recommended.channel) ? recommended : undefined) ??
    own.find(({ power }) => power >= ENOUGH_POWER) ??
    own.toSorted((a, b) => b.power - a.power)[0];
  if (!test)
    return { text: `Test ${listed(channels, 3)} first, with a hold-out or a larger change in spend.` };
  const how = described(test, market);
  const vary = `vary spend far more over time on ${listed(channels, 3)}, and fit again`;
  if (test === recommended) return { test, text: [`Test first: ${how}.`, ...powerCaveat(test)].join(" ") };
  if (test.power < ENOUGH_POWER) {
    return {
      text: `No test that was tried is likely to settle this. The strongest is to ${how}. Instead, ${vary}.`,
    };
  }
  const dear = ` By the model's own figures it does not clearly pay for itself. A slower way is to ${vary}.`;
  const pays = recommended && test.net.value - ((test.risk ?? test.cost) - test.cost) > 2 * test.net.se;
  return { test, text: `The test that would settle it is to ${how}.${pays ? "" : dear}` };
}
