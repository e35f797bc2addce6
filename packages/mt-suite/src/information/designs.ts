import type { Design, Experiment } from "@mmm/core";
import { anchor, atLeast, close, identical, isTrue } from "@mmm/metamorphic";
import fc from "fast-check";
import { average, times } from "./beliefs.ts";
import { type Market, markets, moneyAt, ONE_DESIGN, type Priced, requests, tabulate } from "./markets.ts";
import { cumulative } from "./normal.ts";
import { SOLVER } from "./plans.ts";

const Z_975 = 1.959963984540054;
const Z_80 = 0.8416212335729143;
const DURATIONS = { daily: [28, 56, 91], weekly: [4, 8, 13], monthly: [1, 2, 3] };

const defaultDesign = ({ cadence }: Market) => ({ change: -1, share: 0.2, periods: DURATIONS[cadence][1] });

/** Everything about an experiment but its value, from the parabolas' own formulas. */
function figuresOf(market: Market, { plan }: Priced, { channel, design }: Experiment) {
  const { change, share, periods } = design;
  const own = market.parabolas.filter((parabola) => parabola.channel === channel);
  const spent = own.reduce((sum, { current }) => sum + current, 0);
  const stated = market.request?.channels?.find(({ name }) => name === channel);
  const worth = market.kpiUnit === "count" ? plan.shadowPrice : 1;
  const fee = worth * (stated?.fee ?? market.request?.fee ?? 0);
  if (spent === 0) return { cost: fee, spendChange: 0, expected: { mean: 0, sd: 0 }, power: 0 };

  const error = ({ change, share: q, periods: n }: Design) =>
    (market.residualSd * Math.sqrt(((n + market.maxLag) * q) / (1 - q))) /
    (Math.abs(change) * q * ((spent * n) / market.periods));
  const se = error(design) * (stated?.se === undefined ? 1 : stated.se / error(defaultDesign(market)));
  const moneyOf = (multiple: number) =>
    own[0].starts.map((_, draw) =>
      own.reduce(
        (sum, { starts, bend, current }) => sum + moneyAt(starts[draw], bend, multiple * current),
        0,
      ),
    );
  const [usual, tested] = [moneyOf(1), moneyOf(1 + change)];
  const secants = tested.map((money, draw) => (money - usual[draw]) / (change * spent));
  const mean = average(secants);
  const squares = secants.reduce((sum, secant) => sum + (secant - mean) ** 2, 0);
  const planned = plan.channels.filter(({ name }) => name === channel)[0];
  const forgone =
    planned.outcome - worth * planned.planned - (average(tested) - worth * (1 + change) * spent);
  const treated = (share * periods) / market.periods;
  return {
    cost: Math.max(treated * forgone, 0) + fee,
    spendChange: change * spent * treated,
    expected: { mean, sd: Math.sqrt(squares / Math.max(secants.length - 1, 1)) },
    se,
    power: average(
      secants.map((secant) => cumulative(secant / se - Z_975) + cumulative(-secant / se - Z_975)),
    ),
    detectableEffect: (Z_975 + Z_80) * se,
  };
}

const searches = fc
  .record({ market: markets, request: requests, kpiUnit: fc.constantFrom(undefined, "money", "count") })
  .map(({ market, request, kpiUnit }): Market => ({ ...market, request, kpiUnit }));

export const figures = anchor({
  id: "information.design-figures",
  claim:
    "A design's standard error, power, smallest detectable effect and cost follow their formulas, and its net value is its EVSI less its cost.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation: "information.experiments",
  source: searches,
  input: tabulate,
  expect: (priced: Priced, market) =>
    [...priced.information.experiments, ...priced.information.searched].map((experiment) => {
      const { channel, design, evsi, net, ...rest } = experiment;
      // Costs are differences of sums of up to 80 amounts near 10⁴.
      const rounding = { atol: 80 * 1e5 * Number.EPSILON, rtol: 1e-12 };
      return [
        close(rest, figuresOf(market, priced, experiment), rounding),
        identical(net, { value: evsi.value - rest.cost, se: evsi.se }),
      ];
    }),
});

function combinations({ cadence, request }: Market): Design[] {
  const {
    changes = [-1, -0.5, 0.5, 1],
    shares = [0.1, 0.2, 0.5],
    periods = DURATIONS[cadence],
  } = request?.designs ?? {};
  return changes.flatMap((change) =>
    shares.flatMap((share) => periods.map((n) => ({ change, share, periods: n }))),
  );
}

function adviceFor({ channel, design: { change, share, periods } }: Experiment, { cadence }: Market): string {
  const unit = { daily: "day", weekly: "week", monthly: "month" }[cadence] + (periods === 1 ? "" : "s");
  const verb = change === -1 ? "Pause" : change < 0 ? "Cut spend on" : "Raise spend on";
  const size = change === -1 ? "" : ` by ${100 * Math.abs(change)}%`;
  return `${verb} ${channel}${size} in ${100 * share}% of the market for ${periods} ${unit}.`;
}

