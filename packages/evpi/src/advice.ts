import {
  type Cadence,
  type Experiment,
  type ExperimentRequest,
  type Information,
  percent,
  plural,
  powerCaveat,
} from "@mmm/core";
import { isWeak } from "./precision.ts";
import type { Setting } from "./setting.ts";

const PERIOD: Readonly<Record<Cadence, string>> = { daily: "day", weekly: "week", monthly: "month" };

const asGiven = (share: number) => percent(share, 2).replace(/\.?0+%/, "%");

/** A gain below this share of the plan's money may be the optimiser's rounding. */
const NEGLIGIBLE = 1e-9;
/** No test is free of trouble, whatever its fee, so it must add this share of the plan's money. */
const MATERIAL = 1e-4;
/** A hedged posterior doubts even a sound market, and gives many a test there a small value that it does not have. */
const HEDGED = 1e-3;

const powerOf = ({ power }: Experiment) => (power > 0.99 ? "over 99%" : percent(power, 0));

function instruction(test: Experiment, { cadence, regions = 1 }: Setting): string {
  const { channel, design } = test;
  const { change, share, periods } = design;
  const action =
    change === -1
      ? `Pause ${channel}`
      : `${change < 0 ? "Cut" : "Raise"} spend on ${channel} by ${asGiven(Math.abs(change))}`;
  return [
    `${action} in ${asGiven(share)} of the market for ${plural(periods, PERIOD[cadence])} (power: ${powerOf(test)}).`,
    ...powerCaveat(test),
    ...(regions > 1 ? ["`mmm design` chooses its regions."] : []),
  ].join(" ");
}

/**
 * Whether a test is worth running. A large change in spend that breaks even on average has no cost, yet is a bet far
 * larger than what it teaches, and one that is lost wherever the model errs. So its value must cover its risk.
 */
export function isAdvisable(test: Experiment, { hedged, plan }: Setting): boolean {
  const { evsi, risk = Infinity } = test;
  const margin = Math.max(2 * evsi.se, (hedged ? HEDGED : MATERIAL) * plan.outcome.mean);
  return !isWeak(test) && evsi.value - risk > margin;
}

/** The first of `searched` that is advisable, and what to do, in words. */
export function advise(
  searched: readonly Experiment[],
  setting: Setting,
): Pick<Information, "recommended" | "advice"> {
  const money = setting.plan.outcome.mean;
  const paying = searched.filter(({ net }) => net.value > 2 * net.se + NEGLIGIBLE * money);
  if (paying.length === 0)
    return { advice: "No experiment pays: none of those tried is clearly worth more than it costs." };
  const material = paying.filter(({ net }) => net.value > MATERIAL * money);
  if (material.length === 0)
    return {
      advice: `No experiment pays enough to matter: the best would add under ${asGiven(MATERIAL)} to the plan's return.`,
    };
  const recommended = material.find((test) => isAdvisable(test, setting));
  if (recommended) return { recommended, advice: instruction(recommended, setting) };
  if (!material.every(isWeak))
    return {
      advice:
        "No experiment is advised: those that would pay on average put more at risk than they are clearly worth.",
    };
  const [strongest] = material.toSorted((a, b) => b.power - a.power);
  return {
    advice: `No experiment is advised: those that would pay are too weak to give a clear result (power: ${powerOf(strongest)} at best).`,
  };
}

/** What a reader must know to trust the figures. */
export function assumptions(
  { plan, kpiUnit, noiseOver, hedged }: Setting,
  request: ExperimentRequest,
): string[] {
  const stated = (request.channels ?? []).filter(({ se }) => se !== undefined).map(({ name }) => name);
  const dark = plan.channels.filter(({ spent }) => spent === 0).map(({ name }) => name);
  const notes: [applies: boolean, note: string][] = [
    [
      true,
      "Values are gains over one planning window, under the plan's budget and limits, if the model is right. " +
        "They leave out later plans, and what a test is worth as a check on the model. " +
        "The rest of the market keeps the channel's usual spend during a test, so its cost includes putting off the plan's move there.",
    ],
    [
      hedged === true,
      `The model keeps some doubt about unseen demand even where there is none, so a test is advised only if its value passes its risk by ${asGiven(HEDGED)} of the plan's return.`,
    ],
    [
      stated.length < plan.channels.length,
      `Precision is estimated from the model's residuals, ${noiseOver ? "with the persistence that they show" : "taking noise to be independent across regions and periods"}. ` +
        "State the standard error of a past test if you have one.",
    ],
    [
      request.fee === undefined,
      "No general fee was stated. Give `experiments.fee` to count what a test costs in staff time or to a vendor.",
    ],
    [
      stated.length > 0,
      `Precision is scaled from the standard error that you stated for: ${stated.join(", ")}.`,
    ],
    [
      dark.length > 0,
      `No spend in the window to change, so no experiment was priced for: ${dark.join(", ")}.`,
    ],
    [
      kpiUnit === "count",
      "Costs are in KPI units: money counts for what the plan's last unit of budget brings.",
    ],
    [
      plan.goal !== "budget" || plan.cautious !== undefined,
      "Information is valued for a planner who wants the most expected return from this plan's total budget.",
    ],
  ];
  return notes.filter(([applies]) => applies).map(([, note]) => note);
}
