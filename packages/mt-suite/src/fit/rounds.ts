// How a fit runs: what it records, when it goes on, and how it stops.
import type { Diagnostics } from "@mmm/core";
import { allOf, atLeast, atMost, close, identical, isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { defaultModel, marketOf, recipes } from "../model/markets.ts";
import type { Draw } from "../model/types.ts";
import { mixingOf } from "../results/oracle/mixing.ts";
import { times } from "../sampler/targets.ts";

interface Run {
  readonly draws: Draw[];
  readonly diagnostics: Diagnostics;
  readonly stats: Record<
    "acceptance" | "stepSize" | "treeDepth" | "leapfrogs" | "divergent" | "energy",
    number[]
  >;
  readonly progress: { stage: string; done: number; total: number }[];
  readonly stopped?: boolean;
}

/** The iterations of each round, over all chains. */
const roundsOf = ({ progress }: Run) =>
  progress.filter(({ done, total }) => done === total).map(({ total }) => total);

/** Each chain keeps one step size. Two may have the same, since chains that accept nothing tune alike. */
const oneStepAChain = ({ stepSize }: Run["stats"], draws: number) =>
  identical(
    stepSize,
    stepSize.map((_, d) => stepSize[d - (d % draws)]),
  );

const RUNS = { basis: "theorem", cost: "refit", mustSucceed: true, operations: ["fit.run"] } as const;
const tiny = recipes({
  ...defaultModel,
  periods: fc.constant(30),
  channels: fc.constant(1),
  geos: fc.constant(1),
});

const recorded = property({
  ...RUNS,
  id: "fit.run-recorded",
  claim:
    "A fit's diagnostics are those of its worst parameter, its record of each transition is consistent, and its progress counts every iteration. A signal stops it, and the next fit is unharmed.",
  source: fc.tuple(tiny, fc.constantFrom(0, 1, 2)),
  async check([recipe, threads], { call, seed }) {
    const input = { ...marketOf(recipe).model, seed, threads, chains: 3, warmup: 30, draws: 20 };
    const { stopped } = await call<Run>("fit.run", {
      ...input,
      draws: threads > 0 ? 50_000 : 20,
      stop: true,
    });
    const { draws, diagnostics, stats, progress } = await call<Run>("fit.run", input);
    const watched = [
      (own: Draw) => own.sigma,
      ...(["roi", "decay", "half"] as const).map((name) => (own: Draw) => own.media[0][name]),
    ];
    const mixing = watched.map((read) => mixingOf(draws.map(read), 3));
    const worst = (pick: typeof Math.min, name: "rhat" | "ess" | "tailEss") =>
      pick(...mixing.map((own) => own[name]));
    const counts = progress.map(({ done }) => done);
    return allOf({
      stopped: identical(stopped, true),
      diagnostics: close(
        diagnostics,
        {
          converged: false,
          maxRhat: worst(Math.max, "rhat"),
          minEss: worst(Math.min, "ess"),
          minTailEss: worst(Math.min, "tailEss"),
          divergences: sum(stats.divergent),
        },
        { rtol: 1e-7 },
      ),
      steps: [
        oneStepAChain(stats, 20),
        atLeast(new Set(stats.stepSize).size, 2),
        atLeast(
          stats.leapfrogs,
          stats.treeDepth.map((depth) => Math.max((1 << depth) - 1, 1)),
        ),
      ],
      moves: [
        atLeast([sum(stats.acceptance), sum(stats.treeDepth), new Set(stats.energy).size], 10),
        atMost(stats.acceptance, 1),
      ],
      progress: [
        identical(progress.at(-1), { stage: "sampling", done: 150, total: 150 }),
        identical(
          counts.toSorted((a, b) => a - b),
          counts,
        ),
      ],
    });
  },
});

const KEPT = [1000, 1500, 2500, 4000, 6000, 9000, 13_500, 16_000];

const goesOn = property({
  ...RUNS,
  id: "fit.goes-on",
  claim:
    "Unless told how many draws to keep, a fit stops at 1,000 if it has converged. Otherwise it keeps them and adds about half as many again, or warms up again if the chain is far from settled, until it has.",
  conditions:
    "One chain, after a short warm-up on few rows with little noise, has seldom converged at 1,000 draws.",
  runs: 5,
  source: recipes({
    ...defaultModel,
    periods: fc.constant(20),
    channels: fc.constant(2),
    geos: fc.constant(1),
    maxLag: fc.constant(2),
  }),
  async check(recipe, { call, seed }) {
    const input = { ...marketOf(recipe, 0.1).model, seed, threads: 0, chains: 1, warmup: 11 };
    const [told, free] = [
      await call<Run>("fit.run", { ...input, draws: 1000 }),
      await call<Run>("fit.run", input),
    ];
    const sigmas = ({ draws }: Run) => draws.map(({ sigma }) => sigma);
    if (told.diagnostics.converged && roundsOf(told).length > 1) return atLeast(roundsOf(free).length, 2);
    if (told.diagnostics.converged) return identical(sigmas(free), sigmas(told));
    // A round that starts afresh has its warm-up, or three times that, and 1,000 draws. Any other adds to the draws.
    const totals = roundsOf(free);
    const isAfresh = (total: number) => total % 500 > 0;
    const since = totals.slice(totals.findLastIndex(isAfresh) + 1);
    const [isFirst, isApart] = [roundsOf(told).length === 1, told.diagnostics.maxRhat > 1.05];
    return allOf({
      grows: identical(
        [...since, free.draws.length],
        [...times(since.length, (k) => KEPT[k + 1] - KEPT[k]), KEPT[since.length]],
      ),
      ends: isTrue(
        free.diagnostics.converged || free.draws.length === 16_000 || free.diagnostics.maxRhat > 1.3,
        "it converges, or gives up",
        free.diagnostics,
      ),
      next: isFirst ? identical(totals[1], isApart ? 1033 : 500) : [],
      kept: totals.slice(1).some(isAfresh)
        ? []
        : [
            identical(sigmas(free).slice(0, 1000), sigmas(told)),
            // Each round takes the step size through its logarithm and back.
            close(free.stats.stepSize.at(-1), told.stats.stepSize[0], { rtol: 1e-13 }),
          ],
    });
  },
});

const [CHAINS, WARMUP, DRAWS] = [4, 11, 8];

const afresh = property({
  ...RUNS,
  id: "fit.starts-afresh",
  claim:
    "A fit that diverges warms up again, twice at most, and keeps only the draws that follow: as many as were asked for, under one step size a chain.",
  conditions:
    "With hardly more rows than parameters and hardly any noise, a third of the first rounds diverge.",
  runs: 24,
  source: recipes({
    periods: fc.constant(12),
    channels: fc.constant(2),
    geos: fc.constant(1),
    options: fc.constant(["slope"]),
  }),
  async check(recipe, { call, seed }) {
    const input = { ...marketOf(recipe, 0.01).model, seed, chains: CHAINS, warmup: WARMUP, draws: DRAWS };
    const run = await call<Run>("fit.run", input);
    const totals = roundsOf(run);
    return allOf({
      rounds: [
        atMost(totals.length, 3),
        identical(
          totals,
          totals.map(() => CHAINS * (WARMUP + DRAWS)),
        ),
      ],
      sound: totals.length < 3 ? identical(run.diagnostics.divergences, 0) : [],
      kept: [identical(run.draws.length, CHAINS * DRAWS), oneStepAChain(run.stats, DRAWS)],
    });
  },
});

export const rounds = [recorded, goesOn, afresh];
