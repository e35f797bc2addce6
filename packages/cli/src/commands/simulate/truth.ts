import type { Fit } from "@mmm/core";
import { channelResults, decompose } from "@mmm/model";

/** The content of truth.json: under each name that analysis.json gives a summary, the true number. */
export function trueValues(truth: Fit) {
  const { baseline, regions, residualSd } = decompose(truth);
  return {
    format: 1,
    seed: truth.seed,
    channels: channelResults(truth).map(({ name, spend, contribution, roi, marginalRoi, decay, half }) => ({
      name,
      spend,
      contribution: contribution.mean,
      roi: roi.mean,
      marginalRoi: marginalRoi.mean,
      decay: decay.mean,
      half: half.mean,
    })),
    baseline: { contribution: baseline.contribution.mean },
    regions: regions.map(({ name, channels }) => ({
      name,
      channels: channels.map(({ name, contribution, roi }) => ({
        name,
        contribution: contribution.mean,
        roi: roi?.mean,
      })),
    })),
    residualSd,
  };
}
