import { LIMITS } from "../limits.ts";
import type { Cell } from "../table/table.ts";
import { isBlank } from "../values/number.ts";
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

/** Every column of numbers that has no other role. `groups` numbers the dates and regions of a long file. */
export function guessControls(draft: Draft, groups?: Uint32Array): void {
  for (const each of [...draft.free]) {
    const unfit =
      whyUnfit(each, groups !== undefined) ??
      (groups && variesWithin(each, groups) ? "it differs by channel" : undefined);
    if (unfit || draft.controls.length >= LIMITS.controls) {
      leaveOut(draft, each, unfit ?? "past the limit on controls");
    } else if (each.words.includes("control") || has(each, WORDS.foreign)) {
      draft.controls.push({ name: each.name, confidence: "sure", why: "named like a control" });
    } else {
      const why = has(each, WORDS.organic)
        ? "it could go under `organic` instead"
        : "it has no other role; remove it if the advertising drives it";
      draft.controls.push({ name: each.name, confidence: "unsure", why });
    }
  }
}
