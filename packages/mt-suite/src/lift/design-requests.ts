import { close, identical, isTrue } from "@mmm/metamorphic";
import { addDays } from "../calendar.ts";
import { figure, quoted, type Says, saysAll } from "../dataset/stories/messages.ts";
import { answers, type Dice, like, refuses, stories } from "../dataset/stories/story.ts";
import type { WholeDesign } from "./design-figures.ts";
import { mean } from "./formulas.ts";
import { HALF, type History, historyOf, ONE, PERIODS, withKpis } from "./histories.ts";
import { dayOf, type Market } from "./market.ts";

const DESIGN = "lift.design";

const historyFrom = ({ seed }: Dice, changes: Partial<Market> = {}, periods = PERIODS) =>
  historyOf({ controls: 7, noise: 0.01, spread: 0.1, seed, ...changes }, periods);
const inputOf = (history: History, request: object) => ({
  ...history,
  request: { ...ONE, method: "did", ...request },
});
const refused = (history: History, request: object, ...problems: Says[]) =>
  refuses(DESIGN, inputOf(history, request), ...problems);
const designs = (
  history: History,
  request: object,
  judge: Parameters<typeof answers<WholeDesign>>[2] = () => [],
) => answers(DESIGN, inputOf(history, request), judge);
const withSpend = (history: History, change: (money: number, t: number, g: number) => number): History => ({
  ...history,
  regions: history.regions.map((region, g) => ({
    ...region,
    spend: region.spend.map((money, t) => change(money, t, g)),
  })),
});
const usualSpends = ({ regions }: History) => regions.map(({ spend }) => mean(spend.slice(HALF)));
const distinct = (values: readonly number[]) => [...new Set(values)].sort((a, b) => a - b);
const warned =
  (pattern: RegExp, ...says: Says[]) =>
  ({ warnings }: WholeDesign) =>
    saysAll(
      warnings.filter((text) => pattern.test(text)),
      says,
    );

