import {
  type ChannelResult,
  type Fit,
  type OrganicResult,
  type ParameterSummary,
  type ShapeResult,
  summarise,
} from "@mmm/core";
import { designOf } from "../design.ts";
import { totalReturn } from "../funnel/indirect.ts";
import { shapeParameters } from "../media/index.ts";
import { isWave } from "../media/varying.ts";
import { drawsOf, unsplit } from "../parameters.ts";
import { bestFrequencies, frequencyMove, recommendedFrequency } from "../response/frequencies.ts";
import { windowOf } from "../response/window.ts";
import { convergenceOf } from "../sampling/convergence.ts";
import { expectedAttribution } from "./attribution.ts";
import { marginalReturns } from "./marginal.ts";
import { effectChanges, recentReturn } from "./over-time.ts";

function parameter(draws: Float64Array, chains: number): ParameterSummary {
  const { bulkEss, rhat } = convergenceOf(draws, chains);
  return { ...summarise(draws), ess: bulkEss, rhat };
}

function shapeResult(fit: Fit, c: number): ShapeResult {
  const { media, maxLag } = designOf(fit);
  const channel = unsplit(fit.posterior).media[c];
  const summaries = shapeParameters(media[c], maxLag)
    .filter((own) => !isWave(own))
    .map((own) => [own.name, parameter(drawsOf(channel, own), fit.posterior.chains)]);
  return {
    ...Object.fromEntries(summaries),
    ...(media[c].varying && { effectChange: summarise(effectChanges(fit, c)) }),
  };
}

function frequencyResult(fit: Fit, c: number): Pick<ChannelResult, "bestFrequency" | "frequencyMove"> {
  const scale = designOf(fit).media[c].frequency;
  const best = bestFrequencies(fit, c);
  if (!scale || !best) return {};
  const move = frequencyMove(fit, c, recommendedFrequency(fit, c), windowOf(fit.panel));
  return {
    bestFrequency: summarise(best),
    frequencyMove: { lowest: scale.lowest, highest: scale.highest, ...move },
  };
}

/** What each paid channel returned over all the data, counting no carry-over past the last row. */
export function channelResults(fit: Fit): ChannelResult[] {
  const { chains, channels } = fit.posterior;
  const marginals = expectedAttribution(fit)?.marginals ?? marginalReturns(fit);
  return channels.map((channel, c) => {
    const spend = designOf(fit).media[c].total;
    const recentRoi = designOf(fit).media[c].varying && recentReturn(fit, c);
    return {
      name: channel.name,
      spend,
      contribution: summarise(channel.roi.map((roi) => roi * spend)),
      roi: parameter(channel.roi, chains),
      marginalRoi: summarise(marginals[c].map((slope) => slope / spend)),
      ...totalReturn(fit, c),
      ...shapeResult(fit, c),
      ...frequencyResult(fit, c),
      ...(recentRoi && { recentRoi }),
      ...(fit.spec.kpiUnit === "count" && { costPerUnit: summarise(channel.roi.map((roi) => 1 / roi)) }),
    };
  });
}

export function organicResults(fit: Fit): OrganicResult[] {
  const { channels, organic } = fit.posterior;
  return organic.map((channel, o) => {
    const { total } = designOf(fit).media[channels.length + o];
    const contribution = summarise(channel.roi.map((share) => share * total));
    return { name: channel.name, contribution, ...shapeResult(fit, channels.length + o) };
  });
}
