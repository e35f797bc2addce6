import type { Returns } from "@mmm/core";
import { anchor, identical, isTrue, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { addDays } from "../calendar.ts";
import { type Scaled, scaled } from "../model/definition.ts";
import type { Medium } from "../model/types.ts";
import { mean, times } from "../sampler/targets.ts";
import {
  baselineRows,
  channelRows,
  daysOf,
  givenOf,
  type History,
  histories,
  roundingOf,
  sharesIn,
  weighted,
} from "./histories.ts";

const units = fc.constantFrom(...(["month", "quarter", "year"] as const));
type Case = [History, "month" | "quarter" | "year"];

export const byPeriod = {
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "review.returns",
  source: fc.tuple(histories(), units),
  input: ([history, by]: Case) => ({ ...givenOf(history), request: { by } }),
} as const;

const addUp = anchor({
  ...byPeriod,
  id: "review.periods-add-up",
  claim:
    "Months, quarters and years partition the days of the data, and their spend, contributions and baseline add up to the whole.",
  expect: ({ periods }: Returns, [, by], input) => {
    const s = scaled(input);
    const days = daysOf(input).map(({ date }) => date);
    const opens = { month: /-01$/, quarter: /-(01|04|07|10)-01$/, year: /-01-01$/ }[by];
    const starts = days.filter((date, i) => i === 0 || opens.test(date));
    const whole = (rows: (draw: (typeof input.draws)[number]) => number[]) =>
      mean(input.draws.map((draw) => sum(rows(draw))));
    return [
      identical(
        periods.map(({ start, end }) => [start, end]),
        starts.map((start, i) => [start, i + 1 < starts.length ? addDays(starts[i + 1], -1) : days.at(-1)]),
      ),
      withinRoundoff(
        [sum(periods.map(({ actual }) => actual)), sum(periods.map(({ baseline }) => baseline.mean))],
        [s.kpiTotal, whole((draw) => baselineRows(s, draw))],
        roundingOf(s),
      ),
      input.data.channels.map((_, c) =>
        withinRoundoff(
          [
            sum(periods.map(({ channels }) => channels[c].spend)),
            sum(periods.map(({ channels }) => channels[c].contribution.mean)),
          ],
          [s.totals[c], whole((draw) => channelRows(s, draw, c))],
          roundingOf(s),
        ),
      ),
    ];
  },
});

/** In each row, the share of the stock that came at a lag of 1 or more from the given share of each period's exposure. */
function stockShare(
  { x, periods, maxLag }: Scaled,
  c: number,
  { decay, delay }: Medium,
  shares: readonly number[],
) {
  return x[c].map((_, row) => {
    const t = row % periods;
    const parts = times(
      Math.min(maxLag, t) + 1,
      (lag) => x[c][row - lag] * decay ** (delay === undefined ? lag : (lag - delay) ** 2),
    );
    return sum(parts.map((part, lag) => (lag > 0 ? part * shares[t - lag] : 0))) / (sum(parts) || 1);
  });
}

const definition = anchor({
  ...byPeriod,
  id: "review.period-returns",
  claim:
    "A period has the spend and the contribution of its own days. Its carry-over is in proportion to the stock from earlier days, and with no spend it has no return.",
  expect: ({ periods }: Returns, _, input) => {
    const s = scaled(input);
    const sharesOf = sharesIn(input);
    return input.data.channels.map(({ name, spend }, c) => {
      const brought = input.draws.map((draw) => channelRows(s, draw, c));
      return periods.slice(0, 6).map((period) => {
        const [own, shares] = [period.channels[c], sharesOf(period)];
        const earlier = sharesOf({ start: "", end: addDays(period.start, -1) });
        const carried = input.draws.map(({ media }, d) =>
          weighted(
            shares,
            stockShare(s, c, media[c], earlier).map((share, row) => share * brought[d][row]),
          ),
        );
        const [spent, contribution] = [
          weighted(shares, spend),
          mean(brought.map((rows) => weighted(shares, rows))),
        ];
        return [
          identical([own.name, own.roi !== undefined], [name, spent > 0]),
          withinRoundoff(
            [own.spend, own.contribution.mean, own.carryOver.mean, (own.roi?.mean ?? 0) * spent],
            [spent, contribution, mean(carried), spent > 0 ? contribution : 0],
            roundingOf(s),
          ),
        ];
      });
    });
  },
});

const change = anchor({
  ...byPeriod,
  id: "review.change-on-year",
  claim:
    "The change on a year before compares the same dates, draw by draw, so its spread is that of the difference.",
  source: fc.tuple(histories(["weekly", "monthly"]), fc.constantFrom(...(["month", "quarter"] as const))),
  expect: ({ periods }: Returns, _, input) => {
    const s = scaled(input);
    const sharesOf = sharesIn(input);
    const yearBefore = (date: string) => `${Number(date.slice(0, 4)) - 1}${date.slice(4)}`;
    const whole = periods.filter(({ partial }) => !partial);
    const pairs = whole.flatMap((later) =>
      whole.filter(({ start }) => start === yearBefore(later.start)).map((earlier) => ({ earlier, later })),
    );
    const brought = input.draws.map((draw) => channelRows(s, draw, 0));
    return [
      isTrue(
        pairs.length > 0 && periods[0].channels[0].change === undefined,
        "a period has a change only if it has a year before",
      ),
      pairs.map(({ earlier, later }) => {
        const gain = (rows: number[]) => weighted(sharesOf(later), rows) - weighted(sharesOf(earlier), rows);
        const [a, b] = brought.map(gain);
        const { spend, contribution } = later.channels[0].change ?? {};
        return withinRoundoff(
          [spend, contribution?.mean, contribution?.sd],
          [gain(input.data.channels[0].spend), (a + b) / 2, Math.abs(a - b) / Math.SQRT2],
          roundingOf(s),
        );
      }),
    ];
  },
});

export const returns = [addUp, definition, change];
