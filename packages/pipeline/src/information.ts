import {
  type ChannelProfile,
  type ExperimentRequest,
  type Fit,
  hasPart,
  type Information,
  listed,
  type Plan,
  type ResponseDraws,
} from "@mmm/core";
import { priceExperiments } from "@mmm/evpi";
import { type ResponseOptions, testNoise } from "@mmm/model";
import { searchSecants } from "./information-secants.ts";
import { aboutPlan } from "./planning.ts";

/** What `planFit` returns, with the noise that an experiment must overcome and the designs to try. */
export interface InformationInput {
  readonly plan: Plan;
  readonly response: ResponseDraws;
  /** The options that `response` was made with, so that experiments refer to the same draws and window. */
  readonly options?: ResponseOptions;
  /** The sd of the whole market's residual per period. */
  readonly residualSd: number;
  /** The fit's `channelProfiles`, whose carry-over says how long a read-out must wait. */
  readonly profiles: readonly ChannelProfile[];
  readonly request?: ExperimentRequest;
}

/** A test's readout waits until this share of the effect has landed. */
const LANDED = 0.95;

function waits(profiles: readonly ChannelProfile[], maxLag: number): (channel: string) => number {
  const lags = new Map<string, number>();
  for (const { name, carryOver } of profiles) {
    let lag = 0;
    for (let landed = carryOver[0].mean; landed < LANDED; landed += carryOver[lag].mean) lag++;
    lags.set(name, lag);
  }
  return (channel) => lags.get(channel) ?? maxLag;
}

/** The value of knowing more before committing to a plan, and the experiments that would buy it. */
export function valueInformation(fit: Fit, input: InformationInput): Information {
  const { plan, response, options, residualSd, profiles, request } = input;
  const { maxLag, kpiUnit } = fit.spec;
  const noiseOver = testNoise(fit);
  const information = priceExperiments(
    {
      response: aboutPlan(response, plan, plan.shadowPrice),
      plan,
      secants: searchSecants(fit, { ...options, draws: response.draws }),
      residualSd,
      maxLag,
      ...(noiseOver && { noiseOver, waitFor: waits(profiles, maxLag) }),
      hedged: hasPart(fit.spec, "demand"),
      kpiUnit,
      regions: fit.panel.geos.length,
      cadence: fit.panel.cadence,
    },
    request,
  );
  const national = fit.panel.channels.flatMap(({ name, national }) => (national ? `"${name}"` : []));
  if (national.length === 0) return information;
  const note = `A test of ${listed(national)} needs a buy that can differ between regions, which a national one cannot.`;
  return { ...information, notes: [...information.notes, note] };
}
