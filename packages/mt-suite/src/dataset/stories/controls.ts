import { close, identical } from "@mmm/metamorphic";
import { sum } from "../../arithmetic.ts";
import { READ } from "../sheets.ts";
import { correlated, soundMarket, unit, type Warning, warnsIf } from "./findings.ts";
import { Project, REGIONS } from "./project.ts";
import { answers, type Dice, like, stories, times } from "./story.ts";

const running = (changes: readonly number[]) => times(changes.length + 1, (t) => sum(changes.slice(0, t)));

/** Two series whose changes in logs have the correlation `r`. The second's are `slope` times the first's, plus noise. */
export function tracking(dice: Dice, periods: number, r: number, slope = 1): [number[], number[]] {
  const changes = unit(times(periods - 1, dice.uniform));
  const own = correlated(changes, r, dice).map((change) => (change * slope) / r);
  const level = (base: number, all: number[]) => running(all).map((log) => base * Math.exp(log / 10));
  return [level(1e5, changes), level(5000, own)];
}

export const telltaleControls = stories(
  {
    id: "dataset.telltale-controls",
    claim:
      "A control that is a part of the KPI, by its name or by its changes, or that lies between a driver and what it drives, is named. A rate, a flag and a rival's sales are not.",
    operations: [READ],
  },
  {
    *"parts of the KPI"(dice) {
      const amounts = (value: number) => value;
      const cases: [
        name: string,
        r: number,
        slope: number,
        isPart: boolean,
        change?: (value: number, t: number) => number,
      ][] = [
        ["x1", 0.91, 1, true],
        ["x1", 0.89, 1, false],
        ["x1", 0.99, 1.2, true],
        ["x1", 0.99, 1.3, false],
        ["x1", 0.99, 0.7, false],
        ["x1", 0.99, 1, false, (value, t) => (t % 3 ? value : 0)],
        ["competitor sales", 0.99, 1, false],
        ["Sales tax", 0.05, 0.05, true],
        ["refunds", 0.05, 0.05, true, (value) => -value],
        ["tax rate", 0.05, 0.05, false],
        ["tax %", 0.05, 0.05, false],
        ["tax", 0.05, 0.05, false, (value) => value / 1e5],
        ["shipping", 0.05, 0.05, false, (_, t) => 2 + (t % 8)],
        ["shipping", 0.05, 0.05, true, (_, t) => t % 9],
        ["discounts", 0.25, 0.25, true],
        ["discounts", 0.15, 0.15, false],
        ["discounts", 0.25, 0.25, false, (value) => value / 1000],
        ["discounts", 0.25, 0.25, true, (value) => -value / 1000],
      ];
      for (const [name, r, slope, isPart, change = amounts] of cases) {
        const p = soundMarket(dice, { periods: 30, channels: ["tv"] }).with({ controls: [name] });
        const [kpi, own] = tracking(dice, 30, r, slope);
        p.data.fill("sales", (t) => kpi[t]).fill(name, (t) => change(own[t], t));
        yield warnsIf(isPart, p, ["control-in-kpi", [name]]);
      }
      for (const periods of [15, 16]) {
        const p = soundMarket(dice, { periods });
        p.data.fill("price", (t) => Number(p.data.get("sales", t)) / 9);
        yield warnsIf(periods > 15, p, ["control-in-kpi", ["price"]]);
      }
      // The step from one region to the next is no change over time.
      const p = soundMarket(dice, { periods: 20, geos: REGIONS });
      for (const column of ["sales", "price"])
        p.data.fill(column, (row) => dice.int(990, 1010) * (row < 20 ? 1 : 50));
      yield warnsIf(false, p, ["control-in-kpi", ["price"]]);
    },
    *"within a link"(dice) {
      // The changes must correlate by 0.4, and by five standard errors: 0.5 in 101 periods.
      for (const [periods, withTv, withSearch, isInLink] of [
        [101, 0.52, 0.9, true],
        [101, 0.48, 0.9, false],
        [101, 0.9, 0.48, false],
        [201, 0.42, 0.9, true],
        [201, 0.38, 0.9, false],
      ] as const) {
        const p = soundMarket(dice, {
          periods,
          channels: ["tv", "search"],
          geos: periods > 101 ? [] : REGIONS,
        });
        const changes = unit(times(periods - 1, dice.uniform));
        const fill = (column: string, own: number[]) => {
          const values = running(own);
          // The regions share it unevenly, and all rise along one trend.
          const split = times(periods, () => (p.truth.geos.length > 1 ? dice.uniform() : 0));
          p.data.fill(column, (row) =>
            row < periods ? 50 + row + values[row] - split[row] : split[row - periods],
          );
        };
        fill("price", changes);
        fill("tv impressions", correlated(changes, withTv, dice));
        fill("search impressions", correlated(changes, withSearch, dice));
        const warning: Warning = ["control-in-link", ["price", "tv", "search"]];
        if (isInLink) yield warnsIf(false, p, warning);
        p.channels.search.drivenBy = "tv";
        yield warnsIf(isInLink, p, warning);
      }
    },
  },
);

