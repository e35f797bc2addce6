import { type ChannelResult, listed, percent } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Answer } from "../answer.ts";
import { type Baseline, type Check, type Judgement, type Probe, refitProbe, resultOf } from "../check.ts";
import { effectOf, estimatedEffect } from "../effect.ts";
import { type Problem, unpooled, withPanel, withPriors } from "../problem.ts";
import { largestFirst } from "../series.ts";
import { stakeOf } from "../stake.ts";
import { figure } from "../wording.ts";

/** The planted ROI is the channel's own, or this many of its sds if that is more: enough to be seen. */
const SDS = 4;
/** The prior holds any estimate back a little. Below this share, it outweighs the data. */
const LEAST_FOUND = 0.5;

/** The ROI that is added to a channel, and what that multiplies its return by. */
interface Planting {
  readonly c: number;
  readonly channel: string;
  readonly roi: number;
  readonly factor: number;
}

const factorOf = (plantings: readonly Planting[], name: string) =>
  plantings.find(({ channel }) => channel === name)?.factor ?? 1;

/** How far a channel's total effect is raised: its own part, and the parts that come through the channels that it drives. */
function totalFactor(plantings: readonly Planting[], { name, contribution, drives }: ChannelResult): number {
  if (!drives) return factorOf(plantings, name);
  const parts = [{ name, contribution }, ...drives];
  const raised = parts.map((part) => factorOf(plantings, part.name) * part.contribution.mean);
  return sum(raised) / sum(parts.map((part) => part.contribution.mean));
}

/** Studies are raised with their channels, since they would have measured the planted effect too. */
function plantedIn({ problem, answer, priors }: Baseline, plantings: readonly Planting[]): Problem {
  const { panel, evidence } = problem;
  const kpi = panel.kpi.slice();
  for (const { c, roi } of plantings) {
    const effect = effectOf(problem, c, { ...estimatedEffect(answer.channels[c]), roi });
    for (let row = 0; row < kpi.length; row++) kpi[row] += effect[row];
  }
  return {
    ...withPriors(withPanel(problem, { kpi }), unpooled(problem, priors)),
    evidence: evidence.map((term) => ({
      ...term,
      estimate: term.estimate * totalFactor(plantings, resultOf(answer, term.quantity.channel)),
    })),
  };
}

/** The first answer with the planted effects added: what a refit that found them in full would say. */
async function fullRecovery(baseline: Baseline, plantings: readonly Planting[]): Promise<Answer> {
  const { answer, auditee, problem } = baseline;
  const curves = answer.response.curves.map((curve) => {
    const factor = factorOf(plantings, curve.channel);
    const [values, slopes] = [curve.values, curve.slopes].map((table) =>
      table.map((value) => value * factor),
    );
    return { ...curve, values, slopes };
  });
  const response = { ...answer.response, curves };
  return { ...answer, response, plan: await auditee.plan(response, problem.request) };
}

function probe(baseline: Baseline, plantings: readonly Planting[]): Probe {
  async function judge(refit: Answer): Promise<Judgement> {
    const results = plantings.map(({ c, channel, roi }) => ({
      channel,
      roi,
      share: (resultOf(refit, channel).roi.mean - baseline.answer.channels[c].roi.mean) / roi,
    }));
    const missed = results.filter(({ share }) => share < LEAST_FOUND || share > 1 / LEAST_FOUND);
    const parts = (missed.length > 0 ? missed : results).map(
      ({ channel, roi, share }) => `${percent(share, 0)} of an extra return of ${figure(roi)} in ${channel}`,
    );
    return {
      channels: missed.map(({ channel }) => channel),
      detail: `The refit finds ${listed(parts)}.`,
      figures: results.map(({ channel, share }) => ({ name: "recovered", channel, value: share })),
      stake: stakeOf(refit, await fullRecovery(baseline, plantings)),
    };
  }
  const change = `A known effect planted in ${listed(plantings.map(({ channel }) => channel))}`;
  return refitProbe(baseline, change, () => ({ problem: plantedIn(baseline, plantings) }), judge);
}

export const planted: Check = {
  id: "planted",
  kind: "should",
  claim: "A known effect that is planted in the data is recovered.",
  meaning: "When we added a known effect to it and refitted, the model did not recover that effect.",
  advice:
    "The data would miss much of a far higher return, so the estimate leans on the prior. Vary its spend more, or run an experiment.",
  altersTruth: true,
  probes(baseline) {
    const all = largestFirst([...baseline.answer.channels.entries()], ([, { spend }]) => spend).map(
      ([c, { name, roi }]) => {
        const extra = Math.max(roi.mean, SDS * roi.sd);
        return { c, channel: name, roi: extra, factor: 1 + extra / roi.mean };
      },
    );
    // Two refits serve any number of channels. Each leaves half of them alone, for an effect to be mistaken for.
    const halves = [0, 1].map((side) => all.filter((_, rank) => rank % 2 === side));
    return halves.filter((half) => half.length > 0).map((half) => probe(baseline, half));
  },
};
