import { dayNumber, isoDate, periodStart } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { checksBefore } from "../checks.ts";
import { intervalsOf } from "../estimate.ts";
import type { RegionalData } from "../types.ts";
import { type Brief, briefOf } from "./brief.ts";
import { treatmentOf } from "./candidates.ts";
import { choose } from "./choose.ts";
import { marketOf } from "./market.ts";
import { powerAt, readings } from "./power.ts";
import type { TestDesign, TestRequest } from "./types.ts";
import { warningsOf } from "./warnings.ts";

function datesOf(data: RegionalData, { before, carryOver }: Brief, start: number, periods: number) {
  const first = (t: number) => periodStart(data, t);
  const eve = (t: number) => isoDate(dayNumber(first(t)) - 1);
  const end = start + periods;
  return { since: first(start - before), start: first(start), end: eve(end), through: eve(end + carryOver) };
}

/**
 * Designs a regional test from history. The earlier half chooses the regions, and the later half gives the power, so
 * that luck in the choice is not promised again. It draws no random numbers. Bad input throws an `InputError`.
 */
export function designTest(data: RegionalData, request: TestRequest = {}): TestDesign {
  const asked = briefOf(data, request);
  const { members, unusable } = marketOf(data, asked);
  const brief = { ...asked, exclude: [...new Set([...asked.exclude, ...unusable])].sort() };
  const { chosen, group, trial, candidates } = choose(data, members, brief);

  const { channel, exclude, method, effect } = brief;
  const { test, periods, change, detectableEffect } = chosen;
  const treatment = treatmentOf(group, periods, change, brief);
  const pointAt = (effect: number) => ({ effect, power: powerAt(trial, treatment, effect) });
  const found = readings(trial, treatment, detectableEffect);
  const control = members.map(({ name }) => name).filter((name) => !test.includes(name));
  const { latest } = trial;
  const design: Omit<TestDesign, "warnings"> = {
    format: 1,
    channel,
    ...chosen,
    control,
    ...(effect !== undefined && { target: pointAt(effect) }),
    lift: { channel, test, exclude, ...datesOf(data, brief, brief.start, periods), method },
    regions: members.map(({ name, kpi, spend }) =>
      test.includes(name)
        ? { name, role: "test", kpi, spend }
        : { name, role: "control", kpi, spend, weight: latest.test.weights[control.indexOf(name)] },
    ),
    powerCurve: Array.from({ length: 9 }, (_, k) => pointAt((k * detectableEffect) / 4)),
    windows: trial.past.map((window, w) => {
      const { size, spend } = window.test.region;
      const { lift } = intervalsOf(window.test, window.placebos, treatment.phases);
      return {
        ...datesOf(data, brief, window.start, periods),
        spend: size * sum(spend.subarray(brief.before, brief.before + periods)),
        spendChange: treatment.dose * size,
        roas: found[w],
        falseAlarm: lift.low > 0 || lift.high < 0,
      };
    }),
    candidates,
    checks: checksBefore(latest.test, latest.placebos, treatment.phases),
  };
  return { ...design, warnings: warningsOf(design, brief, unusable) };
}
