import {
  type Design,
  type Estimate,
  type Experiment,
  type ExperimentRequest,
  type PlannedChannel,
  responseAt,
} from "@mmm/core";
import { mean, sampleVariance } from "@mmm/numerics";
import { defaultDesign, feeOf } from "./designs.ts";
import { studyValue } from "./evsi.ts";
import { limitsOf } from "./plan-problem.ts";
import { detectableEffect, power, relativeError } from "./precision.ts";
import type { Prepared } from "./problem.ts";
import type { Setting } from "./setting.ts";

/** Each cell of results takes two plans to solve. These lose 1% of the value, a quarter of its usual standard error. */
const CELLS = 16;

/** In each draw, the money that the plan adds on a channel to what its observed spend brings. */
function plannedGains({ response, plan }: Setting, channel: string): Float64Array {
  const gains = new Float64Array(response.draws);
  for (const curve of response.curves.filter((each) => each.channel === channel)) {
    const { planned } = limitsOf(plan, curve);
    for (let draw = 0; draw < response.draws; draw++)
      gains[draw] += responseAt(curve, draw, planned) - responseAt(curve, draw, curve.current);
  }
  return gains;
}

/** Prices any design on one channel. Designs that differ only in their share measure the same quantity. */
export function channelPricer(
  setting: Setting,
  problem: Prepared,
  { name: channel, spent, planned }: PlannedChannel,
  request: ExperimentRequest,
): (design: Design) => Experiment {
  const { response, residualSd, noiseOver } = setting;
  const wait = setting.waitFor?.(channel) ?? setting.maxLag;
  const stated = request.channels?.find(({ name }) => name === channel);
  // Where the KPI has no money value, money is worth what the plan would get for it.
  const moneyWorth = setting.kpiUnit === "count" ? Math.max(setting.plan.shadowPrice, 0) : 1;
  const fee = moneyWorth * (feeOf(request, channel) ?? 0);
  if (spent === 0)
    return (design) => ({
      channel,
      design,
      evsi: { value: 0, se: 0 },
      cost: fee,
      net: { value: 0 - fee, se: 0 },
      spendChange: 0,
      expected: { mean: 0, sd: 0 },
      power: 0,
    });

  const perPeriod = spent / response.window.periods;
  const errorOf = (design: Design) => {
    const periods = design.periods + wait;
    const sd = noiseOver ? noiseOver(periods) / Math.sqrt(periods) : residualSd;
    return (sd / perPeriod) * relativeError(design, wait);
  };
  const scale = stated?.se === undefined ? 1 : stated.se / errorOf(defaultDesign(setting.cadence));
  // The change is from observed spend, which the control must keep. So the whole market puts off the plan's move.
  const planProfits = plannedGains(setting, channel).map((gain) => gain - moneyWorth * (planned - spent));

  const measure = ({ change, periods }: Design) => {
    const secants = new Float64Array(setting.secants({ channel, change, periods }));
    const valueAt = studyValue(problem, secants, CELLS);
    const sd = secants.length > 1 ? Math.sqrt(sampleVariance(secants)) : 0;
    /** By the smaller of a share and its complement, which have one standard error. */
    const values = new Map<string, Estimate>();
    return { valueAt, values, secants, expected: { mean: mean(secants), sd }, sorted: secants.toSorted() };
  };
  const measured = new Map<string, ReturnType<typeof measure>>();

  return (design) => {
    const { change, share, periods } = design;
    const key = `${change} ${periods}`;
    const quantity = measured.get(key) ?? measure(design);
    measured.set(key, quantity);
    const { valueAt, values, secants, expected, sorted } = quantity;
    const se = scale * errorOf(design);
    const smaller = Math.min(share, 1 - share).toPrecision(12);
    const evsi = values.get(smaller) ?? valueAt(se);
    values.set(smaller, evsi);
    const length = periods / response.window.periods;
    const spendChange = change * share * length * spent;
    const forgone = secants.map((secant, d) => length * planProfits[d] - spendChange * (secant - moneyWorth));
    const cost = Math.max(mean(forgone), 0) + fee;
    return {
      channel,
      design,
      evsi,
      cost,
      risk: mean(forgone.map((loss) => Math.max(loss, 0))) + fee,
      net: { value: evsi.value - cost, se: evsi.se },
      spendChange,
      expected,
      se,
      power: power(sorted, se),
      detectableEffect: detectableEffect(se),
    };
  };
}
