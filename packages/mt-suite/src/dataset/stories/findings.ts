// Each warning has a stated threshold. A sound market is moved to just inside it, and then just past it.
import { identical } from "@mmm/metamorphic";
import { dot, sum } from "../../arithmetic.ts";
import { addDays, dayOf } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import type { Recipe } from "../truth.ts";
import { figure, quoted, type Says, saysAll } from "./messages.ts";
import { Project, REGIONS } from "./project.ts";
import { answers, type Dice, type Step, stories, times } from "./story.ts";

/** Eighty weeks, with a KPI that is within 1% of its level. */
export function soundMarket(dice: Dice, shape: Partial<Recipe> = {}): Project {
  const p = new Project(dice, { cadence: "weekly", periods: 80, geos: [], ...shape });
  p.data.fill("sales", () => dice.int(99_000, 101_000));
  return p;
}

interface Warned {
  readonly findings: readonly { kind: string; names: string[]; message: string }[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export type Warning = readonly [kind: string, names: readonly string[], ...says: Says];

/** Just these warnings are given: of any kind, or of one. Each message names what its `names` do. */
function warns(p: Project, expected: readonly Warning[], only?: string): Step {
  return answers(READ, p.input, ({ findings, notes, warnings }: Warned) => {
    const found = findings.filter(({ kind }) => kind === (only ?? kind));
    const sorted = (list: readonly (readonly unknown[])[]) =>
      list.map((own) => JSON.stringify(own.slice(0, 2))).sort();
    return [
      identical(sorted(found.map(({ kind, names }) => [kind, names])), sorted(expected)),
      saysAll(
        found.map(({ message }) => message),
        expected.map(([, names, ...says]) => [...names.map(quoted), ...says]),
      ),
      identical(warnings, [...notes, ...findings.map(({ message }) => message)]),
    ];
  });
}

/** The warning is given if and only if the market is past its threshold. */
export const warnsIf = (isPast: boolean, p: Project, warning: Warning): Step =>
  warns(p, isPast ? [warning] : [], warning[0]);

/** Of length 1, with mean 0, and at right angles to others of that kind. */
export function unit(values: readonly number[], ...others: readonly number[][]): number[] {
  const mean = sum(values) / values.length;
  const rest = others.reduce(
    (left, other) => left.map((value, i) => value - dot(left, other) * other[i]),
    values.map((value) => value - mean),
  );
  return rest.map((value) => value / Math.sqrt(dot(rest, rest)));
}

/** A series of length 1 whose correlation with `base` is exactly `r`, and whose rest is at right angles to `others`. */
export function correlated(base: readonly number[], r: number, dice: Dice, ...others: number[][]): number[] {
  const along = unit(base, ...others);
  const across = unit(times(base.length, dice.uniform), ...others, along);
  return along.map((value, i) => r * value + Math.sqrt(1 - r * r) * across[i]);
}

export const weaknesses = stories(
  {
    id: "dataset.warning-thresholds",
    claim:
      "A sound market has no warning. Each weakness is named just past its stated threshold, with its figure and its dates, and not just inside it.",
    operations: [READ],
  },
  {
    *sound(dice) {
      yield warns(soundMarket(dice), []);
      yield warns(soundMarket(dice, { cadence: "daily", periods: 120 }).with({ seasonality: 0 }), []);
      yield warns(soundMarket(dice, { cadence: "monthly", periods: 48, geos: REGIONS }), []);
    },
    *"few rows"(dice) {
      // A level, the trend, four waves, a control, the noise, and three for each of two channels.
      for (const periods of [55, 56])
        yield warnsIf(periods < 56, soundMarket(dice, { periods }), [
          "few-periods",
          [],
          "55 rows",
          figure(14),
        ]);
      for (const periods of [51, 52]) {
        const p = soundMarket(dice, { periods, geos: REGIONS });
        yield warnsIf(periods < 52, p, ["few-periods", [], /year/, "`seasonality: 0`"]);
        yield warns(p.with({ seasonality: 0 }), []);
      }
    },
    *"unequal regions"(dice) {
      for (const ratio of [2.9, 3.1]) {
        const p = soundMarket(dice, { geos: REGIONS, periods: 30 });
        p.data
          .fill("sales", (row, old) => Number(old) * (row < 30 ? 1 : ratio))
          .fill("heads", (row) => 1 + Number(row >= 30));
        const warning: Warning = ["no-population", [], "`population`"];
        yield warnsIf(false, p, warning);
        yield warnsIf(ratio > 3, p.with({ model: "basic" }), warning);
        yield warnsIf(false, p.with({ population: "heads" }), warning);
      }
    },
    *"spend above the KPI's worth"(dice) {
      const p = soundMarket(dice, { channels: ["tv"] });
      const even = sum(p.data.numbers("tv")) / sum(p.data.numbers("sales"));
      const warning: Warning = ["spend-exceeds-kpi", ["tv"], "`spend`", "`kpiValue`", "`kpiUnit: count`"];
      for (const factor of [1.01, 0.99])
        yield warnsIf(factor < 1, p.with({ kpiValue: factor * even }), warning);
      p.data.set("sales", 5, 0);
      yield warnsIf(true, p, warning);
      p.data.set("sales", 5, -1);
      yield warnsIf(false, p, warning);
      p.data.fill("sales", () => dice.int(1, 50));
      yield warnsIf(false, p.with({ kpiValue: undefined, kpiUnit: "count" }), warning);
    },
    *"a channel that adds up others"(dice) {
      const p = soundMarket(dice, { channels: ["tv", "radio", "print"] });
      p.data.fill("print", (row) => Number(p.data.get("tv", row)) + Number(p.data.get("radio", row)));
      yield warnsIf(true, p, ["channel-is-total", ["print"]]);
    },
    *"moving together"(dice) {
      for (const r of [0.89, 0.91, -0.93]) {
        const p = soundMarket(dice).with({ population: "heads" });
        const base = p.data.numbers("tv impressions");
        const [radio, price] = [correlated(base, r, dice), correlated(base, r, dice)];
        p.data.fill("heads", () => dice.int(1, 9));
        const heads = p.data.numbers("heads");
        p.data.fill("tv impressions", (row) => heads[row] * base[row]);
        p.data.fill("radio impressions", (row) => heads[row] * (1 + radio[row]));
        yield warnsIf(Math.abs(r) > 0.9, p, ["channels-move-together", ["tv", "radio"], figure(r)]);
        p.data.fill("radio impressions", () => dice.int(1, 99)).fill("price", (row) => price[row]);
        yield warnsIf(Math.abs(r) > 0.9, p, ["channels-move-together", ["tv", "price"], figure(r)]);
      }
      // Regions of different sizes make no correlation.
      const p = soundMarket(dice, { geos: REGIONS, periods: 40 });
      for (const column of ["tv impressions", "radio impressions"])
        p.data.fill(column, (row) => dice.int(1, 99) + (row < 40 ? 0 : 1e4));
      yield warns(p, [], "channels-move-together");
    },
    *"collinear controls"(dice) {
      for (const share of [0.975, 0.985]) {
        const p = soundMarket(dice).with({ controls: ["price", "cost"], seasonality: 0 });
        const trend = unit(times(80, (t) => t));
        const price = unit(p.data.numbers("price"), trend);
        const [cost, drift] = [
          correlated(price, Math.sqrt(share), dice, trend),
          correlated(trend, Math.sqrt(share), dice, price),
        ];
        p.data.fill("price", (t) => price[t]).fill("cost", (t) => cost[t]);
        yield warnsIf(share > 0.98, p, ["collinear-control", ["cost", "price"], { not: /trend/ }]);
        p.data.fill("cost", (t) => drift[t]);
        yield warnsIf(share > 0.98, p, ["collinear-control", ["cost"], /trend/]);
      }
      const p = soundMarket(dice, { geos: REGIONS }).with({ controls: ["price", "heat", "size", "flat"] });
      const phase = dice.uniform();
      p.data.fill("heat", (row) => Math.sin(phase + (4 * Math.PI * dayOf(p.truth.dates[row % 80])) / 365.25));
      p.data.fill("size", (row) => (row < 80 ? 0.1 : 0.7)).fill("flat", () => 0.1);
      const constant: Warning[] = [
        ["constant-control", ["size"], /region/],
        ["constant-control", ["flat"], /left out/],
      ];
      yield warns(p, [["collinear-control", ["heat"], /season/], ...constant]);
      yield warns(p.with({ seasonality: 1 }), constant);
    },
    *"weak channels"(dice) {
      const p = soundMarket(dice).with({ organic: { mail: { exposure: "mails" } } });
      for (const spread of [0.09, 0.11]) {
        p.data.fill("mails", (t) => 1000 * (1 + (t % 2 ? spread : -spread)));
        yield warnsIf(spread < 0.1, p, ["little-variation", ["mail"], "9%", /prior/]);
      }
      for (const active of [4, 5]) {
        p.data.fill("mails", (t) => (t % 9 === 2 && t < 9 * active ? 50 : 0));
        yield warnsIf(active < 5, p, ["rarely-active", ["mail"], "4 periods", /prior/]);
      }
    },
    *gaps(dice) {
      for (const count of [1, 3, 7, 8]) {
        const p = soundMarket(dice, { geos: REGIONS, periods: 40 });
        const rows = times(count, (i) => 45 + 4 * i);
        for (const row of rows) p.data.set("sales", row, 0);
        const named = rows.slice(0, 3).map((row) => `${p.truth.dates[row - 40]} in ${quoted("South")}`);
        yield warnsIf(count < 8, p, ["gap", [], ...named, ...(count > 3 ? [`${count - 3} more`] : [])]);
      }
      for (const channels of [
        ["tv", "radio"],
        ["tv", "radio", "print"],
      ]) {
        const p = soundMarket(dice, { channels, geos: REGIONS, periods: 20 });
        const [first, last] = [p.truth.dates[0], p.truth.dates[19]];
        const darken = (...rows: number[]) =>
          rows.flatMap((row) => channels.map((name) => p.data.set(name, row, 0)));
        darken(0, 7, 27, 19, 39);
        yield warnsIf(channels.length > 2, p, ["gap", [], last, { not: first }, "`start`", "`end`"]);
        darken(20);
        yield warnsIf(channels.length > 2, p, ["gap", [], `${first} and ${last}`, "`start`", "`end`"]);
      }
      const p = soundMarket(dice);
      const t = dice.int(0, 79);
      p.data.set("tv impressions", t, 0);
      yield warns(p, [["spend-without-exposure", ["tv"], `${p.truth.dates[t]},`]]);
    },
    *outliers(dice) {
      // The middle 80% of each column runs from `low` to `high`.
      function* fenced(
        column: string,
        [low, high]: number[],
        inside: number,
        past: number,
        subject: RegExp,
        name?: string,
      ) {
        for (const value of [inside, past]) {
          const p = soundMarket(dice, { geos: REGIONS, periods: 20, channels: ["tv"] });
          p.data.fill(column, (row) => (row % 2 ? low : high)).set(column, 27, value);
          if (column === "tv") p.channels.tv = { spend: "tv" };
          const when = `${p.truth.dates[7]} in ${quoted("South")}`;
          yield warnsIf(value === past, p, ["outlier", name ? [name] : [], subject, "1 outlier", when]);
        }
      }
      yield* fenced("sales", [90, 100], 300, 301, /KPI/);
      yield* fenced("sales", [90, 100], 30, 29, /KPI/);
      yield* fenced("price", [10, 100], 370, 371, /Control/, "price");
      yield* fenced("price", [10, 100], -260, -261, /Control/, "price");
      yield* fenced("price", [-100, -90], -300, -301, /Control/, "price");
      yield* fenced("tv", [90, 100], 300, 301, /spend/, "tv");
      yield* fenced("tv impressions", [25, 100], 799, 801, /exposure/, "tv");
      yield* fenced("tv", [1, 100], 2000, 2001, /spend/, "tv");
      const p = soundMarket(dice, { periods: 30 });
      p.data.set("tv", 3, 0.001);
      for (const column of ["tv", "tv impressions"]) p.data.set(column, 9, 1e9);
      yield warnsIf(true, p, ["outlier", ["tv"], /spend/, "1 outlier"]);
      for (const count of [9, 10]) {
        const sparse = soundMarket(dice, { periods: 30 });
        sparse.data.fill("price", (t) => (t < count ? 5 : 0)).set("price", 2, 500);
        yield warnsIf(count === 10, sparse, ["outlier", ["price"], "1 outlier"]);
      }
    },
  },
);

function scale(p: Project, factor: number, first: number, length = 1): Project {
  p.data.fill("sales", (row, old) => Number(old) * (row >= first && row < first + length ? factor : 1));
  return p;
}

export const oddTrade = stories(
  {
    id: "dataset.odd-trade",
    claim:
      "A partial period, an outage and uneven months are named past their stated thresholds. Noise, a step, a season and a weekly pattern are none of these.",
    operations: [READ],
  },
  {
    *"partial periods"(dice) {
      for (const factor of [0, 0.84, 0.92]) {
        for (const [t, next, key] of [
          [0, 1, "start"],
          [29, 28, "end"],
        ] as const) {
          const p = soundMarket(dice, { periods: 30 });
          p.data.fill("sales", (row) => 1e5 + (row % 2));
          const { dates } = scale(p, factor, t).truth;
          const which = t === 0 ? /first/ : /last/;
          yield warnsIf(factor === 0.84, p, [
            "partial-period",
            [],
            which,
            dates[t],
            "84%",
            `\`${key}: ${dates[next]}\``,
          ]);
        }
      }
      yield warns(scale(soundMarket(dice), 0.8, 78, 2), [], "partial-period");
      // The usual change is a factor of 1.1, so four standard deviations of one period are a factor of 0.67.
      for (const factor of [0.7, 0.64]) {
        const p = soundMarket(dice, { periods: 30 });
        p.data.fill("sales", (t) => (t === 29 ? 100 * factor : t % 2 ? 110 : 100));
        yield warnsIf(factor < 0.67, p, ["partial-period", [], `\`end: ${p.truth.dates[28]}\``]);
      }
    },
    *outages(dice) {
      const span = ({ truth }: Project, first: number, length: number) =>
        `${truth.dates[first]} to ${truth.dates[first + length - 1]}`;
      for (const [factor, length, isOutage] of [
        [0.66, 2, true],
        [0.74, 2, false],
        [0.3, 1, false],
        [0.3, 13, true],
        [0.3, 14, false],
      ] as const) {
        const first = dice.int(3, 40);
        const p = scale(soundMarket(dice), factor, first, length);
        yield warnsIf(isOutage, p, ["outage", [], `${span(p, first, length)}.`]);
      }
      for (const [gap, isSeason] of [
        [52, true],
        [54, true],
        [55, false],
        [20, false],
      ] as const) {
        const p = scale(scale(soundMarket(dice), 0.5, 8, 3), 0.5, 8 + gap, 3);
        yield warnsIf(!isSeason, p, ["outage", [], span(p, 8, 3), span(p, 8 + gap, 3)]);
      }
      const ending = scale(soundMarket(dice), 0.5, 76, 4);
      yield warnsIf(true, ending, ["outage", [], span(ending, 76, 4)]);
      // A step down, of which the first weeks are a little deeper, and a start too short to give a level.
      yield warns(scale(scale(soundMarket(dice), 0.6, 40, 4), 0.82, 44, 40), [], "outage");
      yield warns(scale(soundMarket(dice), 0.5, 2, 3), [], "outage");
      const net = scale(soundMarket(dice), 0.3, 20, 3);
      net.data.set("sales", 60, -1);
      yield warns(net, [], "outage");
      for (const factor of [0.36, 0.44]) {
        const p = scale(soundMarket(dice, { geos: ["A", "B", "C"], periods: 30 }), factor, 40, 3);
        yield warnsIf(factor < 0.4, p, ["outage", [], `${span(p, 10, 3)} in ${quoted("B")}`]);
        for (const first of [10, 70]) scale(p, factor, first, 3);
        yield warnsIf(true, p, ["outage", [], `${span(p, 10, 3)}.`]);
      }
      for (const length of [2, 3, 10]) {
        const p = soundMarket(dice, { cadence: "daily" });
        const weekend = dice.int(0, 4);
        p.data.fill("sales", (t, old) => Number(old) * ((t + weekend) % 7 < 3 ? 0.3 : 1));
        const first = dice.int(28, 40);
        yield warnsIf(length > 2, scale(p, 0.5, first, length), ["outage", [], span(p, first, length)]);
        yield warns(p, [], "partial-period");
      }
    },
    *"uneven months"(dice) {
      const phase = dice.int(0, 2);
      const market = (factor: number, shape: Partial<Recipe> = {}, isLong = (_t: number) => true) => {
        const p = soundMarket(dice, { cadence: "monthly", periods: 26, ...shape });
        p.data.fill("sales", (t, old) => Number(old) * (t % 3 === phase && isLong(t) ? factor : 1));
        return p;
      };
      const warning: Warning = ["uneven-months", [], /third/];
      for (const factor of [1.12, 1.18, 1.32, 1.38])
        yield warnsIf(Math.abs(factor - 1.25) < 0.1, market(factor), warning);
      yield warnsIf(false, market(1.25, { cadence: "weekly" }), warning);
      yield warnsIf(true, market(1.25, { periods: 14 }), warning);
      yield warnsIf(
        true,
        market(1.25, {}, (t) => t < 19),
        warning,
      );
      yield warnsIf(
        false,
        market(1.25, {}, (t) => t < 16),
        warning,
      );
      const p = market(1.25);
      let date = p.truth.dates[0];
      p.data.fill("date", (t) => {
        const first = date;
        date = addDays(date, t % 3 === phase ? 35 : 28);
        return first;
      });
      yield warns(p, [], "uneven-months");
      yield warns(p, [], "partial-period");
    },
  },
);
