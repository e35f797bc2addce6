// Near its optimum a plan is flat, so much money can move for next to nothing. Plans are judged by their worth.
import {
  type AdviceChange,
  type Fit,
  grouped,
  type Plan,
  type PlanRequest,
  percent,
  periodsPerYear,
  type ResponseDraws,
  responseAt,
} from "@mmm/core";
import { responseDraws } from "@mmm/model";
import { sum } from "@mmm/numerics";
import { planBudget } from "@mmm/optimizer";
import { planningCurves } from "../planning.ts";
import { anyDirection, monteCarloMean, movement } from "./movement.ts";
import { isOneMarket, sharedRows } from "./panels.ts";
import { type NamedFit, NotComparable } from "./run.ts";

/** A disagreement below this share of the plan's gain changes no decision. */
const MATERIAL = 0.01;

/** The later run's request, for the last year that both runs saw. What names a channel or region of one alone is left out. */
function commonRequest(
  first: Fit,
  other: Fit,
  { scenario, ...request }: PlanRequest,
  names: readonly string[],
): PlanRequest {
  const { dates, geos } = sharedRows(first.panel, other.panel);
  if (dates.length === 0)
    throw new NotComparable("The plans are not compared, because the runs share no period.");
  const sameRegions = [first, other].every(({ panel }) => panel.geos.length === geos.length);
  const sameChannels = [first, other].every(({ panel }) => panel.channels.length === names.length);
  const window = request.window ?? {
    start: dates.at(-periodsPerYear(other.panel)) ?? dates[0],
    end: dates.at(-1),
  };
  // One plan's frequencies may mean nothing to the other fit, so both buy as was observed.
  if (sameRegions && sameChannels) return { ...request, window, frequencies: undefined };
  const { min, max, cautious, limits = [], costs = [] } = request;
  const isShared = ({ channel, geo }: { channel: string; geo?: string }) =>
    names.includes(channel) && geo === undefined;
  return { min, max, cautious, window, limits: limits.filter(isShared), costs: costs.filter(isShared) };
}

/** Both runs' curves for the same cells, in one order and with one current mix, so that the limits are the same money. */
function commonCurves(
  first: Fit,
  other: Fit,
  request: PlanRequest,
  names: readonly string[],
): ResponseDraws[] {
  const { response, options } = planningCurves(other, request);
  const earlier = responseDraws(first, options);
  const curves = response.curves.filter(({ channel }) => names.includes(channel));
  const twins = curves.flatMap(
    ({ channel, geo }) => earlier.curves.find((own) => own.channel === channel && own.geo === geo) ?? [],
  );
  if (twins.length < curves.length || !isOneMarket(first.panel, other.panel))
    throw new NotComparable(
      "The plans are not compared, because the runs cover different regions. A return can also differ because the market does.",
    );
  return [
    { ...earlier, curves: twins.map((twin, i) => ({ ...twin, current: curves[i].current })) },
    { ...response, curves },
  ];
}

function spendOf({ curves }: ResponseDraws, plan: Plan): number[] {
  const rowsOf = (geo?: string) => plan.regions.find(({ name }) => name === geo)?.channels ?? plan.channels;
  return curves.map(({ channel, geo }) => rowsOf(geo).find(({ name }) => name === channel)?.planned ?? 0);
}

/** What a switch between two mixes brings in each draw, less the extra spend at `price`. */
function switching(
  { draws, curves }: ResponseDraws,
  [from, to]: readonly number[][],
  price: number,
): Float64Array {
  return new Float64Array(draws).map((_, draw) =>
    sum(
      curves.map(
        (curve, i) =>
          responseAt(curve, draw, to[i]) - responseAt(curve, draw, from[i]) - price * (to[i] - from[i]),
      ),
    ),
  );
}

/** Asks both runs one question, and values each answer under both. Two seeds pass the test with a chance of at most `alpha`. */
export function compareAdvice(
  first: NamedFit,
  other: NamedFit,
  alpha: number,
  sameInput: boolean,
): AdviceChange {
  const fits = [first.fit, other.fit];
  const names = other.fit.panel.channels
    .map(({ name }) => name)
    .filter((name) => first.fit.panel.channels.some((own) => own.name === name));
  const request = commonRequest(first.fit, other.fit, other.plan ?? {}, names);
  const responses = commonCurves(first.fit, other.fit, request, names);
  const plans = responses.map((response) => planBudget(response, request, { frontier: false }));
  const mixes = plans.map((plan, i) => spendOf(responses[i], plan));
  // Where the goal leaves the budget free, spend counts at the return that the last unit of it must bring.
  const price = request.profit ? 1 : (request.marginalRoi ?? plans[1].shadowPrice);
  const [before, after] = responses.map((response, i) =>
    monteCarloMean(switching(response, mixes, price), fits[i].posterior.chains),
  );
  // The switch runs along the very direction in which the two runs' errors differ, so a plain test would be too keen.
  const disagreement = movement(before, after, anyDirection(alpha, mixes[0].length));
  const [was, is] = plans.map(
    ({ gain, budget, channels }) =>
      gain.mean - price * (budget - sum(channels.map(({ current }) => current))),
  );
  const stake = Math.max(Math.abs(was), Math.abs(is), 1e-9 * Math.abs(plans[1].outcome.mean));
  const changed = !sameInput && disagreement.beyondError && Math.abs(disagreement.change) > MATERIAL * stake;
  const steps = mixes[1].map((spend, i) => spend - mixes[0][i]);
  const moved = (sum(steps.map(Math.abs)) + Math.abs(sum(steps))) / 2;

  const verdict = changed
    ? "The advice has changed."
    : disagreement.beyondError && !sameInput
      ? "The advice differs too little to matter."
      : "The advice has not changed by more than Monte Carlo error.";
  const worth =
    `The plans place ${grouped(moved)} differently, ${percent(moved / (plans[1].budget || 1))} of the budget. According to "${other.name}", ` +
    `following the plan of "${first.name}" would give up ${grouped(after.value)} of an expected gain of ${grouped(is)}.`;
  return {
    window: plans[1].window,
    channels: plans[1].channels.map(({ name, current, planned }, c) => ({
      name,
      current,
      planned: [plans[0].channels[c].planned, planned],
    })),
    moved,
    gain: [was, is],
    regret: [0 - before.value, after.value],
    disagreement,
    changed,
    finding: moved > 1e-9 * plans[1].budget ? `${verdict} ${worth}` : "Both runs give the same plan.",
  };
}
