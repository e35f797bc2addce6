import type { Check, Fit } from "@mmm/core";
import { mediaOf } from "../results/fitted.ts";
import { convergenceOf, MAX_DIVERGENT, MAX_RHAT, MIN_ESS, watched } from "../sampling/convergence.ts";
import { standardised, sum } from "../series.ts";
import { figures, listed, NOTHING_TO_DO } from "./wording.ts";

/** Two returns that trade off this strongly share half their variance. */
const TANGLED = -0.7;

/** The pairs of channels whose sum the data knows far better than their split, and the lowest correlation of all. */
function tangledPairs(fit: Fit): { pairs: string[][]; lowest: number } {
  const media = mediaOf(fit).map(({ name, roi }) => ({ name, z: standardised(roi) }));
  const all = media.flatMap((a, i) =>
    media.slice(i + 1).map((b) => ({
      names: [a.name, b.name],
      correlation: sum(a.z.map((z, draw) => z * b.z[draw])) / a.z.length,
    })),
  );
  return {
    pairs: all.filter(({ correlation }) => correlation < TANGLED).map(({ names }) => names),
    lowest: all.reduce((least, { correlation }) => Math.min(least, correlation), 0),
  };
}

export function convergenceCheck(fit: Fit): Check {
  const { converged, maxRhat, minEss, minTailEss, divergences } = fit.diagnostics;
  const { chains, sigma } = fit.posterior;
  const { pairs, lowest } = tangledPairs(fit);
  const unsettled = mediaOf(fit)
    .filter((channel) =>
      watched(channel).some((draws) => {
        const { rhat, bulkEss } = convergenceOf(draws, chains);
        return rhat > MAX_RHAT || bulkEss < MIN_ESS;
      }),
    )
    .map(({ name }) => name);
  const numbers = `R̂ ${maxRhat.toFixed(3)}, ${Math.floor(minEss)} effective draws, ${divergences} divergent`;
  const where = unsettled.length > 0 ? ` on ${listed(unsettled)}` : "";
  const finding = [
    converged
      ? `The sampler's chains agree (${numbers}), so another run would give the same answer.`
      : `The sampler has not settled${where} (${numbers}), so another run could give another answer.`,
    ...pairs.map(
      (pair) => `The data cannot tell ${listed(pair)} apart: it knows their total far better than its split.`,
    ),
  ];
  const advice = [
    converged
      ? ""
      : "Do not act on these numbers. Fit again without a fixed number of draws, or with a longer warm-up.",
    divergences >= MAX_DIVERGENT * sigma.length
      ? "Switch off model options that the data cannot support."
      : "",
    pairs.length > 0 ? "Merge the channels that move together, or run an experiment on one of them." : "",
  ];
  return {
    id: "convergence",
    title: "Convergence",
    status: !converged ? "fail" : pairs.length > 0 ? "warn" : "pass",
    finding: finding.join(" "),
    advice: advice.filter(Boolean).join(" ") || NOTHING_TO_DO,
    channels: [...new Set([...unsettled, ...pairs.flat()])],
    figures: figures({ maxRhat, minEss, minTailEss, divergences, lowestCorrelation: lowest }),
  };
}
