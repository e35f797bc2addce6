// Regions that are picked for having been quiet were partly lucky. Cross-validating the search says how much.
import { mean, sum } from "@mmm/numerics";
import { contrast, foldStarts } from "../contrast.ts";
import { noiseOf } from "../placebos.ts";
import type { RegionalData } from "../types.ts";
import { WEIGH } from "../weights.ts";
import type { Brief } from "./brief.ts";
import type { Member } from "./market.ts";
import { regionSearch, type TestGroup } from "./search.ts";
import type { Rehearsal } from "./types.ts";
import { armsAt } from "./windows.ts";

export function rehearse(
  data: RegionalData,
  market: readonly Member[],
  groups: readonly TestGroup[],
  brief: Brief,
): Rehearsal[] {
  const { before, method, effect } = brief;
  const quarters = foldStarts(before).map((from, k, starts): [number, number] => [
    from,
    starts[k + 1] ?? before,
  ]);
  return quarters.flatMap((unseen, k) => {
    const search = regionSearch(market, brief, unseen);
    return groups.map(({ limit }) => {
      const test = search(limit).members.map(({ name }) => name);
      const { group, controls } = armsAt(data, test, brief, data.dates.length, 0);
      const { kpi, spend } = contrast(group, controls, before, WEIGH[method]).heldOut;
      const errors = quarters.map((own) =>
        noiseOf({ heldOut: { kpi: kpi.subarray(...own), spend: spend.subarray(...own) } }, effect),
      );
      return { quarter: k + 1, test, errors };
    });
  });
}

/**
 * How many times noisier regions are in periods that did not choose them than in those that did. Each quarter serves as
 * both, so one that is noisy everywhere cancels, and regions that were not chosen at all come to exactly 1.
 */
export function optimismOf(rehearsals: readonly Rehearsal[]): number {
  const unseen = mean(
    rehearsals.map(
      ({ quarter, errors }) => errors[quarter - 1] ** 2 / sum(errors.map((error) => error ** 2)),
    ),
  );
  return Math.max(Math.sqrt((3 * unseen) / (1 - unseen)), 1);
}