export const summary = stories(
  {
    id: "dataset.inspection",
    claim:
      "The totals and spreads of an inspection are those of its table, the model is the one that the config asks for, and each option adds the parameters that it has.",
    operations: [READ],
  },
  {
    *figures(dice) {
      const cadence = dice.pick(["daily", "weekly", "monthly"] as const);
      const p = new Project(dice, { cadence, geos: REGIONS }).with({
        population: "heads",
        kpiValue: "worth",
      });
      p.data.fill("heads", () => dice.int(1, 9)).fill("worth", () => dice.int(1, 9));
      const { dates, kpi, channels } = p.truth;
      const [heads, worth] = [p.data.numbers("heads"), p.data.numbers("worth")];
      const data = {
        rows: kpi.length,
        periods: p.periods,
        geos: 2,
        first: dates[0],
        last: dates.at(-1),
        cadence,
      };
      const media = channels.map(({ spend, exposure }) => {
        const perHead = exposure.map((value, row) => value / heads[row]);
        const regions = [perHead.slice(0, p.periods), perHead.slice(p.periods)];
        const squares = regions.flatMap((own) => own.map((value) => (value - sum(own) / own.length) ** 2));
        const activePeriods = dates.filter((_, t) => exposure[t] + exposure[p.periods + t] > 0).length;
        return {
          totalSpend: sum(spend),
          activePeriods,
          variation: Math.sqrt(sum(squares) / kpi.length) / (sum(perHead) / kpi.length),
        };
      });
      yield answers(READ, p.input, (read: { channels: typeof media }) => [
        like(read, {
          format: 1,
          data: { ...data, kpiUnit: "money", kpiTotal: sum(kpi.map((value, row) => value * worth[row])) },
        }),
        close(
          read.channels.map(({ totalSpend, activePeriods, variation }) => ({
            totalSpend,
            activePeriods,
            variation,
          })),
          media,
          // Sums of under fifty terms, whose spread is of the size of their mean.
          { rtol: 1e-13 },
        ),
      ]);
      yield p.with({ kpiValue: undefined, kpiUnit: "count" }).gives({ data: { kpiUnit: "count" } });
    },
    *"the usual carry-over"(dice) {
      for (const [cadence, periods, basic, robust] of [
        ["daily", 150, 28, 70],
        ["weekly", 14, 8, 8],
        ["weekly", 31, 8, 15],
        ["weekly", 50, 8, 20],
        ["monthly", 20, 2, 5],
      ] as const) {
        const p = new Project(dice, { cadence, periods, geos: [], channels: ["tv"] }).with({
          maxLag: undefined,
        });
        yield p.gives({ model: { model: "robust", maxLag: robust, seasonality: 2, channels: undefined } });
        yield p.with({ model: "basic" }).gives({ model: { model: undefined, maxLag: basic } });
      }
    },
    *"a channel's options"(dice) {
      const p = new Project(dice, { periods: 30 }).with({
        organic: { mail: { exposure: "mails", share: [0.1, 0.2] } },
      });
      p.data.fill("mails", () => dice.int(1, 99));
      const tv = {
        hill: "fixed",
        adstock: "delayed",
        roi: [1, 3],
        followsDemand: false,
        varying: true,
        decay: [0.2, 0.4],
      };
      Object.assign(p.channels.tv, tv, { drivenBy: ["radio", "radio"] });
      const own = [
        { name: "tv", ...tv, drivenBy: ["radio"] },
        { name: "radio" },
        { name: "mail", share: [0.1, 0.2] },
      ];
      const has = (maxLag: number, channels: object[]) =>
        answers(READ, p.input, ({ model }: { model: { maxLag: number; channels: object } }) =>
          identical([model.maxLag, model.channels], [maxLag, channels]),
        );
      yield has(2, [own[0], own[2]]);
      p.channels.radio.maxLag = 5;
      yield has(
        5,
        own.map((each, c) => ({ ...each, maxLag: c === 1 ? 5 : 2 })),
      );
    },
    *parameters(dice) {
      const OFF = {
        persistence: false,
        calendar: false,
        shapes: false,
        history: false,
        demand: false,
        pooling: false,
      };
      const cases: [added: number, parts: string, tv?: object, settings?: object, shape?: object][] = [
        [0, ""],
        [1, "", { hill: "learned" }],
        [1, "", { adstock: "delayed" }],
        [1, "", { adstock: "weibull" }],
        [0, "", { adstock: "weibull", maxLag: 0 }],
        [1, "", { varying: true }],
        [2, "", { followsDemand: true }],
        [2, "", { reach: "people" }],
        [3, "", {}, { organic: { mail: { exposure: "people" } } }],
        [3, "", {}, { knotEvery: 12 }],
        [1, "", {}, { holidays: { Sale: "2020-01-01" } }],
        [2, "shapes"],
        [1, "shapes", { maxLag: 1 }],
        [1, "shapes", { hill: "fixed" }],
        [1, "shapes", { adstock: "geometric" }],
        [3, "shapes", { reach: "people" }],
        [1, "history"],
        [1, "history", {}, { start: 1 }],
        [0, "history", {}, { start: 2 }],
        [2, "demand"],
        [1, "pooling"],
        [0, "pooling", { roi: [1, 2] }],
        [0, "pooling", { share: [0.1, 0.2] }],
        [1, "pooling", { hill: "fixed" }],
        [2, "persistence"],
        [6, "persistence", {}, {}, { geos: REGIONS }],
        [0, "calendar"],
        [7, "calendar", {}, {}, { cadence: "daily" }],
        [1, "calendar", {}, {}, { cadence: "monthly" }],
        [0, "", {}, {}, { cadence: "daily" }],
      ];
      for (const [added, part, tv, settings = {}, shape] of cases) {
        const p = new Project(dice, { cadence: "weekly", periods: 30, geos: [], channels: ["tv"], ...shape });
        p.data.fill("people", (row) => Number(p.data.get("tv impressions", row)) / 2);
        Object.assign(p.channels.tv, tv);
        p.with({ ...settings, parts: { ...OFF, ...(part && { [part]: true }) } });
        if ("start" in settings) p.with({ start: p.truth.dates[Number(settings.start)] });
        // A level, the trend, four waves, a control, the noise, and the channel's return, decay and saturation.
        yield answers(READ, p.input, (read) => like(read, { model: { parameters: 11 + added } }));
      }
    },
  },
);
