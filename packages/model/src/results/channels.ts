import {
  type ChannelDraws,
  type ChannelResult,
  type Fit,
  type OrganicResult,
  type ParameterSummary,
  type ShapeResult,
  summarise,
} from "@mmm/core";
import { convergenceOf } from "../sampling/convergence.ts";
import { designOf } from "./fitted.ts";
import { marginalReturns } from "./marginal.ts";

function parameter(draws: Float64Array, chains: number): ParameterSummary {
  const { bulkEss, rhat } = convergenceOf(draws, chains);
  return { ...summarise(draws), ess: bulkEss, rhat };
}

function shapeResult({ decay, half, slope, delay }: ChannelDraws, chains: number): ShapeResult {
  return {
    decay: parameter(decay, chains),
    half: parameter(half, chains),
    ...(slope && { slope: parameter(slope, chains) }),
    ...(delay && { delay: parameter(delay, chains) }),
  };
}

/** What each paid channel returned over all the data, counting no carry-over past the last row. */
export function channelResults(fit: Fit): ChannelResult[] {
  const { chains, channels } = fit.posterior;
  const marginals = marginalReturns(fit);
  return channels.map((channel, c) => {
    const spend = designOf(fit).media[c].total;
    return {
      name: channel.name,
      spend,
      contribution: summarise(channel.roi.map((roi) => roi * spend)),
      roi: parameter(channel.roi, chains),
      marginalRoi: summarise(marginals[c].map((slope) => slope / spend)),
      ...shapeResult(channel, chains),
      ...(fit.spec.kpiUnit === "count" && { costPerUnit: summarise(channel.roi.map((roi) => 1 / roi)) }),
    };
  });
}

export function organicResults(fit: Fit): OrganicResult[] {
  const { chains, channels, organic } = fit.posterior;
  return organic.map((channel, o) => {
    const { total } = designOf(fit).media[channels.length + o];
    const contribution = summarise(channel.roi.map((share) => share * total));
    return { name: channel.name, contribution, ...shapeResult(channel, chains) };
  });
}
