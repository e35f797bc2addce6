import { InputError, listed, plural } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { combiner, MIN_CONTROLS } from "../regions.ts";
import type { RegionalData } from "../types.ts";
import type { Brief } from "./brief.ts";

/** A region that can take part. `kpi` and `spend` are its means a period over the latest pre-period. */
export interface Member {
  readonly name: string;
  readonly kpi: number;
  readonly spend: number;
  /** Its KPI in the periods that choose the regions, over its mean there. */
  readonly early: Float64Array;
  /** The same in the latest pre-period. */
  readonly late: Float64Array;
  /** Its spend in those two stretches in turn, in the same units. */
  readonly spending: Float64Array;
}

export const spendOf = (regions: readonly Member[]) => sum(regions.map(({ spend }) => spend));

/** The regions that can take part, in name order, and those whose KPI rules them out. */
export function marketOf(data: RegionalData, brief: Brief): { members: Member[]; unusable: string[] } {
  const { channel, chosenFrom, before, include, exclude } = brief;
  const skipped = data.dates.length - before;
  const early = combiner(data, channel, { skipped: 0, start: chosenFrom, through: chosenFrom });
  const latest = combiner(data, channel, { skipped, start: before, through: before });
  const names = data.geos.filter((name) => !exclude.includes(name)).sort();
  const members = names.flatMap((name) => {
    const [then, now] = [early([name]), latest([name])];
    const spend = (now.size * sum(now.spend)) / before;
    if (!(then.size > 0 && now.size > 0)) return [];
    const spending = Float64Array.from([...then.spend, ...now.spend]);
    return [{ name, kpi: now.size, spend, early: then.kpi, late: now.kpi, spending }];
  });
  const unusable = names.filter((name) => !members.some((member) => member.name === name));
  const lost = include.filter((name) => unusable.includes(name)).map((name) => `"${name}"`);
  if (lost.length > 0) {
    throw new InputError(
      `The KPI of ${listed(lost, 5)} is not positive in both halves of the history, so no test there can be tried. ` +
        "Include other regions, or set `start` to when their data begins.",
    );
  }
  const tested = Math.max(new Set(include).size, 1);
  if (members.length < tested + MIN_CONTROLS) {
    throw new InputError(
      `${plural(members.length, "region")} can take part, and ${tested} to test with ${MIN_CONTROLS} controls ` +
        `makes ${tested + MIN_CONTROLS}. Split the data more finely, or include and exclude fewer.`,
    );
  }
  if (!members.some(({ name, spend }) => spend > 0 && !brief.control.includes(name))) {
    throw new InputError(
      `"${channel}" has no spend since ${data.dates[skipped]} in any region that may be tested, so there is none ` +
        "to change. Check the channel, and which regions are left to test.",
    );
  }
  return { members, unusable };
}
