import type {
  Backtest,
  Forecast,
  ForecastPeriod,
  PeriodReturn,
  Plan,
  Returns,
  ScheduledPlan,
} from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { addDays } from "../../calendar.ts";
import { dateOf } from "./plan.ts";
import { letters, type Maker, makerFor, messages, namesOf, type Story, times } from "./story.ts";

export function returnsOf(story: Story): Returns {
  const { between, oneOf, coin, some, either, around, below } = makerFor(story, "returns");
  const { scale } = story;
  const by = oneOf("quarter", "month", "year", "window");
  const [count, isDriving] = [by === "window" ? 1 : oneOf(1, 2, 5, 9), coin()];
  const own = (): PeriodReturn => {
    const [isSpent, brought] = [!coin(6), coin(8) ? 0 : scale * between(1, 3)];
    const roi = () => (isSpent ? { roi: some(oneOf(0.3, 1, 1, 1, 9)) } : {});
    return {
      ...{
        spend: isSpent ? scale * between(0.5, 2) : 0,
        contribution: around(brought),
        carryOver: around(brought * between(0.1, 0.6)),
        ...roi(),
      },
      ...(!story.money && { costPerUnit: some(3) }),
      ...(coin() && {
        change: {
          spend: either(scale).mean,
          contribution: either(scale),
          ...(!coin(3) && { roi: either(0.5) }),
        },
      }),
    };
  };
  const drivers = times(1 + below(3), (i) => ({
    name: `driver ${letters(i)}`,
    kind: oneOf("base", "pattern", "control"),
    reference: `«its level ${letters(i)}»`,
    contribution: either(9 * scale),
  }));
  const periods = times(count, (t) => {
    // The last period may be cut short, to under half of the others or to just half.
    const days = t > 0 && t === count - 1 ? oneOf(30, 15, 14) : 30;
    const start = addDays("2023-01-01", 30 * t);
    return {
      ...{
        label: `${2015 + t}-Q${1 + (t % 4)}`,
        start,
        end: addDays(start, days - 1),
        partial: days < 30 || coin(5),
        actual: scale * between(9, 20),
      },
      channels: namesOf(story).map((name, c) => ({
        name,
        ...own(),
        ...(isDriving && c === 0 && { totalRoi: some(3) }),
      })),
      ...{
        paid: own(),
        organic: [],
        baseline: some(9 * scale),
        drivers: drivers.map(({ name }) => ({ name, contribution: either(scale) })),
      },
    };
  });
  const causes = times(oneOf(2, 4, 14, 15, 16, 18), (i) => ({
    name: `cause ${letters(i)}`,
    kind: "paid" as const,
    change: either(scale * (1 + (i % 3))),
  }));
  const steps = [
    { name: "idle", kind: "control" as const, change: around(0) },
    ...causes,
    { name: "unexplained", kind: "unexplained" as const, change: either(scale) },
  ];
  const year = (start: string) => ({ start, end: addDays(start, 363), actual: scale * between(50, 90) });
  return {
    ...{ by, periods, drivers, notes: messages("returns' note", below(2)) },
    ...(!coin(3) && { yearOnYear: { earlier: year("2022-02-07"), later: year("2023-02-06"), steps } }),
  };
}

/** From period `first`. The periods with a year before, if any, come first. */
export function forecastPeriods(
  story: Story,
  first: number,
  count: number,
  { some, oneOf, between }: Maker,
): (ForecastPeriod & { actual: number })[] {
  const known = oneOf(0, count, count, Math.ceil(count / 2));
  return times(count, (t) => ({
    ...{ date: dateOf(story, first + t), kpi: some(9 * story.scale), actual: story.scale * between(5, 20) },
    ...(t < known && { lastYear: story.scale * between(5, 20) }),
  }));
}

export function forecastOf(story: Story, first: number): Forecast {
  const make = makerFor(story, "forecast");
  const { some, oneOf, below, between, coin } = make;
  const [{ scale }, inUnits] = [story, coin()];
  return {
    periods: forecastPeriods(story, first, oneOf(1, 2, 5), make).map(({ actual, ...own }) => ({
      ...own,
      ...(inUnits && { units: some(7) }),
    })),
    ...{ total: some(40 * scale), baseline: some(30 * scale), ...(inUnits && { totalUnits: some(30) }) },
    channels: namesOf(story).map((name) => ({
      name,
      spend: scale * oneOf(0, between(1, 2)),
      contribution: some(scale),
    })),
    organic: times(below(2), () => ({ name: "letters", contribution: some(scale) })),
    ...{ assumptions: messages("assumption", below(3)), warnings: messages("forecast's warning", below(2)) },
  };
}

export function backtestOf(story: Story, periods: number): Backtest {
  const make = makerFor(story, "backtest");
  const { some, oneOf, below, between, coin } = make;
  const [horizon, count] = [oneOf(1, 3), oneOf(1, 3)];
  const score = () => ({
    error: between(0.01, 0.3),
    coverage: between(0.5, 1),
    ...(coin() && { lastYearError: between(0.01, 0.3) }),
  });
  const folds = times(count, (i) => {
    const own = forecastPeriods(story, periods - (count - i) * horizon, horizon, make);
    return {
      ...score(),
      start: own[0].date,
      end: own[horizon - 1].date,
      periods: own,
      total: some(30 * story.scale),
      actual: story.scale * between(20, 40),
      converged: !coin(3),
    };
  });
  return { ...score(), horizon, folds, notes: messages("backtest's note", below(2)) };
}

export function scheduleOf(story: Story, plan: Plan): ScheduledPlan {
  const { between, oneOf, coin, either, chance, below } = makerFor(story, "schedule");
  const names = namesOf(story);
  const each = (amount: () => number) =>
    Object.fromEntries(names.map((name) => [name, story.scale * amount()]));
  const schedule = times(6 + below(3), (t) => ({
    date: dateOf(story, 20 + t),
    ...{
      spend: each(() => (t > 0 && coin(4) ? 0 : between(1, 1.2))),
      current: each(() => between(0.5, 1.3)),
    },
    // A limit is near the amounts, or far above them.
    ...{
      min: each(() => between(0, 0.5)),
      max: each(() => oneOf(between(1.2, 1.45), between(1.2, 1.45), 9)),
    },
  }));
  const channels = plan.channels.map((line) => ({
    ...line,
    planned: sum(schedule.map(({ spend }) => spend[line.name])),
  }));
  const gain = () => ({ gain: either(story.scale), probabilityOfGain: chance() });
  return {
    ...{
      ...plan,
      channels,
      schedule,
      budget: sum(channels.map(({ planned }) => planned)),
      equalSpend: gain(),
      ...(!coin(3) && { timing: gain() }),
    },
    window: { start: schedule[0].date, end: schedule[schedule.length - 1].date, periods: schedule.length },
    ...{
      proved: coin(),
      draws: { search: oneOf(1, 1200), heldOut: oneOf(0, 1, 800) },
      notes: messages("schedule's note", below(2)),
    },
  };
}
