import { InputError } from "@mmm/core";
import { LIMITS } from "../limits.ts";
import { joinParts, lastPart, otherParts } from "../panel/date-column.ts";
import type { Cell, Table } from "../table/table.ts";
import { readDays } from "../values/dates.ts";
import { namesEnd } from "../values/period.ts";
import { completeness, distinctDays } from "../values/spacing.ts";
import { inWords, quote } from "../wording.ts";
import { isBareSpend, isSpend } from "./channels.ts";
import { assign, type Draft, freeColumns, leaveOut } from "./draft.ts";
import { has, type Profile } from "./profile.ts";
import { WORDS } from "./vocabulary.ts";

/** A date that is spread over columns, such as a year and a week. Reading finds the others by their names too. */
function guessDateParts(draft: Draft): Profile | undefined {
  const last = lastPart(draft.table);
  const [date] = freeColumns(draft, ({ column }) => column === last);
  if (!date) return undefined;
  const parts = otherParts(draft.table, date.column) ?? [];
  const others = freeColumns(draft, ({ column }) => parts.includes(column));
  assign(
    draft,
    "date",
    date,
    "sure",
    `with ${inWords(parts.map(({ name }) => quote(name)))}, it gives the dates`,
  );
  for (const other of others) draft.free.delete(other);
  return { ...date, column: joinParts(draft.table, date.column) };
}

export function guessDate(draft: Draft): Profile {
  const { table } = draft;
  // Spend between 20,000 and 80,000 looks like Excel's dates, so numbers must also be evenly spaced.
  const isSeries = (each: Profile) =>
    completeness(distinctDays(readDays(table, each.column, { series: true }).days)) >
    (has(each, WORDS.date) ? 0.5 : 0.95);
  const written = freeColumns(draft, (each) => each.kind === "date");
  const numeric = freeColumns(
    draft,
    (each) => each.kind === "number" && each.mayBeDates && (written.length === 0 || has(each, WORDS.date)),
  );
  const candidates = [...written, ...numeric.filter(isSeries)];
  if (candidates.length === 0) {
    const spread = guessDateParts(draft);
    if (spread) return spread;
    const names = inWords(
      table.columns.map(({ name }) => quote(name)),
      10,
    );
    throw new InputError(
      `${table.source}: none of its columns (${names}) holds dates. Add one, with dates like 2024-01-31, or weeks like 2024-W05.`,
    );
  }
  const detail = new Map(candidates.map((each) => [each, countGroups(groupRows(table, [each]))]));
  const rank = (each: Profile) =>
    4 * (detail.get(each) ?? 0) + 2 * Number(!namesEnd(each.name)) + Number(has(each, WORDS.date));
  const [date, ...others] = candidates.sort((a, b) => rank(b) - rank(a));
  assign(
    draft,
    "date",
    date,
    others.length > 0 ? "unsure" : "sure",
    others.length > 0 ? "one of several columns of dates" : "it holds dates",
  );
  if (namesEnd(date.name)) {
    draft.settings.push({
      key: "dateMarks",
      value: "end",
      confidence: "unsure",
      why: "the date's name says that it ends a period",
    });
  }
  for (const other of others) leaveOut(draft, other, "another column of dates");
  return date;
}

/** Numbers the rows so that two have the same number exactly when they agree in every one of the columns. */
export function groupRows(table: Table, profiles: readonly Profile[], within?: Uint32Array): Uint32Array {
  const groups = within?.slice() ?? new Uint32Array(table.length);
  for (const { column } of profiles) {
    const codes = new Map<Cell, number>();
    const pairs = new Map<number, number>();
    for (let row = 0; row < table.length; row++) {
      const cell = column.cell(row);
      if (!codes.has(cell)) codes.set(cell, codes.size);
      const pair = groups[row] * table.length + (codes.get(cell) ?? 0);
      if (!pairs.has(pair)) pairs.set(pair, pairs.size);
      groups[row] = pairs.get(pair) ?? 0;
    }
  }
  return groups;
}

const countGroups = (groups: Uint32Array): number =>
  groups.reduce((most, group) => Math.max(most, group + 1), 0);

/** Where dates repeat, the columns that tell their rows apart: the region, the channel, or both. */
export function guessRowKeys(draft: Draft, date: Profile): { geo?: Profile; channel?: Profile } {
  const { table } = draft;
  const keys: { geo?: Profile; channel?: Profile } = {};
  let groups = groupRows(table, [date]);
  // A plain `cost` column, which names no channel, means that the rows do. Beside `tv_cost`, it is a total.
  const spends = freeColumns(draft, isSpend);
  const isLong = spends.some((each) => isBareSpend(each) && (spends.length === 1 || !has(each, WORDS.total)));

  function tryKey(role: "geo" | "channel", isNamed: boolean, test: (each: Profile) => boolean): void {
    const count = countGroups(groups);
    if (keys[role] || count === table.length) return;
    for (const each of freeColumns(draft, (each) => !each.isConstant && test(each)).slice(0, 5)) {
      const labels = countGroups(groupRows(table, [each]));
      const finer = groupRows(table, [each], groups);
      // A key multiplies the groups with few labels. A holiday does not, and an amount has too many.
      if (
        countGroups(finer) < 1.2 * count ||
        labels > Math.max(table.length / 4, 2) ||
        (!isNamed && labels > LIMITS.regions)
      )
        continue;
      const why = `each date has a row for each of its ${labels} values`;
      assign(draft, role === "geo" ? "geo" : "channelColumn", each, isNamed ? "sure" : "unsure", why);
      [keys[role], groups] = [each, finer];
      return;
    }
  }
  const isCode = (each: Profile) =>
    each.kind === "text" || each.words.every((word) => WORDS.geo.has(word) || /^(id|code)$/.test(word));
  tryKey("geo", true, (each) => has(each, WORDS.geo) && isCode(each));
  tryKey("channel", true, (each) => each.kind === "text" && has(each, WORDS.channel));
  if (isLong) tryKey("channel", false, (each) => each.kind === "text");
  if (!keys.channel) tryKey("geo", false, (each) => each.kind === "text");
  return keys;
}

/** A channel's rows of one date are added up if other labels, such as campaigns, tell them all apart. */
export function guessParts(draft: Draft, keys: readonly Profile[]): void {
  const { table } = draft;
  const groups = groupRows(table, keys);
  if (countGroups(groups) === table.length) return;
  const labels = freeColumns(draft, (each) => each.kind === "text" && !each.isConstant);
  if (countGroups(groupRows(table, labels, groups)) < table.length) return;
  for (const name of new Set(draft.channels.flatMap(({ spend, exposure }) => [spend, exposure ?? spend])))
    draft.sum.push({
      name,
      confidence: "unsure",
      why: "a channel has several rows a date, such as campaigns",
    });
}
