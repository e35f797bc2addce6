import {
  anchor,
  atLeast,
  atMostWithinErrors,
  close,
  logReal,
  randomFrom,
  real,
  refusal,
  relation,
  withinErrors,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { diagnosed } from "../results/oracle/mixing.ts";
import { autoregression, times } from "./targets.ts";

interface Convergence {
  rhat: number;
  bulkEss: number;
  tailEss: number;
  mcse: number;
}

const essAnchor = anchor({
  id: "sampler.ess",
  claim:
    "Chains with autocorrelation ρ have an ESS of n(1 − ρ)/(1 + ρ), the standard error to match, and an R̂ near 1.",
  basis: "statistical",
  cost: "slow",
  operation: "sampler.diagnose",
  source: real(0.3, 0.9),
  input: (rho, seed) => ({ chains: autoregression(4, 2000, rho, randomFrom(seed)) }),
  expect: ({ bulkEss, mcse, rhat }: Convergence, rho) => {
    const time = (1 + rho) / (1 - rho);
    // Sokal: a sum of autocorrelations over M lags has the relative variance 2(2M + 1)/n. Here M is about 3τ + 3.
    const relative = Math.sqrt((2 * (6 * time + 7)) / 8000);
    return [
      withinErrors(Math.log(bulkEss), Math.log(8000 / time), relative),
      withinErrors(Math.log(mcse), Math.log(time / 8000) / 2, relative / 2),
      // R̂ − 1 is about τ/2n times χ²₇/7, whose long tail this bounds.
      atMostWithinErrors(rhat, 1, time / 1000),
    ];
  },
});

const FLAWS = {
  shifted: (value: number, chain: number) => value + (chain === 0 ? 2 : 0),
  drifting: (value: number, _: number, t: number) => value + t / 100,
  wider: (value: number, chain: number) => value * (chain < 2 ? 5 : 1),
};

const rhatAlarms = anchor({
  id: "sampler.rhat-alarms",
  claim:
    "R̂ passes 1.05 when one chain is shifted, when all drift alike, and when some are wider than the rest.",
  basis: "statistical",
  cost: "slow",
  runs: 40,
  operation: "sampler.diagnose",
  source: fc.constantFrom<keyof typeof FLAWS>("shifted", "drifting", "wider"),
  input: (flaw, seed) => ({
    chains: autoregression(4, 400, 0, randomFrom(seed)).map((chain, c) =>
      chain.map((value, t) => FLAWS[flaw](value, c, t)),
    ),
  }),
  // Each flaw puts R̂ above 1.25, with a standard error near 0.02.
  expect: ({ rhat }: Convergence) => atLeast(rhat, 1.05),
});

const rankBased = relation({
  id: "sampler.rank-based",
  claim: "Bulk and tail ESS depend on the draws' ranks alone, so a rising transform leaves them unchanged.",
  basis: "theorem",
  operation: "sampler.diagnose",
  source: fc.record({ rho: real(-0.5, 0.9), length: fc.integer({ min: 8, max: 25 }) }),
  input: ({ rho, length }, seed) => ({ chains: autoregression(2, length, rho, randomFrom(seed)) }),
  change: logReal(0.5, 4),
  followUp: ({ chains }, rate) => ({
    chains: chains.map((chain) => chain.map((value) => Math.exp(rate * value))),
  }),
  expect: (before: Convergence, after: Convergence) =>
    withinRoundoff([after.bulkEss, after.tailEss], [before.bulkEss, before.tailEss], { factor: 50 }),
});

/** Each makes draws from those of an autoregression. */
const KINDS = {
  smooth: (value: number) => value,
  skewed: (value: number) => Math.exp(2 * value),
  tied: (value: number) => Math.round(2 * value),
  wider: (value: number, chain: number) => value * (1 + 3 * chain),
  constant: () => 3,
};

const defined = anchor({
  id: "sampler.diagnostics-defined",
  claim:
    "R̂, both ESS and the standard error are those of Vehtari et al. (2021), with ties, with short or odd chains, and with a constant.",
  basis: "theorem",
  runs: 100,
  operation: "sampler.diagnose",
  source: fc.record({
    chains: fc.integer({ min: 1, max: 3 }),
    length: fc.oneof(fc.integer({ min: 4, max: 9 }), fc.integer({ min: 10, max: 45 })),
    rho: real(-0.9, 0.95),
    kind: fc.constantFrom<keyof typeof KINDS>(
      "smooth",
      "skewed",
      "tied",
      "tied",
      "wider",
      "wider",
      "constant",
    ),
  }),
  input: ({ chains, length, rho, kind }, seed) => ({
    chains: autoregression(chains, length, rho, randomFrom(seed)).map((chain, c) =>
      chain.map((value) => KINDS[kind](value, c)),
    ),
  }),
  expect: (found: Convergence, { length }, { chains }) => {
    const half = Math.floor(length / 2);
    const halves = chains.flatMap((chain) => [chain.slice(0, half), chain.slice(-half)]);
    const expected = diagnosed(halves.flat(), chains.length);
    // Halves that never move have an R̂ that is infinite but for rounding, so its reciprocal is compared.
    const compared = ({ rhat, ...rest }: Convergence) => ({ ...rest, mixed: 1 / rhat });
    // The suite's normal quantiles are good to 10⁻¹⁰.
    return close(compared(found), compared(expected), { rtol: 1e-7, atol: 1e-7 });
  },
});

const unequal = refusal({
  id: "sampler.unequal-chains-refused",
  claim: "Chains of under 4 draws, or draws that do not divide into equal chains, get no diagnosis.",
  basis: "theorem",
  runs: 30,
  operation: "sampler.diagnose",
  source: fc.tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 1, max: 8 })),
  input: ([chains, length]) => ({
    chains: times(chains, (c) => times(length + Number(c === 0 && length > 3), (t) => t)),
  }),
  mentions: ([chains]) => [String(chains), "chains"],
});

export const diagnostics = [essAnchor, rhatAlarms, rankBased, defined, unequal];
