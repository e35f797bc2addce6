import { createHash } from "node:crypto";
import { randomFrom } from "@mmm/metamorphic";
import { describe, expect, test } from "vitest";
import { calendarOf, dateOf, weekdayOf } from "../src/markets/calendar.ts";
import { inMoney } from "../src/markets/effects.ts";
import {
  continueMarket,
  judgeAnswer,
  marketKinds,
  scoreAnswers,
  simulateMarket,
  trueBestFrequency,
  trueGain,
  trueHoldOut,
  trueReturnIn,
  trueReturns,
} from "../src/markets/index.ts";
import { KINDS } from "../src/markets/kinds/index.ts";
import { ordinaryWorld } from "../src/markets/ordinary.ts";
import { tableOf } from "../src/markets/table.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const column = ({ rows }, name) => rows.map((row) => row[name]);

function correlation(xs, ys) {
  const [x, y] = [xs, ys].map((values) => values.map((value) => value - mean(values)));
  const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

/** Twelve weeks from 2021-01-04 at a steady 100, with a return of 2 and no noise. Half of the effect lands a week late. */
function steady(at, { ranBefore = false, geos = 1 } = {}) {
  const calendar = calendarOf("weekly", 12, 0);
  const regions = Array.from({ length: geos }, (_, g) => ({ name: `region ${g + 1}`, population: 1 }));
  const flat = (value) => regions.map(() => calendar.days.slice(1).map(() => value));
  const shapes = { carryOver: { weights: [0.5, 0.5] }, saturation: { at } };
  const channels = [{ name: "tv", spend: flat(100), strength: flat(1), roi: 2, ...shapes }];
  const rest = { controls: [], baseline: flat(1), noise: flat(0), mediaShare: 0.25, earlierPeriods: 0 };
  const world = inMoney({ calendar, regions, channels, ranBefore, ...rest });
  return { kinds: [], world, ...tableOf(world) };
}

const LAST_FOUR = { start: "2021-03-01", end: "2021-03-22" };
const planOf = (current, planned) => ({ window: LAST_FOUR, channels: [{ name: "tv", current, planned }] });

// Sums of a dozen terms near 1,000 round at about 1e-12.
describe("closed forms", () => {
  const line = (x) => x;
  const square = (x) => x * x;

  test("a straight response loses half of the last week's effect past the table, and a plan counts it", () => {
    // The table holds 11.5 weeks' effect, which is worth 2 × 1,200.
    const [market, perUnit] = [steady(line), 2400 / 1150];
    expect(trueReturns(market)[0]).toMatchObject({ spend: 1200, roi: expect.closeTo(2, 9) });
    expect(trueReturns(market)[0].marginalRoi).toBeCloseTo(2, 7);
    expect(column(market, "revenue").slice(0, 2)).toEqual([704.35, 808.7]);
    expect(trueGain(market, planOf(400, 600))).toBeCloseTo(200 * perUnit, 9);
    expect(trueGain(market, planOf(800, 600))).toBeCloseTo(-200 * perUnit, 9);
    const holdOut = { channel: "tv", ...LAST_FOUR };
    expect(trueHoldOut(market, holdOut)).toEqual({ spend: 400, lost: expect.closeTo(400 * perUnit, 9) });
    expect(trueHoldOut(market, { ...holdOut, through: "2021-03-28" }).lost).toBeCloseTo(350 * perUnit, 9);
  });

  test("a curved response: spend stops after a plan, and goes on after a hold-out", () => {
    const [market, unit] = [steady(square), 2400 / 11.25];
    expect(trueReturns(market)[0].marginalRoi).toBeCloseTo(4, 7);
    // Carried exposure goes from 1, 1, 1, 1, 0.5 to 1.5, 2, 2, 2, 1.
    expect(trueGain(market, planOf(400, 800))).toBeCloseTo((15.25 - 4.25) * unit, 9);
    // And here from 1, 1, 1, 1, 1 to 0.5, 0, 0, 0, 0.5.
    expect(trueHoldOut(market, { channel: "tv", ...LAST_FOUR }).lost).toBeCloseTo(4.5 * unit, 9);
  });

  test("what earlier spend brings is in the rows, and is no part of the return", () => {
    // Without the table's spend, the first week keeps 0.5² of a week's effect.
    const market = steady(square, { ranBefore: true });
    expect(market.rows[0].revenue).toBeCloseTo(600 + 2400 / 11.75, 2);
  });

  test("a plan by region and a regional hold-out change their own regions alone", () => {
    const [market, unit] = [steady(square, { geos: 2 }), 2400 / 11.25];
    const regions = [800, 400].map((planned, g) => ({ name: `region ${g + 1}`, ...planOf(400, planned) }));
    expect(trueGain(market, { ...planOf(800, 1200), regions })).toBeCloseTo(11 * unit, 9);
    const held = trueHoldOut(market, { channel: "tv", ...LAST_FOUR, regions: ["region 2"] });
    expect(held).toEqual({ spend: 400, lost: expect.closeTo(4.5 * unit, 9) });
  });

  test("a return on some dates counts what lands on them", () => {
    expect(trueReturnIn(steady(line), "tv", LAST_FOUR)).toBeCloseTo(2400 / 1150, 9);
  });

  test("a frequency changes what an impression counts for, and the best is sought among those seen", () => {
    const market = steady(line);
    const [tv] = market.world.channels;
    // An impression counts f · (6 − f) / 8: 1 at the frequencies 2 and 4, and 9/8 at 3.
    const frequency = tv.spend.map((series) => series.map((_, t) => (t % 2 ? 2 : 4)));
    const delivery = { frequency, response: (f) => (f * f * (6 - f)) / 8 };
    const bought = { ...market, world: { ...market.world, channels: [{ ...tv, delivery }] } };
    expect(trueBestFrequency(bought, "tv")).toBe(3);
    const plan = { ...planOf(400, 800), frequencies: [{ channel: "tv", frequency: 3 }] };
    expect(trueGain(bought, plan)).toBeCloseTo((900 - 400) * (2400 / 1150), 9);
  });

  test("money for a dark channel is spread evenly", () => {
    const dark = continueMarket(steady(square), 5, () => 0);
    const plan = { ...planOf(0, 400), window: { start: "2021-04-05", end: "2021-04-26" } };
    expect(trueGain(dark, plan)).toBeCloseTo((3.5 * 2400) / 11.25, 9);
  });
});

describe.each(marketKinds)("%s", (kind) => {
  test("goes on with its rows unchanged, and loses in the rows what a hold-out says", () => {
    const market = simulateMarket({ kind, seed: 5, periods: 60, channels: 2 });
    const [usual, dark] = [1, 0].map((x) =>
      continueMarket(market, 13, (name) => (name === "search" ? x : 1)),
    );
    const { date } = market.config;
    const last = market.rows.at(-1)[date];
    expect(dark.rows.filter((row) => row[date] <= last)).toEqual(market.rows);
    const dates = [...new Set(column(dark, date).filter((day) => day > last))];
    expect(dates).toHaveLength(13);
    const truth = trueHoldOut(usual, {
      channel: "search",
      start: dates[0],
      end: dates[12],
      through: dates[12],
    });
    const less = (name) => sum(column(usual, name)) - sum(column(dark, name));
    // Each new row's revenue is rounded to a cent, twice.
    expect(Math.abs(less("revenue") - truth.lost)).toBeLessThan(
      0.01 * (dark.rows.length - market.rows.length),
    );
    expect(less("search_spend")).toBeCloseTo(truth.spend, 4);
  });
});

test("a seed gives the markets that the published figures were measured on", () => {
  const digest = (kind, seed) => {
    const { rows, config } = simulateMarket({ kind, seed, periods: 60 });
    return createHash("sha256")
      .update(JSON.stringify([rows, config]))
      .digest("hex")
      .slice(0, 8);
  };
  expect(digest("mixed", 2)).not.toBe(digest("mixed", 1));
  expect(Object.fromEntries(marketKinds.map((kind) => [kind, digest(kind, 1)]))).toMatchInlineSnapshot(`
    {
      "already-running": "aa582534",
      "as-assumed": "5c887a5b",
      "changing-effect": "a95bd0ea",
      "dead-channel": "bbe56604",
      "drift": "6672f1b1",
      "earlier-rows": "0bee7fa3",
      "far-returns": "e2929b47",
      "far-saturation": "77a7816a",
      "follows-demand": "876f9b10",
      "funnel": "173d63f5",
      "idle-frequency": "0e6f93d0",
      "joint-campaigns": "56525b2e",
      "long-carry-over": "dee10998",
      "mixed": "ca2ef566",
      "national-buy": "13232873",
      "new-creatives": "5e785962",
      "other-shapes": "076eec00",
      "outage": "32437ef3",
      "persistent-shocks": "efef1a07",
      "reach-and-frequency": "107207db",
      "s-shaped-or-delayed": "a31d3a90",
      "seasonal-effects": "4480f196",
      "shared-shocks": "4d93b2e5",
      "shopping-days": "ac76b6dc",
      "steady-spend": "bfcabf6c",
      "step": "2ab1b254",
      "stock-out": "2d0dc018",
      "uneven-channels": "43a96c4c",
      "unseen-prices": "194e803c",
      "weak-media": "10e9fa1c",
      "weekdays": "21403e18",
    }
  `);
});

test.each([
  ["daily", 364, 2],
  ["weekly", 52, 10],
  ["monthly", 12, 10],
])("a mixed %s market of %i periods has sound rows and returns", (cadence, periods, channels) => {
  for (let seed = 0; seed < 3; seed++) {
    const market = simulateMarket({ kind: "mixed+far-returns", seed, cadence, periods, channels });
    expect(market.kinds.length).toBeGreaterThanOrEqual(5);
    expect(market.rows).toHaveLength(periods);
    expect(market.rows.flatMap((row) => Object.values(row).slice(1)).every((cell) => cell >= 0)).toBe(true);
    expect(trueReturns(market).map(({ roi }) => roi)).toEqual(
      market.world.channels.map(({ roi }) => expect.closeTo(roi, 9)),
    );
  }
});

test.each([
  [{ kind: "drfit" }, /"drfit".*drift/],
  [{ kind: "weekdays", cadence: "weekly" }, /daily/],
  [{ kind: "shared-shocks", geos: 1 }, /2 regions/],
  [{ kind: "step", channels: 2.5 }, /channels/],
  [{ kind: "step", cadence: "daily", geos: 500 }, /too large/],
])("%j is refused", (recipe, message) => expect(() => simulateMarket(recipe)).toThrow(message));

describe("each kind shows its trait", () => {
  /** One ordinary world before and after the trait, with what the trait multiplied over the table's periods. */
  function applied(kind, seed, size = {}) {
    const streams = randomFrom(seed);
    const standard = { cadence: "weekly", periods: 156, names: ["a", "b", "c", "d"], geos: 1 };
    const before = ordinaryWorld({ ...standard, ...size }, () => streams);
    const after = KINDS.find(({ name }) => name === kind).trait(before, streams);
    const { first, end, days } = before.calendar;
    const ratio = (of) =>
      of(after)[0]
        .map((value, t) => value / of(before)[0][t])
        .slice(first, end);
    return {
      before,
      after,
      days: days.slice(first, end),
      demand: ratio((world) => world.baseline),
      search: ratio((world) => world.channels[0].spend),
      strengths: before.channels.map((_, c) => ratio((world) => world.channels[c].strength)),
    };
  }
  const spread = (values) => Math.max(...values) / Math.min(...values);
  const lagOne = (values) => correlation(values.slice(1), values.slice(0, -1));
  const convex = ({ saturation: { at } }) => at(0.2) > 2 * at(0.1);
  const AT_BEND = {
    exponential: 0.5,
    tanh: 0.5,
    arctangent: Math.PI / 4,
    logarithm: Math.log(3),
    "square root": Math.sqrt(7) - 1,
  };
  const late = ({ carryOver: { weights } }) => weights[1] > weights[0];

  // A correlation over 156 independent periods has a standard error of 0.08, so 0.3 is near four of them.
  const TRAITS = {
    "as-assumed": ({ after }) =>
      after.channels.every(({ carryOver: { weights: w }, saturation: { at } }) => {
        const halves = [1, 3].map((x) => x / at(x) - x);
        const geometric = w.length === 9 && Math.abs(w[8] / w[7] - w[1] / w[0]) < 1e-12;
        return geometric && Math.abs(halves[0] - halves[1]) < 1e-12;
      }),
    "other-shapes": ({ after }) =>
      after.channels.every((channel) => {
        const [a, b, c] = [1, 2, 4].map((x) => x / channel.saturation.at(x));
        // For a Hill curve of slope 1, x / h(x) is a straight line.
        return !convex(channel) && !late(channel) && Math.abs(c - b - 2 * (b - a)) > 1e-6;
      }),
    "already-running": ({ after }) => inMoney(after).channels[1].spend[0].every((spend) => spend > 0),
    "earlier-rows": ({ after }) => {
      const { rows, config } = tableOf(inMoney(after));
      return rows.filter(({ week, b_spend }) => week < config.start && b_spend > 0).length === 26;
    },
    "steady-spend": ({ after }) =>
      after.channels.every(({ spend }) => Math.min(...spend[0]) > 0.1 * mean(spend[0])),
    "joint-campaigns": ({ after: { channels } }) =>
      channels.every(({ spend }) => correlation(spend[0], channels[0].spend[0]) > 0.6),
    "uneven-channels": ({ before, after }) =>
      spread(after.channels.map(({ spend }, c) => sum(spend[0]) / sum(before.channels[c].spend[0]))) > 1.5,
    "unseen-prices": ({ after }) =>
      after.channels.every(({ cost }) => cost && spread(cost) > 1.5) &&
      Object.keys(tableOf(inMoney(after)).rows[0]).every((name) => !name.endsWith("impressions")),
    "weak-media": ({ after }) => after.mediaShare <= 0.12,
    "far-saturation": ({ after }) =>
      after.channels.every(
        ({ saturation: { name, at } }) => at(0.5) > AT_BEND[name] || at(2) < AT_BEND[name],
      ),
    "follows-demand": ({ demand, search }) => correlation(demand, search) > 0.3,
    "national-buy": ({ after: { channels } }) => correlation(...channels[1].spend) > 1 - 1e-12,
    funnel: ({ before: { calendar, channels }, search }) =>
      correlation(search, channels[1].spend[0].slice(calendar.first, calendar.end)) > 0.3,
    "persistent-shocks": ({ demand }) => lagOne(demand) > 0.3 && spread(demand) > 1.1,
    drift: ({ demand }) => lagOne(demand) > 0.8 && spread(demand) > 1.1,
    step: ({ demand }) => new Set(demand.map((x) => x.toFixed(9))).size <= 3 && spread(demand) > 1.15,
    "shared-shocks": ({ after: { noise } }) => correlation(noise[0], noise[1]) > 0.15,
    "shopping-days": ({ demand, search, days }) => {
      const peaks = days.filter((_, t) => demand[t] > 1.1).map((day) => dateOf(day).slice(5, 7));
      return peaks.filter((month) => month === "11").length >= 3 && correlation(demand, search) > 0.3;
    },
    weekdays: ({ demand, search, days }) => {
      const on = (weekday) => mean(demand.filter((_, t) => weekdayOf(days[t]) === weekday));
      const weekend = Math.log((on(5) * on(6)) / (on(1) * on(2))) / 2;
      return Math.abs(weekend) > 0.05 && correlation(demand, search) > 0.9;
    },
    "s-shaped-or-delayed": ({ after }) => after.channels.slice(1).every((it) => convex(it) || late(it)),
    "long-carry-over": ({ after }) =>
      after.channels.some(({ carryOver }) => sum(carryOver.weights.slice(9)) > 0.1),
    "changing-effect": ({ strengths }) => strengths.some((path) => spread(path) > 1.8),
    "seasonal-effects": ({ before, strengths }) => {
      const season = before.season.slice(before.calendar.first, before.calendar.end);
      return strengths.every((path) => spread(path) > 1.4 && correlation(path, season) > 0.95);
    },
    "new-creatives": ({ strengths }) =>
      strengths.some((path) => path.filter((x, t) => x < path[t - 1]).length > 140 && spread(path) > 1.2),
    "reach-and-frequency": ({ after }) => after.channels.some(({ delivery }) => delivery?.response(9) < 4),
    "idle-frequency": ({ after }) => after.channels.some(({ delivery }) => delivery?.response(9) === 9),
    "far-returns": ({ after }) => after.channels.some(({ roi }) => roi >= 15 || roi <= 0.12),
    "dead-channel": ({ after }) =>
      trueReturns({ world: inMoney(after) }).filter(({ roi }) => roi === 0).length === 1,
    outage: ({ demand, search }) => Math.min(...demand) < 0.95 && correlation(demand, search) > 0.99,
    "stock-out": ({ demand, search }) => demand.filter((x, t) => x < 0.6 && search[t] === 0).length >= 2,
  };
  // The regions' noise is compared over the calendar's 364 weeks, where 0.15 is three standard errors.
  const SIZES = {
    weekdays: { cadence: "daily", periods: 70 },
    "shared-shocks": { geos: 2 },
    "national-buy": { geos: 2 },
  };

  test.each(marketKinds.filter((kind) => kind !== "mixed"))("%s", (kind) => {
    for (const seed of [1, 2, 3]) expect(TRAITS[kind](applied(kind, seed, SIZES[kind]))).toBe(true);
    const other = kind === "other-shapes" ? "as-assumed" : "other-shapes";
    expect(TRAITS[kind](applied(other, 1, SIZES[kind]))).toBe(false);
  });
});

describe("scores", () => {
  const { E } = Math;
  const channel = (truth, q05, median, q95) => ({ name: "tv", truth, roi: { q05, median, q95 } });

  test("match a case worked by hand", () => {
    const plan = (promised, claimed, delivered, revenue) => ({ promised, claimed, delivered, revenue });
    const score = scoreAnswers([
      {
        channels: [channel(2, 1, 2.2, E), channel(1, 1, 1.5, E ** 2)],
        converged: true,
        ...plan(10, 0.9, 8, 100),
      },
      {
        channels: [channel(1, E, 4, E ** 4), channel(0, 1, 2, 3)],
        converged: false,
        ...plan(60, 0.7, -4, 200),
      },
      { channels: [channel(E ** 3, 1, 0.1 * E ** 3, E)], converged: true, ...plan(0, 0, 0, 100) },
    ]);
    const expected = {
      coverage: 2 / 4,
      // The markets hold 1, −0.5 and −0.5 more than their share.
      coverageSe: Math.sqrt(1.5 * (3 / 2)) / 4,
      error: (0.5 + 0.9) / 2,
      width: (1 + 2) / 2,
      intervalScore: (1 + 2 + (3 + 20) + (1 + 40)) / 4,
      delivered: (0.08 - 0.02) / (0.1 + 0.3),
      claimed: 0.8,
      gained: 0.5,
      gain: 0.06 / 3,
      converged: 2 / 3,
    };
    for (const [name, value] of Object.entries(expected)) expect(score[name], name).toBeCloseTo(value, 12);
  });

  test("set an answer beside the truth by name, and refuse one that lacks a channel", () => {
    const market = steady((x) => x);
    const plan = { ...planOf(400, 515), gain: { mean: 300 }, probabilityOfGain: 0.9 };
    const channels = [{ ...channel(0, 7, 8, 9), name: "other" }, channel(0, 1, 2, 3)];
    const answer = { channels, diagnostics: { converged: true }, plan };
    expect(judgeAnswer(market, answer)).toEqual({
      channels: [channel(expect.closeTo(2, 9), 1, 2, 3)],
      converged: true,
      promised: 300,
      claimed: 0.9,
      delivered: expect.closeTo(240, 9),
      revenue: expect.closeTo(4 * 808.7, 9),
    });
    expect(() => judgeAnswer(market, { ...answer, channels: [channels[0]] })).toThrow(/"tv"/);
  });
});
