import { InputError, type PeriodRule } from "@mmm/core";
import { option, toggle } from "../../frame/options.ts";
import { date, list, number, repeated, text } from "../../frame/parsers.ts";

/** A rule whose `who` is still as it was typed: only the data can tell a channel's name from its dates. */
export type TypedRule = Pick<PeriodRule, "minSpend" | "maxSpend"> & {
  readonly who: string;
  readonly typed: string;
};

function money(typed: string): number {
  if (/x$/i.test(typed)) throw new InputError("A limit on a period is money, and not a multiple.");
  const value = number(typed);
  if (value < 0) throw new InputError("It must not be negative.");
  return value;
}

/** `LOW..HIGH` with either end left out, or one value for both. */
function ends<T>(typed: string, parse: (end: string) => T): [T | undefined, T | undefined] {
  const parts = typed.split("..").map((end) => end.trim());
  if (parts.length > 2 || typed.includes("...") || parts.every((end) => end === ""))
    throw new InputError("Write a range as LOW..HIGH, with one end left out if it is open.");
  const [low, high] = [parts[0], parts[parts.length - 1]].map((end) => (end === "" ? undefined : parse(end)));
  return [low, high];
}

export const dateRange = (typed: string) => ends(typed, date);

function rules(limits: (value: string) => Omit<TypedRule, "who" | "typed">, example: string) {
  return repeated((typed): TypedRule => {
    const at = typed.lastIndexOf("=");
    if (at < 0) throw new InputError(`Write where it holds, an equals sign and money, such as ${example}.`);
    return { typed, who: typed.slice(0, at), ...limits(typed.slice(at + 1).trim()) };
  });
}

function range(typed: string) {
  const [minSpend, maxSpend] = ends(typed, money);
  return { minSpend, maxSpend };
}

/** Each of them asks for a schedule. */
export const scheduleOptions = {
  schedule: toggle("also choose when to spend (default window: the 52 weeks after the data)"),
  perPeriod: option(
    "WHEN=LOW..HIGH",
    "limit the money in each of these periods; may be repeated",
    rules(range, "tv=..80000"),
  ),
  commit: option(
    "WHEN=AMOUNT",
    "money that is already committed in each of these periods; may be repeated",
    rules((typed) => ({ minSpend: money(typed) }), "tv@2025-02-03=50000"),
  ),
  dark: option(
    "WHEN",
    "spend nothing in these periods; may be repeated",
    repeated((typed): TypedRule => ({ typed, who: typed, maxSpend: 0 })),
  ),
  periods: option("FILE", "read limits, costs and the KPI's value by period from this table", text),
  flighting: option(
    "FILE",
    "keep the flightings in this table, and choose only those channels' totals",
    text,
  ),
  keep: option("CHANNEL", "keep this channel's usual flighting; may be repeated", list(text)),
  alone: toggle("take it that nothing is spent outside the window, once the data ends"),
};
