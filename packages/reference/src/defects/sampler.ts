import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("sampler.biased-tree-draw", ["sampler.invariant"], {
    mistake: "NUTS keeps a subtree's last point, whatever its weight.",
    harm: "Draws favour the ends of trajectories, so the intervals are wrong while every diagnostic looks sound.",
    edit: ["Nuts.grow", "leaf === 0 || noise.uniform() * weight < own", "true"],
  }),
  flag("sampler.always-accept", ["sampler.invariant"], {
    mistake: "NUTS always moves to the new half of the tree.",
    harm: "Integration error is never corrected, so a coarse step biases every estimate.",
    edit: ["Nuts.move", "noise.uniform() * weight < added", "added > 0"],
  }),
  flag("sampler.stale-weight", ["sampler.detailed-balance"], {
    mistake:
      "NUTS weighs a new half of the tree against the last half that it added, not against the whole tree.",
    harm: "Variances are off by too little for a test of moments to see, and no diagnostic shows it.",
    edit: ["Nuts.move", "weight += added", "weight = added"],
  }),
  flag("sampler.stale-subtree-weight", ["sampler.detailed-balance"], {
    mistake: "NUTS weighs each new point against its subtree's weight before that point was added.",
    harm: "Draws lean towards the far ends of trajectories, which bends every interval a little.",
    edit: ["Nuts.grow", "noise.uniform() * weight < own", "noise.uniform() * (weight - own) < own"],
  }),
  flag("sampler.one-way-division", ["sampler.divided-steps"], {
    mistake: "A divided step is kept even where the step back would not have been divided.",
    harm: "The chain leaves stiff regions more readily than it enters them, with no divergence to show it.",
    edit: ["Nuts.grow", "this.divergent || !stepper.reversible", "this.divergent"],
  }),
  flag("sampler.lopsided-leapfrog", ["sampler.reversible", "sampler.energy-error"], {
    mistake: "The leapfrog takes the whole momentum step first, and none after the move.",
    harm: "Trajectories are not reversible, so the chain samples another distribution.",
    edits: [
      ["leapfrog", "early * step * force[i]", "step * force[i]"],
      ["leapfrog", "(1 - early) * step * force[i]", "0"],
    ],
  }),
  flag("sampler.stages-not-mirrored", ["sampler.no-u-turn"], {
    mistake: "The second stage of a step repeats the first, and does not mirror it.",
    harm: "Steps are not reversible, so the chain samples another distribution.",
    edit: ["Stepper.cover", "1 - this.early", "this.early"],
  }),
  flag("sampler.hidden-divergence", ["sampler.divergences"], {
    mistake: "A divergent trajectory is cut short but not reported.",
    harm: "A fit that cannot reach part of the posterior is called converged.",
    edit: ["Nuts.move", "return this;", "this.divergent = false; $0"],
  }),
  flag("sampler.variance-as-scale", ["sampler.adapts"], {
    mistake: "The metric takes each coordinate's variance where its sd belongs, and has no dense block.",
    harm: "Fits take ten times the steps, or stop short of convergence.",
    edits: [
      ["learnMetric", "pow($ratio, 0.25)", "pow($ratio, 0.5)"],
      ["learnMetric", "dense < 2", "dense < 200"],
    ],
  }),
  flag("sampler.ess-ignores-lags", ["sampler.ess"], {
    mistake: "ESS stops after the first pair of autocorrelations.",
    harm: "A slow chain looks several times as precise as it is.",
    edit: ["ess", "runs.length - 2", "3"],
  }),
  flag("sampler.rhat-unfolded", ["sampler.rhat-alarms"], {
    mistake: "R̂ compares the chains' centres but not their widths.",
    harm: "Chains that disagree about the uncertainty pass as converged.",
    edit: ["diagnose", "Math.max(rhat(bulk), rhat(spread))", "rhat(bulk)"],
  }),
  flag("sampler.ess-of-raw-draws", ["sampler.rank-based"], {
    mistake: "Bulk ESS is taken of the draws, not of their ranks.",
    harm: "One huge draw of a skewed ROI decides whether the fit is called converged.",
    edit: ["diagnose", "bulkEss: ess(bulk)", "bulkEss: ess(plain)", "const plain = runsOf(values, half)"],
  }),
  flag("sampler.seam-unchecked", ["sampler.no-u-turn"], {
    mistake: "NUTS tests a joined span for a U-turn only as a whole, and not across its seam.",
    harm: "On a near-normal posterior some trajectories circle on for hundreds of steps.",
    edit: ["joinTurns", "$whole && $a > 0 && $b > 0 && $c > 0 && $d > 0 && $e > 0", "$whole && $a > 0"],
  }),
  flag("sampler.acceptance-of-divided-steps", ["sampler.no-u-turn"], {
    mistake: "The acceptance rate is taken after a step has been divided.",
    harm: "Warm-up sees no cost in a long step, and settles on one that is nearly always divided.",
    edit: ["Nuts.grow", "stepper.undivided", "end.energy", "stepper.advance(end, $, $)"],
  }),
  flag("sampler.climb-oldest-first", ["sampler.quasi-newton"], {
    mistake: "The climb keeps its first steps in memory, and drops the latest.",
    harm: "Chains start far from the mode, and a short warm-up does not reach it.",
    edit: ["climb", "pairs.unshift($pair)", "pairs.push($pair)"],
  }),
  flag("sampler.one-sweep", ["sampler.metric-exact"], {
    mistake: "The metric's singular vectors get one sweep of rotations.",
    harm: "Correlated parameters stay partly correlated, and every draw takes more steps.",
    edit: ["rotate", "return true", "return false"],
  }),
  flag("sampler.block-left-empty", ["sampler.metric-few-draws"], {
    mistake:
      "A metric with no correlations writes its scales along the first row of its block, and not down the diagonal.",
    harm: "After a short warm-up, most coordinates never move.",
    edit: ["diagonalMetric", "$block[$i * dense + $i]", "$block[$i]"],
  }),
  flag("sampler.last-step-kept", ["sampler.dual-averaging"], {
    mistake: "Warm-up keeps the last step size that it tried, and not their average.",
    harm: "Chains differ widely in their steps, so some diverge and others crawl.",
    edit: ["createStepTuner", "Math.exp(state.average)", "Math.exp(state.current)"],
  }),
  flag("sampler.start-unchecked", ["sampler.bad-start-refused"], {
    mistake: "Warm-up accepts a start at which the density is zero.",
    harm: "The chain never moves, and its start is returned as every draw.",
    edit: ["warmUp", "!Number.isFinite(point.logDensity)", "false"],
  }),
  flag("sampler.one-stream", ["sampler.chains-apart"], {
    mistake: "Every chain has the same random stream.",
    harm: "Chains agree because they are copies, so R̂ cannot show a fault.",
    edit: ["sample", "$random.split(chain)", "$random.split(0)"],
  }),
  flag("sampler.ties-by-place", ["sampler.diagnostics-defined"], {
    mistake: "Tied draws are ranked by their place in the sorted list.",
    harm: "R̂ and ESS are off for a chain that often stays where it is, which is when they matter.",
    edit: ["scoresOf", "sorted[last + 1] === sorted[first]", "false"],
  }),
  flag("sampler.short-chains-diagnosed", ["sampler.unequal-chains-refused"], {
    mistake: "Chains of under four draws are diagnosed.",
    harm: "R̂ is not a number, and no comparison with a limit then raises an alarm.",
    edit: ["diagnose", "draws.length < 4 * chains", "false"],
  }),
  flag("sampler.climb-stalls", ["sampler.climbs"], {
    mistake: "The climb's directions are taken downhill.",
    harm: "Chains start far from the mode, and may not reach it in their warm-up.",
    edit: [
      "direction(gradient, pairs)",
      "rest.map((value) => value * scale)",
      "rest.map((value) => -value * scale)",
    ],
  }),
  flag("sampler.warm-start-trusted", ["sampler.warm-start"], {
    mistake: "A warm start goes on however long its trajectories prove.",
    harm: "A refit that is unlike the earlier fit crawls under the wrong metric.",
    edit: ["warmUpFrom", "excess > 0", "false", "let excess = 0"],
  }),
  flag("sampler.metric-spans-peaks", ["sampler.jumps"], {
    mistake: "The metric takes the distance between two peaks for a coordinate's width.",
    harm: "Steps in that coordinate are far too long, so the step size shrinks for all the others.",
    edit: ["withinPeak", "excess > 1", "false"],
  }),
  flag("sampler.halvings-not-kept", ["sampler.dual-averaging"], {
    mistake: "The warm-up does not pass `halvings` on in the state that it returns.",
    harm: "The draws use a step that was tuned with halving but never halve it, so more of them diverge.",
    edit: [
      "warmUp",
      "{ position: $position, metric: $metric, stepSize: $step, halvings: $, twoStage: $stages }",
      "{ position: $position, metric: $metric, stepSize: $step, twoStage: $stages }",
    ],
  }),
  flag("sampler.steering-uncorrected", ["sampler.steered"], {
    mistake: "A transition that steered by a cheaper density is always kept.",
    harm: "The draws are of the approximation, and not of the posterior.",
    edit: ["draw", "Math.log($random.uniform()) < $", "true"],
  }),
  flag("sampler.jump-uncorrected", ["sampler.steered"], {
    mistake: "A jump that followed a cheaper density is always kept.",
    harm: "The peaks are weighed by the approximation, and not by the posterior.",
    edit: [
      "draw",
      "jumpFrom(...$given)",
      "($0, $before = $shortfall())",
      "const $after = $shortfall();",
      "$before = $after",
    ],
  }),
  flag("sampler.steering-refused", ["sampler.steered"], {
    mistake: "A transition that steered by a cheaper density is never kept.",
    harm: "Each chain repeats its first draw.",
    edit: ["draw", "Math.log($random.uniform()) < $", "false"],
  }),
  flag("sampler.refusal-keeps-gradient", ["sampler.steered"], {
    mistake:
      "A refused transition goes back to its position, but keeps the gradient of the place that it left.",
    harm: "The next trajectory is not reversible, so the draws are biased.",
    edit: ["draw", "$point.gradient.slice()", "$point.gradient"],
  }),
  flag("sampler.timed-always-accepted", ["sampler.timed-invariant"], {
    mistake: "A timed trajectory's end is always taken, unless it diverged.",
    harm: "Integration error is never corrected, so a coarse step widens every interval.",
    edit: ["Hmc.move", "noise.uniform() < this.acceptance", "this.acceptance > 0"],
  }),
  flag("sampler.timed-one-length", ["sampler.timed-invariant"], {
    mistake: "Timed trajectories have only two lengths.",
    harm: "A direction whose period divides both comes back to its start, and is hardly explored.",
    edit: ["Hmc.move", "2 * noise.uniform() - 1", "0"],
  }),
  flag("sampler.timed-always-long", ["sampler.timed-invariant"], {
    mistake: "Every timed trajectory is one of the long ones.",
    harm: "Draws cost a third more, and a direction whose period is that length is hardly explored.",
    edit: ["Hmc.move", "!this.long", "true"],
  }),
  flag("sampler.timed-one-way", ["sampler.timed-trajectory"], {
    mistake: "A timed trajectory goes on through a step that would not be divided alike on the way back.",
    harm: "The chain leaves stiff regions more readily than it enters them, with no divergence to show it.",
    edit: ["Hmc.move", "!this.divergent && stepper.reversible", "!this.divergent"],
  }),
  flag("sampler.duration-in-steps", ["sampler.duration-measured"], {
    mistake: "A tree's duration is taken to be its number of steps.",
    harm: "Under a short step, every draw takes many times the gradients that it needs.",
    edit: ["withDuration", "state.stepSize * mean(treeSteps)", "mean(treeSteps)"],
  }),
  flag("sampler.uniform-momentum", ["sampler.moments"], {
    mistake: "The momentum is drawn from the uniform stream.",
    harm: "Every trajectory sets off the same way, so the draws are off centre.",
    edit: ["Noise.fillNormal", "this.random.normal()", "this.random.uniform()"],
  }),
];
