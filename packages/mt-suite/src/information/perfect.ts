import type { Estimate } from "@mmm/core";
import {
  anchor,
  atMost,
  atMostWithinErrors,
  close,
  listOf,
  logReal,
  property,
  real,
  relation,
  withinErrors,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import {
  average,
  type Belief,
  beliefs,
  choiceOver,
  covarianceOf,
  SOBOL_DEGREES,
  tableOf,
  tables,
  times,
} from "./beliefs.ts";
import { optionValue } from "./normal.ts";

export const meanPreserving = property({
  id: "information.mean-preserving",
  claim:
    "Folding a study that reads what was expected into the store never raises the EVPI of the folded beliefs.",
  conditions:
    "Gaussian beliefs, and a value that is linear in them. A study that moves the mean can raise it.",
  basis: "statistical",
  cost: "slow",
  runs: 60,
  operations: ["store.moments", "information.evpi"],
  source: fc.record({
    channels: listOf(fc.record({ mean: real(2, 4), sd: real(0.4, 0.7), weight: real(0, 1.5) }), 2, 3),
    se: logReal(0.03, 1),
  }),
  check: async ({ channels, se }, { call, seed }) => {
    const coordinates = channels.map((_, k) => `channel${k + 1}`);
    const mean = channels.map((channel) => channel.mean);
    const precision = channels.map(({ sd }, i) => channels.map((_, j) => (i === j ? sd ** -2 : 0)));
    const weights = channels.map(({ weight }, k) => (k === 0 ? 1 : weight));
    const direction = coordinates.map((name, k) => [name, weights[k]]);
    const study = { type: "observation", id: "study", direction, estimate: dot(weights, mean), se };
    const evpiAfter = async (events: unknown[]) => {
      const folded = await call<Belief>("store.moments", {
        events,
        prior: { coordinates, mean, precision },
        coordinates,
      });
      const belief = { mean: folded.mean, covariance: folded.covariance, points: 1024, seed };
      return call<Estimate>("information.evpi", { belief, decision: { budget: 9 } });
    };
    const [before, after] = [await evpiAfter([]), await evpiAfter([study])];
    // The two sides share their points, so they err together, and their difference by less than this.
    return atMostWithinErrors(after.value, before.value, Math.hypot(before.se, after.se), {
      degrees: SOBOL_DEGREES,
    });
  },
});

export const exact = anchor({
  id: "information.evpi-exact",
  claim:
    "EVPI is the mean of the best payoff less that of today's action, with the standard error of its batch means.",
  basis: "theorem",
  mustSucceed: true,
  operation: "information.evpi",
  source: fc.record({ table: tables, batches: fc.integer({ min: 2, max: 6 }), today: fc.option(fc.nat(3)) }),
  input: ({ table, batches, today }) => {
    const { belief, decision } = tableOf({ ...table, draws: batches * Math.ceil(table.draws / 8) });
    const chosen = today === null ? undefined : decision.actions[today % table.actions];
    return { ...choiceOver(belief.draws, batches), today: chosen };
  },
  expect: (
    { value, se }: Estimate,
    { table, batches },
    { belief: { draws }, decision: { actions }, today },
  ) => {
    const payoff = (action: number[]) => average(draws.map((draw) => dot(action, draw)));
    const top = Math.max(...actions.map(payoff));
    const candidates = today ? [today] : actions.filter((action) => payoff(action) === top);
    const regrets = draws.map((draw) => Math.max(...draw) - dot(candidates[0], draw));
    const size = draws.length / batches;
    const means = times(batches, (b) => average(regrets.slice(b * size, (b + 1) * size)));
    const spread = Math.sqrt(average(means.map((mean) => (mean - average(means)) ** 2)) / (batches - 1));
    const rounding = { factor: 4 * draws.length, scale: table.levels };
    return [
      withinRoundoff(value, average(regrets), rounding),
      // Actions that tie share their mean regret, but not its spread.
      candidates.length === 1 ? withinRoundoff(se, spread, rounding) : [],
    ];
  },
});

export const closedForm = anchor({
  id: "information.evpi-closed-form",
  claim:
    "Between two actions under Gaussian beliefs, EVPI is the normal loss integral, and Sobol points beat random ones.",
  basis: "statistical",
  cost: "slow",
  runs: 30,
  operation: "information.evpi",
  source: fc.record({ belief: beliefs(2, 2), lead: real(-1, 1) }),
  input: ({ belief, lead }, seed) => {
    const mean = [belief.mean[1] + lead * Math.sqrt(covarianceOf(belief, [1, -1], [1, -1])), belief.mean[1]];
    return { belief: { ...belief, mean, points: 1024, seed }, decision: choiceOver([mean]).decision };
  },
  expect: ({ value, se }: Estimate, _, { belief }) => {
    const sd = Math.sqrt(covarianceOf(belief, [1, -1], [1, -1]));
    return [
      withinErrors(value, optionValue(belief.mean[0] - belief.mean[1], sd), se, { degrees: SOBOL_DEGREES }),
      // Independent draws would have an error of up to 0.58·sd/√1024.
      atMost(se, (0.4 * sd) / 32),
    ];
  },
});

export const repeated = relation({
  id: "information.autocorrelation",
  claim: "Repeating each draw, as a sticky Markov chain does, changes neither EVPI nor its standard error.",
  basis: "theorem",
  runs: 60,
  operation: "information.evpi",
  source: tables,
  input: (table) => {
    const choice = tableOf({ ...table, draws: 40 });
    return { ...choice, today: choice.decision.actions[0] };
  },
  change: fc.integer({ min: 2, max: 4 }),
  followUp: (input, copies) => ({
    ...input,
    belief: { ...input.belief, draws: input.belief.draws.flatMap((draw) => times(copies, () => draw)) },
  }),
  // Sums of at most 160 payoffs below 1,000.
  expect: (before: Estimate, after: Estimate) => close(after, before, { atol: 160 * 1000 * Number.EPSILON }),
});
