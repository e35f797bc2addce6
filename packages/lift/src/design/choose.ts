import { quantile } from "@mmm/core";
import type { RegionalData } from "../types.ts";
import type { Brief } from "./brief.ts";
import { bestOf, byCost, candidatesOf, treatmentOf } from "./candidates.ts";
import { groupsOf } from "./groups.ts";
import type { Member } from "./market.ts";
import { thresholdAt } from "./power.ts";
import type { TestGroup } from "./search.ts";
import { type Trial, trialOf } from "./windows.ts";

/** How many past windows screen each group, and how many then try one that leads. */
const WINDOWS = { screen: 6, full: 24 };

/** How a group did in the later half, over how the earlier half said that it would. */
function outturnOf({ members, loss }: TestGroup, trial: Trial, brief: Brief): number {
  const strongest = Math.max(...brief.changes.map(Math.abs));
  const treatment = treatmentOf(members, Math.max(...brief.periods), strongest, brief);
  const { centre, sd } = thresholdAt(trial, treatment, 0);
  return (centre + sd) / loss;
}

/**
 * The best test, which has been tried in full, and all that it was compared with. The best of several groups is partly
 * the luckiest, so none is credited with beating its prediction by more than the median group did.
 */
export function choose(data: RegionalData, market: readonly Member[], brief: Brief) {
  const groups = groupsOf(market, brief);
  const tryOut = (group: TestGroup, full: boolean) => {
    const names = group.members.map(({ name }) => name);
    const trial = trialOf(data, names, brief, full ? WINDOWS.full : WINDOWS.screen);
    return { group: group.members, full, trial, outturn: outturnOf(group, trial, brief) };
  };
  const screened = groups.map((group) => tryOut(group, groups.length === 1));
  const usual = quantile(Float64Array.from(screened, ({ outturn }) => outturn).sort(), 0.5);
  const judge = (tried: (typeof screened)[number]) => {
    const trial = { ...tried.trial, handicap: usual > tried.outturn ? usual / tried.outturn : 1 };
    return { ...tried, trial, candidates: candidatesOf(tried.group, market, trial, brief) };
  };
  const judged = screened.map(judge);
  for (;;) {
    const candidates = judged.flatMap((each) => each.candidates).sort(byCost);
    const chosen = bestOf(candidates, brief);
    const place = judged.findIndex((each) => each.candidates.includes(chosen));
    if (judged[place].full) return { ...judged[place], chosen, candidates };
    judged[place] = judge(tryOut(groups[place], true));
  }
}
