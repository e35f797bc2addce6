import type { ChannelSupport, Decision } from "@mmm/core";
import { allOf, anchor, close, identical, isTrue, logReal, property, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { recipes } from "../report/recipe.ts";
import { soundAnalysis, VERDICTS } from "../report/verdicts.ts";

export const verdictFollowsEvidence = property({
  id: "pipeline.verdict",
  claim:
    "A sound plan that the data supports is to be acted on. A doubt about it calls for a test first, and a failure withholds it.",
  basis: "theorem",
  runs: 10,
  operations: ["pipeline.decide"],
  source: recipes(undefined, [2, 3]),
  check: async (recipe, { call }) => {
    const results = [];
    for (const [name, [status, make]] of Object.entries(VERDICTS)) {
      const decision = await call<Decision>("pipeline.decide", make(soundAnalysis(recipe)));
      const moved = status === "withheld" ? [] : recipe.names.slice(0, 2);
      const channels = decision.moves.map(({ channel }) => channel);
      const explained = isTrue(decision.reasons.length > 1, "it says why, and what to do");
      results.push(
        allOf({ [name]: [identical([decision.status, channels.sort()], [status, moved.sort()]), explained] }),
      );
    }
    return results;
  },
});

export const trivialIsNoMove = anchor({
  id: "pipeline.trivial-moves",
  claim: "A change of a thousandth of a channel's spend, or less, is not given as advice.",
  basis: "theorem",
  runs: 20,
  operation: "pipeline.decide",
  source: fc.record({ recipe: recipes(undefined, [2, 4]), slight: logReal(1e-15, 1e-3) }),
  input: ({ recipe, slight }) => {
    const analysis = soundAnalysis(recipe);
    const channels = analysis.plan.channels.map((own, c) => ({
      ...own,
      planned: own.current * (c % 2 ? 1 - slight : 1 + slight),
    }));
    return { analysis: { ...analysis, plan: { ...analysis.plan, channels } } };
  },
  expect: ({ status, moves }: Decision) => identical([status, moves], ["act", []]),
});

export const namedTestSettles = anchor({
  id: "pipeline.settling-test",
  claim:
    "The test that a verdict names is of the channel whose move rests on assumptions, and has its power stated.",
  basis: "theorem",
  runs: 10,
  operation: "pipeline.decide",
  source: recipes(undefined, [2, 4]),
  input: (recipe) => VERDICTS["a cut that the prior decides"][1](soundAnalysis(recipe)),
  expect: ({ test, moves, reasons }: Decision, { names }) => [
    identical(test?.channel, names[1]),
    identical(
      moves.filter(({ basis }) => basis === "assumption").map(({ channel }) => channel),
      [names[1]],
    ),
    isTrue(
      /power\D*80%/.test(reasons.at(-1) ?? ""),
      "the last reason gives the test's power",
      reasons.at(-1),
    ),
  ],
});

const QUANTILES = 2000;
const STEPS = 8000;

const posteriors = fc.record({
  mu: real(-1, 1),
  z: real(0, 8),
  se: logReal(0.05, 0.3),
  ratio: logReal(1e-3, 1e3),
});
type Posterior = typeof posteriors extends fc.Arbitrary<infer T> ? T : never;
const SIGMA = 0.9;

/** Evenly spaced quantiles of log ROI, under a LogNormal prior and a measurement `z · se` ± `se`, by quadrature. */
function quantilesOf({ mu, z, se }: Posterior): number[] {
  const [first, step] = [mu - 10, 14 / STEPS];
  const masses = Array.from({ length: STEPS }, (_, i) => {
    const theta = first + (i + 0.5) * step;
    return Math.exp(-0.5 * (((theta - mu) / SIGMA) ** 2 + (Math.exp(theta - mu) / se - z) ** 2));
  });
  const whole = sum(masses);
  let [i, below] = [0, 0];
  return Array.from({ length: QUANTILES }, (_, q) => {
    const wanted = (whole * (q + 0.5)) / QUANTILES;
    while (below + masses[i] < wanted) below += masses[i++];
    return first + (i + (wanted - below) / masses[i]) * step;
  });
}

export const priorIsDividedOut = anchor({
  id: "pipeline.support",
  claim:
    "From a posterior's draws, a measurement's own z-score is recovered whatever the prior, with the prior's share of the variance.",
  basis: "theorem",
  conditions:
    "The likelihood is normal in the return. 2,000 quantiles miss under 0.3% of a variance, so z is held to 0.05 and 0.5%.",
  runs: 20,
  operation: "pipeline.support",
  source: posteriors,
  input: (posterior) => {
    const logs = quantilesOf(posterior);
    return {
      returns: logs.map((theta) => posterior.ratio * Math.exp(theta)),
      pulls: logs.map((theta) => (theta - posterior.mu) / SIGMA ** 2),
    };
  },
  expect: (found: Omit<ChannelSupport, "channel">, { z }, { returns }) => {
    const logs = returns.map(Math.log);
    const centre = sum(logs) / QUANTILES;
    const variance = sum(logs.map((value) => (value - centre) ** 2)) / QUANTILES;
    return allOf({
      z: close(found.z, z, { atol: 0.05, rtol: 0.005 }),
      priorShare: close(found.priorShare, variance / SIGMA ** 2, { rtol: 1e-9 }),
    });
  },
});
