import type { Analysis, Plan, ResponseDraws } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { compareMix } from "@mmm/optimizer";
import type { Analyzed } from "@mmm/pipeline";

export interface Harm {
  /** The keys of analysis.json whose content the defect changed. */
  readonly changed: readonly string[];
  /** How much money the two plans put in different places. */
  readonly moved: number;
  /**
   * What following the defective plan is expected to lose, by the sound fit and after any change in spend.
   * It is absent where the defect changed which channels or regions there are.
   */
  readonly loss?: number;
}

function spends(plan: Plan, { curves }: ResponseDraws): number[] {
  return curves.map(({ channel, geo }) => {
    const channels =
      geo === undefined ? plan.channels : plan.regions.find(({ name }) => name === geo)?.channels;
    return channels?.find(({ name }) => name === channel)?.planned ?? Number.NaN;
  });
}

export function measureHarm({ analysis, response }: Analyzed, defective: Analysis): Harm {
  const keys = Object.keys(analysis) as (keyof Analysis)[];
  const changed = keys.filter((key) => JSON.stringify(analysis[key]) !== JSON.stringify(defective[key]));
  const right = spends(analysis.plan, response);
  const wrong = spends(defective.plan, response);
  const differences = right.map((spend, i) => (wrong[i] || 0) - spend);
  const moved = Math.max(
    sum(differences.map((difference) => Math.max(difference, 0))),
    sum(differences.map((difference) => Math.max(-difference, 0))),
  );
  if (!wrong.every((spend) => spend >= 0)) return { changed, moved };
  const { gain, netGain } = compareMix(response, right, wrong);
  return { changed, moved, loss: (analysis.data.kpiUnit === "money" ? netGain : gain).mean };
}