export const requests = stories(
  {
    id: "lift.design-requests",
    claim:
      "A request is taken at each of its limits, and refused just past one with the figure at fault and a remedy. What it leaves out has its stated default, and each warning comes just when its cause does.",
    operations: [DESIGN],
  },
  {
    *numbers(dice) {
      const history = historyFrom(dice);
      const RULES = [
        ["effect", /effect/, [0, Infinity], /above 0/],
        ["power", /power/, [0.49, 0.995], /0.5 to 0.99/],
        ["maxCost", /cost/, [0], /above 0/],
        ["shares", /share/, [[0], [1]], /between/],
        ["periods", /length/, [[0], [1.5]], /whole/],
        ["changes", /change/, [[-1.01], [0], [Infinity]], /or more/],
        ["carryOver", /carry-over/, [-1, 0.5], /whole/],
      ] as const;
      for (const [key, noun, values, rule] of RULES) {
        for (const value of values.filter((own) => !`${own}`.includes("Inf")))
          yield refused(history, { [key]: value }, [noun, rule, `not ${value}.`]);
        for (const value of values.filter((own) => `${own}`.includes("Inf")))
          yield async ({ attempt }) =>
            isTrue(
              noun.test((await attempt(DESIGN, inputOf(history, { [key]: value }))).refused ?? ""),
              `${key} must be finite`,
            );
      }
      yield async ({ attempt }) =>
        isTrue(
          /share.*empty/.test((await attempt(DESIGN, inputOf(history, { shares: [] }))).refused ?? ""),
          "an empty list is refused",
        );
      for (const power of [0.5, 0.99])
        yield designs(history, { power, periods: [1], carryOver: 0 }, (design) =>
          close(design.power, power, { atol: 0.01 }),
        );
      const many = (count: number) => ({
        shares: [0.4, 0.4],
        changes: Array(count).fill(-1),
        periods: Array(10).fill(4),
      });
      yield designs(history, many(10), ({ candidates }) => identical(candidates.length, 1));
      yield refused(history, many(11), [figure(200)]);
    },
    *regions(dice) {
      const history = historyFrom(dice);
      const names = history.regions.map(({ name }) => name);
      yield refused(
        history,
        { include: ["north", "nort"], control: ["10", "north"], exclude: ["10"] },
        [quoted("nort"), /mean/],
        [quoted("north"), /more than one/],
        [quoted("10")],
      );
      yield refused({ ...history, regions: history.regions.slice(0, 1) }, {}, [/national/, "`geo`"]);
      yield refused(history, { exclude: names.slice(4) }, ["4 regions", figure(1), figure(5)]);
      yield refused(history, { include: names.slice(0, 4) }, ["7 regions", figure(8)]);
      yield designs(history, { include: [...names.slice(0, 3), names[0]] }, ({ test }) =>
        identical(test, names.slice(0, 3).sort()),
      );
      yield designs(history, { exclude: names.slice(5).toReversed() }, ({ test, lift }) =>
        identical([test.length, lift.exclude], [1, names.slice(5).sort()]),
      );
      const closed = withKpis(history, (kpi, g) =>
        kpi.map((value, t) => ((g === 0 && t < HALF) || (g === 4 && t >= HALF) ? 0 : value)),
      );
      yield refused(closed, { include: ["north", "10"] }, [
        `${quoted("north")} and ${quoted("10")}`,
        "`start`",
      ]);
      yield designs(closed, {}, (design) => [
        warned(/positive/, [`${quoted("10")} and ${quoted("north")}`])(design),
        identical(design.lift.exclude, ["10", "north"]),
      ]);
      const single = withSpend(history, (money, _, g) => (g === 2 ? money : 0));
      yield refused(single, { control: [names[2]] }, [quoted("tv"), /no spend/, history.dates[HALF]]);
      yield refused(single, {}, [/share/]);
      const two = withSpend(history, (money, _, g) => (g === 2 || g === 3 ? money : 0));
      yield designs(two, { shares: [0.9], control: [names[3]] }, ({ test }) => identical(test, [names[2]]));
      for (const controls of [9, 10])
        yield designs(
          historyFrom(dice, { controls }),
          { include: ["north"], shares: [0.01] },
          warned(/controls/, ...(controls < 10 ? [["8 controls"]] : [])),
        );
    },
    *"a cap on cost"(dice) {
      const history = withSpend(historyFrom(dice), (money, _, g) => money * [0, 0.1, 1, 1, 1, 1, 1][g]);
      const usual = usualSpends(history);
      const request = { periods: [2, 4], changes: [-0.5, 1], control: ["__proto__"] };
      const figureOf = (cost: number) => figure(Math.ceil(cost).toLocaleString("en"));
      const least = Math.min(...usual.slice(2));
      yield refused(history, { ...request, maxCost: 0.999 * least }, [figureOf(least), /cap/, /Raise/]);
      yield refused(history, { ...request, maxCost: 0.999 * usual[4], include: ["10"] }, [
        figureOf(usual[4]),
      ]);
      // Two regions may cost almost the same, so the cap leaves room only for rounding.
      yield designs(history, { ...request, maxCost: (1 + 1e-9) * least }, ({ candidates }) =>
        close(
          candidates.map(({ cost }) => cost),
          [least],
          { rtol: 1e-12 },
        ),
      );
      // The cap allows any group the gentlest test, and only a single region the strongest.
      const maxCost = 2.1 * Math.max(...usual) * 1.5;
      yield designs(history, { ...request, shares: [0.9], maxCost }, ({ candidates }) => [
        isTrue(
          candidates.every(({ cost }) => cost <= maxCost),
          "each candidate is within the cap",
        ),
        isTrue(
          candidates.some(({ change }) => change === 1),
          "some group can afford the strongest change",
        ),
      ]);
    },
    *"the history"(dice) {
      for (const [periods, carryOver, needed] of [
        [[1], 0, 16],
        [[2, 4], 1, 20],
      ] as const) {
        yield designs(historyFrom(dice, {}, needed), { periods, carryOver });
        yield refused(historyFrom(dice, {}, needed - 1), { periods, carryOver }, [
          `${needed - 1} periods`,
          figure(needed),
          figure(Math.max(...periods)),
          figure(carryOver),
          /earlier/,
        ]);
      }
      const history = historyFrom(dice);
      const [first, last] = [dayOf(history, PERIODS), dayOf(history, PERIODS + 52)];
      for (const [start, t] of [
        [first, 0],
        [addDays(first, 1), 1],
        [last, 52],
      ] as const)
        yield designs(history, { start }, ({ lift }) =>
          like(lift, { start: dayOf(history, PERIODS + t), since: dayOf(history, HALF + t) }),
        );
      for (const start of [addDays(first, -1), addDays(last, 1), "2024-06-31"])
        yield refused(history, { start }, [first, last, quoted(start)]);
    },
    *defaults(dice) {
      for (const [cadence, length, periods, carryOver] of [
        ["weekly", 40, [4, 6, 8], 2],
        ["monthly", 16, [1, 2, 3], 1],
        ["daily", 168, [28], 14],
      ] as const) {
        const history = historyFrom(dice, { cadence, controls: 5 }, length);
        yield designs(history, { periods: undefined, changes: undefined, carryOver: undefined }, (design) => [
          identical(
            [
              distinct(design.candidates.map((own) => own.periods)),
              distinct(design.candidates.map((own) => own.change)),
            ],
            [periods, [-1, -0.5, 0.5, 1]],
          ),
          identical(addDays(design.lift.through, 1), dayOf(history, length + design.periods + carryOver)),
          // A cut and a rise of one size cost the same, and the cut meets no saturation.
          isTrue(design.change < 0, "a cut is preferred", design.change),
          identical(
            design.candidates,
            design.candidates.toSorted(
              (a, b) => a.cost - b.cost || a.periods - b.periods || a.change - b.change,
            ),
          ),
        ]);
      }
      // Among few regions, one that is quiet by chance can be the best group at every share.
      yield designs(
        historyFrom(dice, { controls: 24, spread: 0 }),
        { shares: undefined, method: undefined },
        ({ lift, candidates }) => [
          like(lift, { method: "synthetic" }),
          isTrue(
            candidates[0].share <= 0.1 &&
              candidates.length > 1 &&
              candidates.every(({ share }) => share <= 0.3),
            "the shares run from 10% to 30%",
            candidates.map(({ share }) => share),
          ),
        ],
      );
    },
    *warnings(dice) {
      const swinging = historyFrom(dice, { spendNoise: 0.5 });
      yield designs(swinging, { changes: [-0.01, -0.02] }, (design) => [
        design.power > 0.79 ? [] : warned(/swings/, [/larger/])(design),
        identical(
          design.power > 0.79 || design.power === Math.max(...design.candidates.map(({ power }) => power)),
          true,
        ),
      ]);
      for (const dark of [3, 4]) {
        // Six windows of four weeks start in weeks 10 to 15. Each that ends before the flight is lean.
        const history = withSpend(historyFrom(dice), (_, t) =>
          t < HALF ? 500 : ([...Array(dark).fill(0), 100, 900][t - HALF] ?? 500),
        );
        yield designs(history, { changes: [-0.5] }, (design) =>
          warned(
            /half/,
            ...(dark === 4 ? [["2 of 6", figure(Math.round(design.cost).toLocaleString("en"))]] : []),
          )(design),
        );
      }
      const wandering = withKpis(historyFrom(dice), (kpi, g) =>
        kpi.map((value, t) => value * (g === 0 && t >= 17 ? 1.5 : 1)),
      );
      yield designs(wandering, { include: ["north"], shares: [0.01] }, warned(/times as large/, [/exclude/]));
    },
  },
);