export const ranking = anchor({
  id: "information.ranking",
  claim:
    "Every design is tried once on every channel that spends, and ranked by net value. The best that clearly pays is advised, or none.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc
    .record({ market: searches, omit: fc.constantFrom("changes", "shares", "periods", "nothing", "nothing") })
    .map(({ market, omit }) => ({
      ...market,
      request: { ...market.request, designs: { ...market.request?.designs, [omit]: undefined } },
    })),
  input: tabulate,
  expect: ({ plan, information }: Priced, market) => {
    const { experiments, searched, ranked, recommended, advice } = information;
    const label = (channel: string, { change, share, periods }: Design) =>
      `${channel} ${change} ${share} ${periods}`;
    const spending = plan.channels.filter(({ spent }) => spent > 0);
    const hasFee = (channel: string) =>
      (market.request?.channels?.find(({ name }) => name === channel)?.fee ?? market.request?.fee) !==
      undefined;
    const clear = (floor: number) => searched.filter(({ net }) => net.value > 2 * net.se + floor);
    const best = clear(0).find(({ channel, net }) => hasFee(channel) || net.value > 1e-4 * plan.outcome.mean);
    const none = clear(0).length > 0 ? /^No experiment pays enough.*0\.01%/ : /^No experiment pays:/;
    return [
      identical(
        experiments.map(({ channel, design }) => [channel, design]),
        plan.channels.map(({ name }) => [name, defaultDesign(market)]),
      ),
      identical(
        searched.map(({ channel, design }) => label(channel, design)).sort(),
        spending.flatMap(({ name }) => combinations(market).map((design) => label(name, design))).sort(),
      ),
      searched.slice(1).map((next, i) => {
        const { net, spendChange } = searched[i];
        return net.value === next.net.value
          ? atLeast(Math.abs(next.spendChange), Math.abs(spendChange))
          : atLeast(net.value, next.net.value);
      }),
      identical(
        ranked,
        searched.filter(
          (experiment) => experiment === searched.find(({ channel }) => channel === experiment.channel),
        ),
      ),
      // A gain within the optimiser's tolerance may go either way.
      clear(0).length === clear(SOLVER * plan.outcome.mean).length
        ? [
            identical(recommended, best),
            best
              ? identical(advice, adviceFor(best, market))
              : isTrue(none.test(advice), `the advice matches ${none}`, advice),
          ]
        : [],
    ];
  },
});

export const worthAdvising = anchor({
  id: "information.worth-advising",
  claim:
    "A free, exact test is advised if it adds over 0.01% to the plan's money. Less will do once a fee is stated, but not a rounding error.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.record({
    adds: fc.constantFrom(1e-11, 1e-7, 5e-5, 2e-4),
    fee: fc.constantFrom(undefined, 0),
  }),
  // Knowing which of two straight curves is steeper moves 300 of 2,000 to it.
  input: ({ adds, fee }) => {
    const line = (channel: string, doubt: number) => ({
      channel,
      current: 1000,
      bend: 0,
      starts: times(80, (draw) => (draw % 2 ? 1 + doubt : 1 - doubt)),
    });
    const parabolas = [line("tv", (adds * 2000) / 300), line("radio", 0)];
    const request = { designs: ONE_DESIGN, fee };
    return tabulate({ parabolas, periods: 52, residualSd: 1e-30, maxLag: 8, cadence: "weekly", request });
  },
  expect: ({ information: { advice, recommended } }: Priced, { adds, fee }) => {
    const advised = adds > (fee === undefined ? 1e-4 : 1e-9);
    const text = advised ? /^Pause tv/ : adds > 1e-9 ? /^No experiment pays enough/ : /^No experiment pays:/;
    return [
      identical(recommended?.channel, advised ? "tv" : undefined),
      isTrue(text.test(advice), `the advice matches ${text}`, advice),
    ];
  },
});

export const disclosed = anchor({
  id: "information.assumptions",
  claim: "The notes state each assumption that was made, and no other.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operation: "information.experiments",
  source: fc
    .record({ market: searches, goal: fc.constantFrom({}, {}, { profit: true }, { cautious: 0.5 }) })
    .map(({ market, goal }): Market => ({ ...market, plan: { ...market.plan, ...goal } })),
  input: tabulate,
  expect: ({ plan, information: { notes } }: Priced, market) => {
    const stated = (market.request?.channels ?? []).filter(({ se }) => se).map(({ name }) => name);
    const dark = plan.channels.filter(({ spent }) => spent === 0).map(({ name }) => name);
    const due: [boolean, RegExp][] = [
      [true, /if the model is right.*check on the model/],
      [stated.length < plan.channels.length, /independent across regions and periods/],
      [market.request?.fee === undefined, /No general fee/],
      [stated.length > 0, new RegExp(`stated for: ${stated.join(", ")}\\.`)],
      [dark.length > 0, new RegExp(`No spend.*: ${dark.join(", ")}\\.`)],
      [market.kpiUnit === "count", /KPI units/],
      [Boolean(market.plan?.profit || market.plan?.cautious), /most expected return/],
    ];
    const made = due.filter(([applies]) => applies);
    return [
      identical(notes.length, made.length),
      made.map(([, text]) =>
        isTrue(
          notes.some((note) => text.test(note)),
          `a note matches ${text}`,
          notes,
        ),
      ),
    ];
  },
});
