import type { Estimate } from "@mmm/core";
import {
  anchor,
  atLeast,
  atMost,
  atMostWithinErrors,
  close,
  identical,
  listOf,
  logReal,
  property,
  randomFrom,
  real,
  relation,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import {
  BATCH_DEGREES,
  beliefs,
  choiceOver,
  covarianceOf,
  firstPayoff,
  SOBOL_DEGREES,
  studies,
  tableOf,
  times,
} from "./beliefs.ts";
import { cumulative, optionValue } from "./normal.ts";

export const bounds = property({
  id: "information.evsi-bounds",
  claim: "0 ≤ EVSI ≤ EVPI for any draws, however few; both are 0 with one action or with nothing uncertain.",
  basis: "theorem",
  cost: "slow",
  runs: 150,
  mustSucceed: true,
  operations: ["information.evpi", "information.evsi"],
  source: fc.record({
    study: studies,
    certain: fc.constantFrom(false, false, false, true),
    unrelated: fc.boolean(),
  }),
  check: async ({ study: { table, se }, certain, unrelated }, { call }) => {
    const { draws } = tableOf(table).belief;
    const choice = choiceOver(certain ? draws.map(() => draws[0]) : draws);
    const perfect = await call<Estimate>("information.evpi", choice);
    const study = unrelated ? { quantity: draws.map((_, i) => i % 7), se } : firstPayoff(table.actions, se);
    const sample = await call<Estimate>("information.evsi", { ...choice, study });
    const nothing = { value: 0, se: 0 };
    return [
      atLeast([sample.value, sample.se], 0),
      // The chances of 48 cells add up to 1 but for rounding.
      atMost(sample.value, perfect.value, { atol: 100 * table.levels * Number.EPSILON }),
      certain || table.actions === 1 ? identical([perfect, sample], [nothing, nothing]) : [],
    ];
  },
});

export const units = relation({
  id: "information.units",
  claim: "EVSI scales with the currency, and does not depend on the unit in which a study is read.",
  conditions: "Scales are powers of two, which rounding cannot see.",
  basis: "theorem",
  cost: "slow",
  runs: 80,
  operation: "information.evsi",
  source: studies,
  input: ({ table, se }) => ({ ...tableOf(table), study: firstPayoff(table.actions, se) }),
  change: listOf(
    fc.integer({ min: -60, max: 60 }).map((power) => 2 ** power),
    2,
  ),
  followUp: ({ belief, study }, [currency, unit]) => ({
    ...choiceOver(belief.draws.map((draw) => draw.map((payoff) => payoff * currency))),
    study: { direction: study.direction.map((weight) => (weight * unit) / currency), se: study.se * unit },
  }),
  expect: (before: Estimate, after: Estimate, { change: [currency] }) =>
    identical(after, { value: before.value * currency, se: before.se * currency }),
});

export const closedForm = anchor({
  id: "information.evsi-closed-form",
  claim:
    "Between two actions under Gaussian beliefs, EVSI is the normal loss integral of the posterior mean, at any precision.",
  basis: "statistical",
  cost: "slow",
  runs: 40,
  operation: "information.evsi",
  source: fc.record({
    belief: beliefs(2, 2),
    lead: real(-0.7, 0.7),
    other: real(-1, 0.3),
    noise: fc.oneof(logReal(0.3, 3), logReal(1e-6, 0.3)),
  }),
  input: ({ belief, lead, other, noise }, seed) => {
    const direction = [1, other];
    const variance = covarianceOf(belief, direction, direction);
    const moves = Math.abs(covarianceOf(belief, direction, [1, -1])) / Math.sqrt(variance * (1 + noise ** 2));
    const mean = [belief.mean[1] + lead * moves, belief.mean[1]];
    const study = { direction, se: noise * Math.sqrt(variance) };
    const { decision } = choiceOver([mean]);
    return {
      belief: { ...belief, mean, points: 2048, seed },
      decision,
      study,
      today: decision.actions[lead > 0 ? 0 : 1],
    };
  },
  expect: ({ value, se }: Estimate, _, { belief, study: { direction, se: noise } }) => {
    const moves =
      Math.abs(covarianceOf(belief, direction, [1, -1])) /
      Math.sqrt(covarianceOf(belief, direction, direction) + noise ** 2);
    // A threshold that is off by a whole cell, 0.1 sd, loses φ(0)·0.1²/2 of an sd.
    return withinErrors(value, moves && optionValue(belief.mean[0] - belief.mean[1], moves), se, {
      degrees: SOBOL_DEGREES,
      slack: 0.002 * moves,
    });
  },
});

export const twoStates = anchor({
  id: "information.evsi-two-states",
  claim: "With two states, EVSI is that of the likelihood-ratio test between them.",
  basis: "theorem",
  cost: "slow",
  operation: "information.evsi",
  source: fc.record({
    rare: fc.integer({ min: 2, max: 5 }),
    gain: real(0.5, 4),
    se: fc.oneof(logReal(0.05, 1), fc.constant(1e-30)),
    origin: real(-100, 100),
  }),
  // Every batch holds the same mix, so there is no sampling error.
  input: ({ rare, gain, se, origin }) => {
    const good = times(480, (i) => i % rare === 0);
    const study = { quantity: good.map((is) => origin + Number(is)), se };
    return {
      ...choiceOver(
        good.map((is) => [is ? gain : -1, 0]),
        8,
      ),
      study,
    };
  },
  expect: ({ value }: Estimate, { rare, gain, se }) => {
    const [up, down] = [gain / rare, 1 - 1 / rare];
    const actingAbove = (cut: number) => up * cumulative((1 - cut) / se) - down * cumulative(-cut / se);
    const ideal = actingAbove(0.5 + se * se * Math.log(down / up)) - Math.max(up - down, 0);
    // Only the cell that holds the threshold is misjudged. It has about √3/48 of the results, and under 5%.
    return [
      atMost(value, ideal, { atol: 1e-8 }),
      atLeast(value, ideal, { atol: (0.05 * gain) / (1 + gain) }),
    ];
  },
});

export const bends = anchor({
  id: "information.evsi-bends",
  claim:
    "An exact study of the one thing that matters is worth nearly the EVPI, even where the payoff falls and then rises with it.",
  basis: "expectation",
  cost: "slow",
  runs: 10,
  operation: "information.evsi",
  source: fc.record({ bar: real(0.35, 0.65), origin: real(-100, 100) }),
  input: ({ bar, origin }) => {
    const evenly = times(1280, (i) => (((i * 791) % 1280) + 0.5) / 640 - 1);
    const study = { quantity: evenly.map((x) => origin + x), se: 0 };
    return { ...choiceOver(evenly.map((x) => [Math.abs(x) - bar, 0])), study };
  },
  // The payoff is uniform. Cells at most 0.09 wide lose up to 0.045²/2 at the thresholds.
  expect: ({ value }: Estimate, { bar }) => close(value, Math.min(bar, 1 - bar) ** 2 / 2, { atol: 0.002 }),
});

export const irrelevant = anchor({
  id: "information.evsi-irrelevant",
  claim:
    "An exact study of something unrelated is worth nothing, though it tells every draw from every other.",
  basis: "statistical",
  cost: "slow",
  runs: 8,
  operation: "information.evsi",
  // The more channels, the more chance patterns there are to memorise.
  source: fc.integer({ min: 400, max: 600 }),
  input: (channels, seed) => {
    const random = randomFrom(seed);
    const draws = times(200, () => times(channels, () => 2 + random.uniform()));
    return {
      belief: { draws },
      decision: { budget: 9 },
      study: { quantity: draws.map(() => random.uniform()), se: 0 },
    };
  },
  expect: ({ value, se }: Estimate) => atMostWithinErrors(value, 0, se, { degrees: BATCH_DEGREES }),
});

export const silent = anchor({
  id: "information.evsi-silent",
  claim:
    "A study whose noise drowns its quantity changes no decision in any draw, however nearly the actions tie.",
  conditions: "The noise is 10¹² times the quantity's sd, and the actions' means differ by 10⁻⁶ of it.",
  basis: "theorem",
  cost: "slow",
  operation: "information.evsi",
  source: fc.record({ count: fc.integer({ min: 40, max: 200 }), lead: fc.constantFrom(-1e-6, 1e-6) }),
  input: ({ count, lead }, seed) => {
    const quantity = times(count, randomFrom(seed).normal);
    const centre = quantity.reduce((total, value) => total + value) / count;
    return {
      belief: { draws: quantity.map((value) => [value - centre + lead]) },
      decision: { actions: [[0], [1]] },
      study: { quantity, se: 1e12 },
    };
  },
  expect: (found: Estimate) => close(found, { value: 0, se: 0 }, {}),
});

export const sharper = relation({
  id: "information.evsi-sharper",
  claim: "A smaller standard error never lowers EVSI.",
  basis: "statistical",
  cost: "slow",
  operation: "information.evsi",
  source: fc.record({ belief: beliefs(2, 3), se: logReal(0.1, 3) }),
  input: ({ belief, se }, seed) => ({
    belief: { ...belief, points: 1024, seed },
    decision: { budget: 9 },
    study: firstPayoff(belief.mean.length, se),
  }),
  change: logReal(0.01, 1),
  followUp: (input, factor) => ({ ...input, study: { ...input.study, se: input.study.se * factor } }),
  expect: (before: Estimate, after: Estimate) =>
    atMostWithinErrors(before.value, after.value, Math.hypot(before.se, after.se), {
      degrees: SOBOL_DEGREES,
    }),
});
