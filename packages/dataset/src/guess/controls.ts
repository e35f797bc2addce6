import { partOfKpi } from "../inspect/outcome-parts.ts";
import { LIMITS } from "../limits.ts";
import { isTotalLabel } from "../table/body.ts";
import type { Cell } from "../table/table.ts";
import { isBlank } from "../values/number.ts";
import { countsTime } from "./behaviour.ts";
import { isExposure, isTopic } from "./channels.ts";
import { type Draft, leaveOut } from "./draft.ts";
import { has, type Profile } from "./profile.ts";
import { WORDS } from "./vocabulary.ts";

/** Whether a column differs among the rows of one date and region, and so belongs to the channels. */
export function variesWithin({ column }: Profile, groups: Uint32Array): boolean {
  const seen: Cell[] = [];
  return groups.some((group, row) => {
    const cell = column.cell(row);
    if (isBlank(cell)) return false;
    seen[group] ??= cell;
    return seen[group] !== cell;
  });
}

function whyUnfit(each: Profile, isLong: boolean): string | undefined {
  if (each.kind === "empty") return "empty";
  if (each.isConstant) return "constant";
  if (each.isCounter || /^Column [A-Z]+$/.test(each.name)) return "an index, or a column with no name";
  if (each.words.every((word) => WORDS.calendar.has(word) || /^\d+$/.test(word)) && each.words.length > 0)
    return "an index or a part of the date";
  if (isTotalLabel(each.name)) return "a total of other columns";
  if (each.kind === "text") return "text; list it under `controls` to give each of its values an indicator";
  if (isExposure(each)) return "exposure with no spend; list it under `organic` if it is a channel";
  const isDerived =
    (has(each, WORDS.derived) && !/\bprice\b|\bper (capita|unit)\b/.test(each.words.join(" "))) ||
    /\b(conv(ersion)? rate|(order|basket) value)\b/.test(each.words.join(" ")) ||
    (has(each, WORDS.transformed) &&
      !has(each, WORDS.foreign) &&
      (has(each, WORDS.spend) || (has(each, WORDS.media) && !isTopic(each))));
  if (isDerived) return "it follows from the media or the KPI, so it would hide their effect";
  return each.hasBlanks && !isLong ? "it has empty cells" : undefined;
}

/** How columns move: each one's numbers in order of date, the KPI's, and the columns that add up to the KPI. */
export interface Movement {
  seriesOf(each: Profile): number[];
  readonly kpi: readonly number[];
  readonly terms: readonly Profile[];
}

const IN_KPI = "a part of the KPI or a result of it, which would hide the media's effect";

/** Every column of numbers that has no other role. `groups` numbers the dates and regions of a long file. */
export function guessControls(draft: Draft, { seriesOf, kpi, terms }: Movement, groups?: Uint32Array): void {
  for (const each of [...draft.free]) {
    const series = each.kind === "number" ? seriesOf(each) : [];
    const isNamed = each.words.includes("control");
    const inKpi = isNamed
      ? undefined
      : terms.includes(each)
        ? "surely"
        : partOfKpi(each.name, series, kpi, kpi.length);
    const unfit =
      whyUnfit(each, groups !== undefined) ??
      (!isNamed && countsTime(series) ? "an index or a part of the date" : undefined) ??
      (inKpi === "surely" ? IN_KPI : undefined) ??
      (groups && variesWithin(each, groups) ? "it differs by channel" : undefined);
    if (unfit || draft.controls.length >= LIMITS.controls) {
      leaveOut(draft, each, unfit ?? "past the limit on controls");
    } else if (inKpi) {
      draft.controls.push({ name: each.name, confidence: "doubtful", why: `remove it if it is ${IN_KPI}` });
    } else if (isNamed || has(each, WORDS.foreign)) {
      draft.controls.push({ name: each.name, confidence: "sure", why: "named like a control" });
    } else {
      const why = has(each, WORDS.organic)
        ? "it could go under `organic` instead"
        : "it has no other role; remove it if the advertising drives it";
      draft.controls.push({ name: each.name, confidence: "unsure", why });
    }
  }
}
