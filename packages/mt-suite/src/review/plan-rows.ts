// The rows that a forecast makes of a plan.
import type { PlannedSpend } from "@mmm/core";
import { allOf, anchor, close, property, randomFrom } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { periodStart } from "../calendar.ts";
import { REFUSALS } from "../model/refusals.ts";
import { refuses, says } from "../model/words.ts";
import { repeats } from "../robust/features.ts";
import { times } from "../sampler/targets.ts";
import { givenOf, type History, histories } from "./histories.ts";

/** In monthly data. A window may lie in the data, straddle its end, follow it, or start later. */
function caseOf(history: History) {
  const plain = givenOf(history, 1);
  const { below, uniform } = randomFrom(history.recipe.seed + 3);
  const { dates, geos, kpi, channels } = plain.data;
  const frequency = uniform() < 0.4 ? kpi.map(() => 2 + uniform()) : undefined;
  const bought = channels.map((own, c) =>
    c === 0 ? { ...own, frequency } : { ...own, exposure: own.spend, frequency: undefined },
  );
  const given = { ...plain, data: { ...plain.data, channels: bought } };
  const first = dates.length + [-20, -12, -5, -1, 0, 2][below(6)];
  const months = times(1 + below(4), (t) => first + t);
  const date = (t: number) => periodStart(dates[0], "monthly", t);
  const names = channels.map(({ name }) => name).filter((_, c) => c === 0 || uniform() < 0.6);
  const amounts = () => names.map((name) => ({ name, planned: 1 + below(20) }));
  const form = below(3);
  const schedule = months.map((t) => ({
    date: date(t),
    spend: Object.fromEntries(amounts().map(({ name, planned }) => [name, planned])),
    ...(uniform() < 0.3 && { cost: { tv: 3 } }),
    ...(uniform() < 0.3 && { kpiValue: 7 }),
  }));
  const plan: PlannedSpend = {
    window: { start: date(first), end: date(months[months.length - 1]) },
    channels: amounts(),
    ...(form === 1 && { regions: geos.map((name) => ({ name, channels: amounts() })).reverse() }),
    ...(form === 2 && { schedule }),
    ...(uniform() < 0.5 && { costs: [{ channel: "tv", multiple: 2 }] }),
    ...(frequency && uniform() < 0.5 && { frequencies: [{ channel: "tv", frequency: 4.5 }] }),
  };
  return { given, plan, months, date, names };
}

const defined = anchor({
  id: "review.plan-rows",
  claim:
    "A plan's money, in total, by region or by period, is spread as the same season's was, or else by head, and buys exposure at its stated cost. A past window moves on by whole years, and each assumption is stated.",
  basis: "theorem",
  runs: 100,
  operation: "review.planRows",
  source: histories(["monthly"]),
  input(history) {
    const { given, plan } = caseOf(history);
    return { ...given, plan };
  },
  expect: ({ notes, ...rows }: { notes: string[] }, history) => {
    const { given, plan, months, date, names } = caseOf(history);
    const { dates, geos, population, kpiValue } = given.data;
    const known = dates.length;
    let shift = 0;
    while (months[months.length - 1] < known && months[0] + shift < known) shift += 12;
    const from = Math.min(months[0] + shift, known);
    const periods = times(months[0] + shift + months.length - from, (t) => from + t);
    /** `i` is the place in the plan's window, and is negative before it. */
    const cells = geos.flatMap((_, g) =>
      periods.map((t) => {
        const i = t - shift - months[0];
        return { g, t, i, row: g * known + repeats(known, 364 / 12, i < 0 ? t : months[i]) };
      }),
    );
    const channels = given.data.channels.map(({ name, spend, exposure, frequency }) => {
      const bought = cells.map(({ g, i, row }) => {
        if (i < 0 || !names.includes(name)) return [spend[row], exposure[row]];
        const { channels } = plan.regions?.find((region) => region.name === geos[g]) ?? plan;
        const money =
          plan.schedule?.[i].spend[name] ?? channels.find((own) => own.name === name)?.planned ?? 0;
        const line = cells.filter(
          (other) => other.i >= 0 && (plan.schedule ? other.i === i : !plan.regions || other.g === g),
        );
        const weights = line.some((other) => spend[other.row] > 0) ? spend : population;
        const own = (money * weights[row]) / sum(line.map((other) => weights[other.row]));
        const rate = spend[row] > 0 ? exposure[row] / spend[row] : sum(exposure) / sum(spend);
        const cost = plan.schedule?.[i].cost?.[name] ?? (plan.costs && name === "tv" ? 2 : 1);
        return [own, (own * rate) / cost];
      });
      return {
        name,
        spend: bought.map(([money]) => money),
        exposure: bought.map(([, views]) => views),
        ...(frequency && {
          frequency: cells.map(({ i, row }) => (i >= 0 && plan.frequencies ? 4.5 : frequency[row])),
        }),
      };
    });
    const isValued = plan.schedule?.some((own) => own.kpiValue);
    const values = cells.map(
      ({ g, t, i }) => plan.schedule?.[i]?.kpiValue ?? kpiValue[g * known + Math.min(t, known - 1)],
    );
    const opens = date(months[0] + shift);
    return allOf({
      // Sums of under 100 positive terms.
      rows: close(
        rows,
        { dates: periods.map(date), channels, ...(isValued && { kpiValue: values }) },
        { rtol: 1e-13 },
      ),
      notes: says(notes, [
        [/lies in the data/, shift > 0, opens],
        [/^Until/, months[0] + shift > known, opens],
        [/timing/, !plan.schedule],
        [/leaves out/, names.length < channels.length, 'out "search",'],
        [/An exposure/, true, 'of "tv" costs'],
        [/multiplied/, plan.schedule?.some((own) => own.cost)],
        [/worth/, isValued],
        [/times as much/, plan.costs, '"tv"', "2 times"],
        [/frequency/, plan.frequencies, '"tv"', "4.5"],
      ]),
    });
  },
});

const refused = property({
  ...REFUSALS,
  id: "review.plan-refused",
  claim:
    "A plan with a channel, a region or dates that are not the fit's is refused, by the name or the dates.",
  operations: ["review.planRows"],
  source: histories(["monthly"]),
  check(history, trial) {
    const given = givenOf(history, 1);
    const { dates } = given.data;
    const plan = (own: object) => ({
      plan: { window: { start: dates[3], end: dates[4] }, channels: [], ...own },
    });
    const stranger = [{ name: "tvv", planned: 1 }];
    const schedule = (name: string, ...periods: number[]) =>
      plan({ schedule: periods.map((t) => ({ date: dates[t], spend: { [name]: 1 } })) });
    return refuses(trial, "review.planRows", given, {
      channel: [undefined, plan({ channels: stranger }), '"tvv"', '"tv"'],
      "a region's channel": [
        undefined,
        plan({ regions: [{ name: "region1", channels: stranger }] }),
        '"tvv"',
      ],
      "a period's channel": [undefined, schedule("tvv", 3, 4), '"tvv"'],
      region: [undefined, plan({ regions: [{ name: "north", channels: [] }] }), '"north"'],
      order: [schedule("tv", 3, 4), schedule("tv", 4, 3), `${dates[3]} to ${dates[4]}`],
    });
  },
});

export const planRows = [defined, refused];
