import { InputError, type Panel, type PeriodRule, type PlanRequest } from "@mmm/core";
import { type PeriodFileOptions, readPeriods } from "@mmm/dataset";
import type { SavedFit } from "@mmm/pipeline";
import { optionName, type Values } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { dateRange, scheduleOptions, type TypedRule } from "./schedule-options.ts";
import type { options } from "./usage.ts";

type Given = Values<typeof options>;

export const wantsSchedule = (given: Given): boolean =>
  Object.keys(scheduleOptions).some((key) => given[key as keyof Given] !== undefined);

/** `channel@dates`, with either left out. A name that the data has is taken whole, so it may hold `@` itself. */
function ruleOf(option: string, { who, typed, ...limits }: TypedRule, { channels }: Panel): PeriodRule {
  const place = `${optionName(option)} ${typed}`;
  const isChannel = (name: string) => channels.some((channel) => channel.name === name);
  const at = isChannel(who) ? -1 : who.lastIndexOf("@");
  const onlyDates = at < 0 && !isChannel(who) && /^(\d{4}-|\.\.)/.test(who);
  const [name, dates] = onlyDates ? ["", who] : at < 0 ? [who] : [who.slice(0, at), who.slice(at + 1)];
  const channel = isChannel(name) || !["", "total"].includes(name) ? name : undefined;
  try {
    const [start, end] = dates === undefined ? [] : dateRange(dates);
    return { channel, start, end, ...limits, place };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${place}: the dates cannot be read. ${error.message}`)
      : error;
  }
}

/** A request with the schedule's options laid over it: the config's rules, then the files', then those typed. */
export async function scheduleRequest(
  request: PlanRequest,
  saved: SavedFit,
  given: Given,
  context: Context,
): Promise<PlanRequest> {
  const other = (["frontier", "byRegion"] as const).find((key) => given[key]);
  if (other)
    throw new InputError(`${optionName(other)} cannot be combined with a schedule. Plan for each in turn.`);
  const { panel } = saved.fit;
  const { dateFormat, decimal } = saved.config as PeriodFileOptions;
  const periods = [...(request.schedule?.periods ?? [])];
  for (const [path, flighting] of [
    [given.periods, false],
    [given.flighting, true],
  ] as const) {
    if (path === undefined) continue;
    const { rules, notes } = await readPeriods(path, panel, { flighting, dateFormat, decimal });
    for (const note of notes) context.note(note);
    for (const rule of rules) periods.push(rule);
  }
  for (const option of ["perPeriod", "commit", "dark"] as const)
    periods.push(...(given[option] ?? []).map((rule) => ruleOf(option, rule, panel)));
  const keep = [...(request.schedule?.keep ?? []), ...(given.keep ?? [])];
  return {
    ...request,
    schedule: { periods, keep, alone: given.alone ?? request.schedule?.alone },
  };
}
