import type { Defect } from "./defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "sampler.biased-tree-draw",
    mistake: "NUTS keeps a subtree's last point, whatever its weight.",
    harm: "Draws favour the ends of trajectories, so the intervals are wrong while every diagnostic looks sound.",
    edits: [
      {
        file: "sampler/src/nuts.ts",
        find: "leaf === 0 || noise.uniform() * weight < own",
        replace: "true",
      },
    ],
    caughtBy: ["sampler.invariant"],
  },
  {
    id: "sampler.always-accept",
    mistake: "NUTS always moves to the new half of the tree.",
    harm: "Integration error is never corrected, so a coarse step biases every estimate.",
    edits: [{ file: "sampler/src/nuts.ts", find: "noise.uniform() * weight < added", replace: "added > 0" }],
    caughtBy: ["sampler.invariant"],
  },
  {
    id: "sampler.lopsided-leapfrog",
    mistake: "The leapfrog takes the whole momentum step first, and none after the move.",
    harm: "Trajectories are not reversible, so the chain samples another distribution.",
    edits: [
      { file: "sampler/src/leapfrog.ts", find: "0.5 * step * force[i]", replace: "step * force[i]" },
      { file: "sampler/src/leapfrog.ts", find: "(step / 2) * force[i]", replace: "0" },
    ],
    caughtBy: ["sampler.reversible", "sampler.energy-error"],
  },
  {
    id: "sampler.hidden-divergence",
    mistake: "A divergent trajectory is cut short but not reported.",
    harm: "A fit that cannot reach part of the posterior is called converged.",
    edits: [
      {
        file: "sampler/src/nuts.ts",
        find: "this.acceptance /= this.leapfrogs;",
        replace: "this.acceptance /= this.leapfrogs;\nthis.divergent = false;",
      },
    ],
    caughtBy: ["sampler.divergences"],
  },
  {
    id: "sampler.variance-as-scale",
    mistake: "The metric takes each coordinate's variance where its sd belongs, and has no dense block.",
    harm: "Fits take ten times the steps, or stop short of convergence.",
    edits: [
      { file: "sampler/src/metric.ts", find: "pulls)) ** 0.25", replace: "pulls)) ** 0.5" },
      { file: "sampler/src/metric.ts", find: "dense < 2 ||", replace: "dense < 200 ||" },
    ],
    caughtBy: ["sampler.adapts"],
  },
  {
    id: "sampler.ess-ignores-lags",
    mistake: "ESS stops after the first pair of autocorrelations.",
    harm: "A slow chain looks several times as precise as it is.",
    edits: [
      {
        file: "sampler/src/diagnostics.ts",
        find: "lag < runs.length - 2 && pair > 0",
        replace: "lag < 3 && pair > 0",
      },
    ],
    caughtBy: ["sampler.ess"],
  },
  {
    id: "sampler.rhat-unfolded",
    mistake: "R̂ compares the chains' centres but not their widths.",
    harm: "Chains that disagree about the uncertainty pass as converged.",
    edits: [
      {
        file: "sampler/src/diagnostics.ts",
        find: "Math.max(rhat(bulk), rhat(spread))",
        replace: "rhat(bulk)",
      },
    ],
    caughtBy: ["sampler.rhat-alarms"],
  },
  {
    id: "sampler.ess-of-raw-draws",
    mistake: "Bulk ESS is taken of the draws, not of their ranks.",
    harm: "One huge draw of a skewed ROI decides whether the fit is called converged.",
    edits: [
      { file: "sampler/src/diagnostics.ts", find: "bulkEss: ess(bulk)", replace: "bulkEss: ess(plain)" },
    ],
    caughtBy: ["sampler.rank-based"],
  },
];
