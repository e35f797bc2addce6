import type { Experiment, Information } from "../information.ts";
import type { Cadence } from "../panel.ts";
import { listed, percent, plural } from "../wording.ts";

const PERIOD: Readonly<Record<Cadence, string>> = { daily: "day", weekly: "week", monthly: "month" };
/** The customary power of a test that settles a question. */
const ENOUGH_POWER = 0.8;

export interface NextStep {
  readonly text: string;
  readonly test?: Experiment;
}

function described({ channel, design: { change, share, periods }, power }: Experiment, cadence: Cadence) {
  const action =
    change === -1
      ? `pause ${channel}`
      : `${change < 0 ? "cut" : "raise"} ${channel} by ${percent(Math.abs(change))}`;
  const clear = power > 0.99 ? "over 99%" : percent(power, 0);
  return `${action} in ${percent(share)} of the market for ${plural(periods, PERIOD[cadence])} (power: ${clear})`;
}

/** What to test beside a plan that needs no test first. */
export function optionalTest(information: Information | undefined, cadence: Cadence): NextStep {
  const test = information?.recommended;
  const text = "No test is needed first.";
  return test
    ? { test, text: `${text} One could improve the next plan: ${described(test, cadence)}.` }
    : { text };
}

/** The test of these channels that pays best among those that are likely to be clear, or else the most powerful. */
export function settlingTest(
  channels: readonly string[],
  information: Information | undefined,
  cadence: Cadence,
): NextStep {
  const { recommended, searched = [] } = information ?? {};
  const own = searched.filter(({ channel, se }) => channels.includes(channel) && se !== undefined);
  const test =
    (recommended && channels.includes(recommended.channel) ? recommended : undefined) ??
    own.find(({ power }) => power >= ENOUGH_POWER) ??
    own.toSorted((a, b) => b.power - a.power)[0];
  if (!test)
    return { text: `Test ${listed(channels, 3)} first, with a hold-out or a larger change in spend.` };
  const how = described(test, cadence);
  const vary = `vary the spend on ${test.channel} more, and fit again`;
  if (test === recommended) {
    const weak =
      test.power < ENOUGH_POWER ? " It is worth its cost, though it may not settle the question." : "";
    return { test, text: `Test first: ${how}.${weak}` };
  }
  if (test.power < ENOUGH_POWER) {
    return {
      text: `No test that was tried is likely to settle this. The strongest is to ${how}. Instead, ${vary}.`,
    };
  }
  const dear = ` By the model's own figures it does not clearly pay for itself. A slower way is to ${vary}.`;
  return {
    test,
    text: `The test that would settle it is to ${how}.${test.net.value > 2 * test.net.se ? "" : dear}`,
  };
}
