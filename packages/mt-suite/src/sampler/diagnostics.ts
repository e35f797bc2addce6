import {
  anchor,
  atLeast,
  atMostWithinErrors,
  logReal,
  randomFrom,
  real,
  relation,
  withinErrors,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { autoregression } from "./targets.ts";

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

export const diagnostics = [essAnchor, rhatAlarms, rankBased];
