import { sum } from "@mmm/numerics";
import type { Brief } from "./brief.ts";
import { type Member, spendOf } from "./market.ts";
import { detectableAt, powerAt, type Treatment } from "./power.ts";
import type { Candidate } from "./types.ts";
import type { Trial } from "./windows.ts";

export function treatmentOf(
  group: readonly Member[],
  periods: number,
  change: number,
  brief: Brief,
): Treatment {
  const { before, carryOver } = brief;
  return {
    phases: { start: before, end: before + periods, through: before + periods + carryOver },
    dose: (change * periods * spendOf(group)) / sum(group.map(({ kpi }) => kpi)),
  };
}

/** Every length and change that one group can afford. */
export function candidatesOf(
  group: readonly Member[],
  market: readonly Member[],
  trial: Trial,
  brief: Brief,
) {
  return brief.periods.flatMap((periods) =>
    brief.changes.flatMap((change): Candidate[] => {
      const cost = spendOf(group) * (Math.abs(change) * periods);
      if (cost > brief.maxCost) return [];
      const treatment = treatmentOf(group, periods, change, brief);
      const detectableEffect = detectableAt(trial, treatment, brief.power);
      return [
        {
          test: group.map(({ name }) => name),
          share: spendOf(group) / spendOf(market),
          periods,
          change,
          cost,
          detectableEffect,
          detectableLift: (detectableEffect * Math.abs(treatment.dose)) / periods,
          power: powerAt(trial, treatment, detectableEffect),
        },
      ];
    }),
  );
}

/** At equal cost the shorter comes first, and then a cut: extra spend meets saturation, and so shows less. */
export const byCost = (a: Candidate, b: Candidate) =>
  a.cost - b.cost || a.periods - b.periods || a.change - b.change;

/** A change that is lost in ordinary swings of spend reaches the power at no return, however large. */
export const isSound = ({ power }: Candidate, brief: Brief) => power > brief.power - 0.01;

const within = (candidates: readonly Candidate[], effect: number) =>
  candidates.find(({ detectableEffect }) => detectableEffect <= effect);

/**
 * The cheapest that detects the effect or, if none does, the most sensitive. Sensitivity levels off as a group grows,
 * since it takes in worse regions and leaves fewer controls. So other regions are preferred if they cost less for the
 * same test, and come within a standard error of it.
 */
export function bestOf(candidates: readonly Candidate[], brief: Brief): Candidate {
  const sound = candidates.filter((candidate) => isSound(candidate, brief)).sort(byCost);
  if (sound.length === 0) return candidates.reduce((a, b) => (b.power > a.power ? b : a));
  const best = sound.reduce((a, b) => (b.detectableEffect < a.detectableEffect ? b : a));
  // An sd from n periods has a relative error of 1/√(2n).
  const near = best.detectableEffect * (1 + 1 / Math.sqrt(2 * brief.before));
  const rivals = sound.filter(
    ({ periods, change }) => periods === best.periods && Math.abs(change) === Math.abs(best.change),
  );
  const first = within(sound, brief.effect ?? 0) ?? within(rivals, near) ?? best;
  // A cut and a rise of one size differ only by chance, which must not choose between them.
  return sound.find(({ cost, periods }) => cost === first.cost && periods === first.periods) ?? first;
}
