import type { Design, Experiment } from "@mmm/core";
import { anchor, atLeast, close, identical, isTrue } from "@mmm/metamorphic";
import fc from "fast-check";
import { average, times } from "./beliefs.ts";
import { DURATIONS, defaultDesign, searches, Z_975 } from "./designs.ts";
import { type Market, ONE_DESIGN, type Priced, tabulate } from "./markets.ts";
import { cumulative } from "./normal.ts";
import { SOLVER } from "./plans.ts";

function combinations({ cadence, request }: Market): Design[] {
  const {
    changes = [-1, -0.5, 0.5, 1],
    shares = [0.1, 0.2, 0.5, 0.8, 0.9],
    periods = DURATIONS[cadence],
  } = request?.designs ?? {};
  return changes.flatMap((change) =>
    shares.flatMap((share) => periods.map((n) => ({ change, share, periods: n }))),
  );
}

const inWords = (power: number) => (power > 0.99 ? "over 99%" : `${Math.round(100 * power)}%`);
const strong = ({ power, se = Infinity, expected }: Experiment) => power >= 0.5 || se <= expected.sd;

function adviceFor({ channel, design, power }: Experiment, { cadence, regions = 1 }: Market): string {
  const { change, share, periods } = design;
  const unit = { daily: "day", weekly: "week", monthly: "month" }[cadence] + (periods === 1 ? "" : "s");
  const verb = change === -1 ? "Pause" : change < 0 ? "Cut spend on" : "Raise spend on";
  const size = change === -1 ? "" : ` by ${100 * Math.abs(change)}%`;
  const doubt =
    power < 0.5
      ? " Its power is low because the return may be near 0, which would be worth knowing too."
      : power < 0.8
        ? " It is worth its cost, though it may not settle the question."
        : "";
  const where = regions > 1 ? " `mmm design` chooses its regions." : "";
  return `${verb} ${channel}${size} in ${100 * share}% of the market for ${periods} ${unit} (power: ${inWords(power)}).${doubt}${where}`;
}

export const ranking = anchor({
  id: "information.ranking",
  claim:
    "Every design is tried once on every channel that spends, and ranked by net value. The best whose value clearly exceeds its risk, and that has a power of 50% or says more than is known, is advised, with that power, or none.",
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
    const clear = (floor: number) => searched.filter(({ net }) => net.value > 2 * net.se + floor);
    const material = clear(0).filter(({ net }) => net.value > 1e-4 * plan.outcome.mean);
    const least = (market.hedged ? 1e-3 : 1e-4) * plan.outcome.mean;
    const safe = (test: Experiment) =>
      strong(test) && test.evsi.value - (test.risk ?? 0) > Math.max(2 * test.evsi.se, least);
    const best = material.find(safe);
    const unpaid = clear(0).length > 0 ? /^No experiment pays enough.*0\.01%/ : /^No experiment pays:/;
    const most = inWords(Math.max(...material.map(({ power }) => power)));
    const why = material.some(strong) ? "at risk" : `power: ${most} at best`;
    const none = material.length > 0 ? new RegExp(`^No experiment is advised.*${why}`) : unpaid;
    const on = (name: string) => searched.filter(({ channel }) => channel === name);
    const leaders = spending.map(({ name }) => {
      const powerful = on(name).toSorted((a, b) => b.power - a.power);
      return [...on(name).filter(safe), ...on(name).filter(strong), ...powerful][0];
    });
    const inOrder = searched.filter((test) => leaders.includes(test));
    const toLearn = ({ channel }: Experiment) => Math.max(...on(channel).map(({ evsi }) => evsi.value));
    const others = inOrder.filter((test) => !safe(test)).sort((a, b) => toLearn(b) - toLearn(a));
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
      identical(ranked, [...inOrder.filter(safe), ...others]),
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

/** Two straight curves on 1,000 each. Knowing which is steeper moves 300 to it. */
function twoLines(doubt: number, request: Market["request"], regions?: number): Market {
  const line = (channel: string, spread: number) => ({
    channel,
    current: 1000,
    bend: 0,
    starts: times(80, (draw) => (draw % 2 ? 1 + spread : 1 - spread)),
  });
  const parabolas = [line("tv", doubt), line("radio", 0)];
  return { parabolas, periods: 52, residualSd: 1e-30, maxLag: 8, cadence: "weekly", request, regions };
}

export const worthAdvising = anchor({
  id: "information.worth-advising",
  claim:
    "A free, exact test is advised only if it adds over 0.01% to the plan's money, even where its fee is stated as 0.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.record({
    adds: fc.constantFrom(1e-11, 1e-7, 5e-5, 2e-4),
    fee: fc.constantFrom(undefined, 0),
  }),
  input: ({ adds, fee }) => tabulate(twoLines((adds * 2000) / 300, { designs: ONE_DESIGN, fee })),
  expect: ({ information: { advice, recommended } }: Priced, { adds }) => {
    const advised = adds > 1e-4;
    const text = advised ? /^Pause tv/ : adds > 1e-9 ? /^No experiment pays enough/ : /^No experiment pays:/;
    return [
      identical(recommended?.channel, advised ? "tv" : undefined),
      isTrue(text.test(advice), `the advice matches ${text}`, advice),
    ];
  },
});

