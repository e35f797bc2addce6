import type { Check } from "@mmm/core";
import { allOf, anchor, atLeast, close, identical, isTrue, logReal, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { addDays } from "../calendar.ts";
import { saysAll } from "../dataset/stories/messages.ts";
import {
  armsAt,
  cut,
  doseOf,
  halvesOf,
  marginOf,
  startsOf,
  type Test,
  thresholdOf,
} from "./design-formulas.ts";
import { areGraded, checksOf } from "./figures.ts";
import { didGaps, mean, median, normalBelow, placeboGaps, rootMeanSquare, studentPoint } from "./formulas.ts";
import { type Candidate, type History, pasts, type TestDesign, unevenHistory } from "./histories.ts";
import { dayOf } from "./market.ts";

const operation = "lift.design";
/** Gaps are about a hundredth of the series that they are taken from, and no sum has a thousand terms. */
const ROUNDING = { rtol: 1e-7, atol: 1e-7 };

interface Priced extends Candidate {
  readonly share: number;
  readonly detectableLift: number;
}

export interface WholeDesign extends Omit<TestDesign, "candidates" | "windows">, Priced {
  readonly format: number;
  readonly channel: string;
  readonly target?: { effect: number; power: number };
  readonly regions: { role: string; spend: number }[];
  readonly powerCurve: { effect: number; power: number }[];
  readonly windows: TestDesign["windows"];
  readonly candidates: Priced[];
  readonly checks: Check[];
  readonly warnings: string[];
}

const usualSpend = (history: History, test: readonly string[]) =>
  mean(armsAt(history, test, history.dates.length, 0).group.spend);
const namesOf = ({ regions }: History) => regions.map(({ name }) => name);

export const designFigures = anchor({
  id: "lift.design-figures",
  claim:
    "Each figure of a design by difference in differences equals its formula. No group is credited with beating its predicted margin by more than the median group does.",
  basis: "theorem",
  cost: "slow",
  runs: 16,
  operation,
  source: fc.record({
    past: pasts({ spendNoise: 0.01 }),
    length: fc.constantFrom(21, 30),
    shares: fc.constantFrom([0.35], [0.2, 0.35, 0.6], [0.2, 0.35, 0.6]),
    carryOver: fc.constantFrom(0, 1),
    power: fc.constantFrom(undefined, 0.9),
    effect: fc.option(logReal(0.3, 10), { nil: undefined }),
  }),
  input: ({ past, length, ...request }) => ({
    ...unevenHistory(past, length),
    request: { ...request, periods: [2, 4], changes: [-1, 0.5], method: "did" },
  }),
  expect(design: WholeDesign, { past, length, carryOver, power = 0.8, effect }) {
    const history = unevenHistory(past, length);
    const { before } = halvesOf(history);
    const { test, periods, detectableEffect, candidates } = design;
    const [screened, full] = [6, 24].map((count) => startsOf(history, 4 + carryOver, count));
    const threshold = (own: Test, starts: number[], roas: number) =>
      thresholdOf(history, own, carryOver, starts, roas);
    const margin = marginOf(history, 4, effect);
    const outturn = (group: readonly string[], starts: number[]) => {
      const { centre, sd } = threshold({ test: group, periods: 4, change: 1 }, starts, 0);
      return (centre + sd) / margin(group);
    };
    const groups = [...new Map(candidates.map((own) => [own.test.join(), own.test])).values()];
    const usual = median(groups.map((group) => outturn(group, groups.length > 1 ? screened : full)));
    const powerOf = (own: Test, starts: number[]) => {
      const handicap = Math.max(1, usual / outturn(own.test, starts));
      return (roas: number) => {
        const { centre, sd } = threshold(own, starts, roas);
        return normalBelow((roas / handicap - centre) / sd);
      };
    };
    const powerAt = powerOf(design, full);
    const pointAt = (roas: number) => ({ effect: roas, power: powerAt(roas) });
    const datesFrom = (start: number) => ({
      since: dayOf(history, start - before),
      start: dayOf(history, start),
      end: addDays(dayOf(history, start + periods), -1),
      through: addDays(dayOf(history, start + periods + carryOver), -1),
    });
    const span = { before, during: periods };
    const windows = full.map((start) => {
      const { group, controls } = armsAt(history, test, start, periods + carryOver);
      const { score, size } = didGaps(group, controls, span, 0);
      const bar =
        studentPoint(0.9, controls.length - 1) *
        rootMeanSquare(placeboGaps(controls, span, 0).map((own) => own.score));
      const spend = sum(group.spend.slice(before, before + periods));
      return {
        ...datesFrom(start),
        spend,
        spendChange: doseOf(history, design) * size,
        falseAlarm: Math.abs(score) > bar,
      };
    });
    const latest = armsAt(history, test, length, 0);
    const regions = history.regions
      .map((region) => cut(region, -before))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const { fit, drift } = checksOf(latest.group, latest.controls, span);
    const errors = rootMeanSquare(
      design.windows.map(({ roas }) => (roas.value - detectableEffect) / roas.se),
    );
    const chance = effect === undefined ? 1 : powerAt(effect);
    const rival = candidates.find((own) => own.test.join() !== test.join());
    const other =
      rival &&
      [screened, full].map((starts) =>
        Math.abs(powerOf(rival, starts)(rival.detectableEffect) - rival.power),
      );
    const order = candidates.toSorted(
      (a, b) => a.cost - b.cost || a.periods - b.periods || a.change - b.change,
    );
    return allOf({
      about: identical(
        [design.format, design.channel, design.lift],
        [1, "tv", { channel: "tv", test, exclude: [], ...datesFrom(length), method: "did" }],
      ),
      candidates: [
        identical([candidates, candidates.length], [order, 4 * groups.length]),
        [design, ...candidates].map((own) => {
          const spend = usualSpend(history, own.test);
          const lift = (own.detectableEffect * Math.abs(doseOf(history, own))) / own.periods;
          return close(
            [own.share, own.cost, own.detectableLift],
            [spend / usualSpend(history, namesOf(history)), spend * Math.abs(own.change) * own.periods, lift],
            ROUNDING,
          );
        }),
      ],
      power: close(design.power, powerAt(detectableEffect), ROUNDING),
      // The search stops at a step of a thousandth of the sd, where it converges at all.
      detectable: design.power > power - 0.01 ? close(design.power, power, { atol: 0.01 }) : [],
      rival: close(Math.min(...(other ?? [0])), 0, ROUNDING),
      curve: close(
        design.powerCurve,
        [0, 1, 2, 3, 4, 5, 6, 7, 8].map((k) => pointAt((k * detectableEffect) / 4)),
        ROUNDING,
      ),
      target: close(design.target, effect && pointAt(effect), ROUNDING),
      windows: close(
        design.windows.map(({ roas, ...rest }) => rest),
        windows,
        ROUNDING,
      ),
      regions: close(
        design.regions,
        regions.map(({ name, kpi, spend }) => ({
          ...{ name, kpi: mean(kpi), spend: mean(spend) },
          ...(test.includes(name)
            ? { role: "test" }
            : { role: "control", weight: sum(kpi) / sum(latest.controls.flatMap((own) => own.kpi)) }),
        })),
        ROUNDING,
      ),
      checks: areGraded(design.checks, { fit, drift }),
      warnings: saysAll(design.warnings, [
        [`${latest.controls.length} controls`],
        ...(design.power > power - 0.01 ? [] : [[/swings/]]),
        ...(chance < power - 0.01 ? [[`${effect}`, ` ${(100 * chance).toFixed(0)}%`, /larger/]] : []),
        ...(errors > 1.6 ? [[`${errors.toFixed(1)} times`, /exclude/]] : []),
      ]),
    });
  },
});

export const bestGroup = anchor({
  id: "lift.design-best-group",
  claim:
    "Under a share of up to a half, the test regions keep within it, and no region that is added, dropped or swapped lowers the margin that the earlier half predicts.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation,
  source: fc.record({
    past: pasts(),
    controls: fc.integer({ min: 7, max: 13 }),
    share: real(0.25, 0.5),
    hasLists: fc.boolean(),
  }),
  input({ past, controls, share, hasLists }) {
    const history = unevenHistory({ ...past, controls }, 24);
    const [a, b] = namesOf(history);
    const lists = hasLists ? { include: [a], control: [b] } : { include: [], control: [] };
    return {
      ...history,
      request: { ...lists, shares: [share], periods: [5], changes: [-1], carryOver: 1, method: "did" },
    };
  },
  expect({ test }: TestDesign, { share }, { request: { include, control }, ...history }) {
    const [all, margin] = [namesOf(history), marginOf(history)];
    const most = Math.min(Math.floor(all.length / 2), all.length - 4);
    const fits = (group: string[]) =>
      group.length <= most && usualSpend(history, group) <= share * usualSpend(history, all);
    const fewer = test
      .filter((name) => !include.includes(name))
      .map((name) => test.filter((own) => own !== name));
    const others = all.filter((name) => !test.includes(name) && !control.includes(name));
    const moves = [...fewer, ...[test, ...fewer].flatMap((rest) => others.map((name) => [...rest, name]))];
    const allowed = moves.filter((group) => group.length > 0 && fits(group));
    return allOf({
      limits: isTrue(fits(test) || test.join() === include.join(), "the group is within its limits", test),
      lists: isTrue(
        include.every((name) => test.includes(name)) && !control.some((name) => test.includes(name)),
        "it obeys the lists",
        test,
      ),
      best: allowed.map((group) => atLeast(margin(group), margin(test), { rtol: 1e-7 })),
    });
  },
});