export const discounted = anchor({
  id: "information.standing-doubt",
  claim:
    "Under a posterior that is hedged, an exact test must cover its fee with 0.1% of the plan's money to spare, and not 0.01%.",
  conditions:
    "The plan brings 2,000, so those margins are 2 and 0.2. The test is a small one, so its fee is all of its risk but 0.01.",
  basis: "theorem",
  cost: "slow",
  runs: 60,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.record({
    value: fc.constantFrom(6, 60),
    spare: fc.constantFrom(0.1, 0.4, 1.8, 2.2),
    hedged: fc.boolean(),
  }),
  input: ({ value, spare, hedged }) => {
    const request = { designs: { changes: [-1], shares: [0.01], periods: [1] }, fee: value - spare };
    return tabulate({ ...twoLines(value / 300, request), periods: 10_000, hedged });
  },
  expect: ({ information: { recommended } }: Priced, { spare, hedged }) =>
    identical(recommended?.channel, spare > (hedged ? 2 : 0.2) ? "tv" : undefined),
});

export const rolledOut = anchor({
  id: "information.roll-out",
  claim:
    "Where the plan makes a change that likely pays, the default search advises making it in most of the market, which teaches as much as in the rest and costs less.",
  conditions: "The return is 0.5 or 2.5, the plan raises the spend by 30%, and every test is exact.",
  basis: "theorem",
  cost: "slow",
  runs: 3,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.constantFrom(4, 8, 13),
  input: (periods) => tabulate(withTv([0.5, 2.5], { designs: { changes: [0.3], periods: [periods] } })),
  expect: ({ information: { recommended } }: Priced) =>
    identical([recommended?.channel, recommended?.design.share], ["tv", 0.9]),
});

export const staked = anchor({
  id: "information.even-bets",
  claim:
    "An exact test that breaks even on average is advised only if it is worth more than it is expected to lose.",
  conditions:
    "The return is 0.5 or 1.5, so knowing it is worth 150, and a pause is expected to lose a quarter of the spend by which the market falls short of the plan.",
  basis: "theorem",
  cost: "slow",
  runs: 15,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.constantFrom(0.1, 0.25, 0.35, 0.7, 0.95),
  input: (share) => tabulate(twoLines(0.5, { designs: { changes: [-1], shares: [share], periods: [52] } })),
  expect: ({ plan, information: { advice, recommended } }: Priced, share) =>
    identical(
      [recommended?.channel, /at risk/.test(advice)],
      Math.abs(plan.channels[0].planned - (1 - share) * 1000) / 4 < 150 ? ["tv", false] : [undefined, true],
    ),
});

export const powerful = anchor({
  id: "information.weak-tests",
  claim:
    "A free test that pays, of a return that is surely positive, is advised only if its power is 50% or more. Either way it ranks above one that teaches nothing, and the advice gives its power.",
  basis: "theorem",
  cost: "slow",
  runs: 20,
  mustSucceed: true,
  operation: "information.experiments",
  // With returns of 0.5 or 1.5, these give powers from 85% down to 9%.
  source: fc.record({ se: fc.constantFrom(0.2, 0.35, 0.43, 0.65, 1, 2), regions: fc.constantFrom(1, 5) }),
  input: ({ se, regions }) =>
    tabulate(twoLines(0.5, { designs: ONE_DESIGN, channels: [{ name: "tv", se }] }, regions)),
  expect: ({ information: { advice, recommended, ranked, experiments } }: Priced, { se, regions }) => {
    const power = average(
      [0.5, 1.5].map((roi) => cumulative(roi / se - Z_975) + cumulative(-roi / se - Z_975)),
    );
    const advised = power >= 0.5;
    const refusal = new RegExp(`^No experiment is advised.*power: ${inWords(power)} at best`);
    return [
      identical([recommended?.channel, ranked[0].channel], [advised ? "tv" : undefined, "tv"]),
      advised
        ? identical(advice, adviceFor({ ...experiments[0], power }, twoLines(0.5, {}, regions)))
        : isTrue(refusal.test(advice), `the advice matches ${refusal}`, advice),
    ];
  },
});

/** Radio returns 1 for sure, and tv returns these in turn. */
function withTv(returns: readonly number[], request: Market["request"]): Market {
  const market = twoLines(0, request);
  const [tv, radio] = market.parabolas;
  return {
    ...market,
    parabolas: [{ ...tv, starts: times(80, (draw) => returns[draw % returns.length]) }, radio],
  };
}

export const mayDoNothing = anchor({
  id: "information.may-do-nothing",
  claim:
    "Where a channel most likely does nothing, no test has much power. One that pays is still advised if it says more than is known.",
  conditions: "The return is 0.01 four times in five and else 4.96, so its sd is 2 and the power under 25%.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.constantFrom(0.5, 1, 1.9, 2.1),
  input: (se) =>
    tabulate(withTv([0.01, 0.01, 0.01, 0.01, 4.96], { designs: ONE_DESIGN, channels: [{ name: "tv", se }] })),
  expect: ({ information: { advice, recommended } }: Priced, se) =>
    identical([recommended?.channel, /near 0/.test(advice)], se < 2 ? ["tv", true] : [undefined, false]),
});

export const controlWaits = anchor({
  id: "information.control-waits",
  claim: "A test that makes the plan's own move in part of the market costs what the rest loses by waiting.",
  conditions: "The plan raises tv by 30%, or 300, and each unit makes a sure profit.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.record({
    profit: fc.constantFrom(0.5, 2),
    share: fc.constantFrom(0.1, 0.5, 0.9),
    periods: fc.constantFrom(4, 13),
  }),
  input: ({ profit, share, periods }) =>
    tabulate(withTv([1 + profit], { designs: { changes: [0.3], shares: [share], periods: [periods] } })),
  expect: ({ information: { searched } }: Priced, { profit, share, periods }) =>
    close(
      searched.find(({ channel }) => channel === "tv")?.cost,
      ((1 - share) * 300 * profit * periods) / 52,
      {
        atol: SOLVER * 4000,
      },
    ),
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
      [true, /if the model is right.*check on the model.*putting off/],
      [
        stated.length < plan.channels.length,
        market.noiseExponent ? /the persistence that they show/ : /independent across regions and periods/,
      ],
      [Boolean(market.hedged), /unseen demand.*by 0\.1%/],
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
