import type { Defect } from "./defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "information.correlation-unrooted",
    mistake: "Draws are mixed by the correlation matrix itself, not by its square root.",
    harm: "Independent beliefs come out right. Once a study ties two channels together, it seems to raise the value of learning more.",
    edits: [
      { file: "evpi/src/gaussian.ts", find: "Math.sqrt(Math.max(value, 0))", replace: "Math.max(value, 0)" },
    ],
    caughtBy: ["information.mean-preserving", "information.sample-moments"],
  },
  {
    id: "information.one-scramble",
    mistake: "Every batch of Sobol points is scrambled from the same seed.",
    harm: "The batches agree, so the standard error is 0 while the estimate rests on a sixteenth of the points.",
    edits: [
      {
        file: "evpi/src/gaussian.ts",
        find: "sobolPoints(d, bits, random)",
        replace: "sobolPoints(d, bits, createRandom(seed))",
      },
    ],
    caughtBy: ["information.evpi-closed-form", "information.sample-shared"],
  },
  {
    id: "information.independent-errors",
    mistake: "The standard error treats the draws as independent.",
    harm: "On a Markov chain's draws, a noisy EVSI looks precise, and an experiment is advised on chance.",
    edits: [
      { file: "evpi/src/problem.ts", find: "Math.min(batches, draws.length)", replace: "draws.length" },
    ],
    caughtBy: ["information.autocorrelation", "information.evpi-exact"],
  },
  {
    id: "information.today-ignored",
    mistake: "Regret is measured from the best action for the mean, not from the one that was chosen.",
    harm: "EVPI describes a plan other than the one that will be run.",
    edits: [
      {
        file: "evpi/src/problem.ts",
        find: "problem.today ?? problem.best(mean)",
        replace: "problem.best(mean)",
      },
    ],
    caughtBy: ["information.evpi-exact"],
  },
  {
    id: "information.scored-in-sample",
    mistake: "The draws that choose the action after a study also score it.",
    harm: "A precise study seems to pay even when it measures nothing of use.",
    edits: [{ file: "evpi/src/evsi.ts", find: "halfOf[draw] !== half", replace: "halfOf[draw] === half" }],
    caughtBy: ["information.evsi-irrelevant"],
  },
  {
    id: "information.negative-evsi",
    mistake: "A rule that loses money by chance is reported as it is.",
    harm: "An experiment seems to make the decision worse, though its result can always be ignored.",
    edits: [{ file: "evpi/src/evsi.ts", find: "Math.max(gain.value, 0)", replace: "gain.value" }],
    caughtBy: ["information.evsi-bounds"],
  },
  {
    id: "information.straight-line",
    mistake: "The state is regressed on the measured quantity by one straight line.",
    harm: "A study that would settle a curved trade-off seems worthless.",
    edits: [{ file: "evpi/src/evsi.ts", find: "Math.floor(n ** 0.2)", replace: "1" }],
    caughtBy: ["information.evsi-bends"],
  },
  {
    id: "information.variance-as-sd",
    mistake: "A study's noise is scaled by its variance, not its standard error.",
    harm: "Studies with a standard error below 1 seem sharper than they are, and the answer depends on the unit.",
    edits: [{ file: "evpi/src/cells.ts", find: "normalCdf(gap / se)", replace: "normalCdf(gap / se ** 2)" }],
    caughtBy: ["information.units"],
  },
  {
    id: "information.z-unsquared",
    mistake: "The sample size is z·(sd / tolerance)², with z left outside the square.",
    harm: "A third of the needed draws are taken, and one estimate in twelve misses its tolerance.",
    edits: [
      {
        file: "evpi/src/draws-needed.ts",
        find: "((z * sd) / tolerance) ** 2",
        replace: "z * (sd / tolerance) ** 2",
      },
    ],
    caughtBy: ["information.sizing"],
  },
  {
    id: "information.no-carry-over",
    mistake:
      "A design's standard error counts the noise of the test, but not of the wait for its carry-over.",
    harm: "Short tests seem far more precise than they will be.",
    edits: [
      { file: "evpi/src/precision.ts", find: "(periods + maxLag) * share", replace: "periods * share" },
    ],
    caughtBy: ["information.design-figures"],
  },
  {
    id: "information.noiseless-control",
    mistake: "A design's standard error leaves out the noise of the control regions.",
    harm: "The more of the market is treated the better a test looks, up to leaving no control at all.",
    edits: [{ file: "evpi/src/precision.ts", find: "* share) / (1 - share)", replace: "* share) / 1" }],
    caughtBy: ["information.design-figures"],
  },
  {
    id: "information.one-sided-power",
    mistake: "Power is for a one-sided test, while results are read with a two-sided one.",
    harm: "Tests are planned too small.",
    edits: [
      { file: "evpi/src/precision.ts", find: "normalQuantile(0.975)", replace: "normalQuantile(0.95)" },
    ],
    caughtBy: ["information.design-figures"],
  },
  {
    id: "information.cost-as-revenue",
    mistake: "A hold-out's cost is the revenue that it loses, with no credit for the spend that it saves.",
    harm: "Hold-outs seem too dear to run, and every uplift seems free.",
    edits: [
      { file: "evpi/src/price-channel.ts", find: "(expected.mean - moneyWorth)", replace: "expected.mean" },
    ],
    caughtBy: ["information.design-figures"],
  },
  {
    id: "information.cost-unfloored",
    mistake: "A design that is expected to make a profit has a negative cost.",
    harm: "The largest uplift tops the ranking, whatever it teaches.",
    edits: [{ file: "evpi/src/price-channel.ts", find: "Math.max(forgone, 0)", replace: "forgone" }],
    caughtBy: ["information.design-figures"],
  },
  {
    id: "information.stated-se-unscaled",
    mistake: "A stated standard error is used for every design alike.",
    harm: "The smallest and shortest test seems to teach as much as the largest, and so always wins.",
    edits: [
      {
        file: "evpi/src/price-channel.ts",
        find: "const se = noise * relativeError(design, maxLag)",
        replace: "const se = stated?.se ?? noise * relativeError(design, maxLag)",
      },
    ],
    caughtBy: ["information.design-figures"],
  },
  {
    id: "information.ranked-by-evsi",
    mistake: "Designs are ranked by what they teach, not by that less their cost.",
    harm: "The largest and longest test always comes first.",
    edits: [
      {
        file: "evpi/src/price-experiments.ts",
        find: "b.net.value - a.net.value",
        replace: "b.evsi.value - a.evsi.value",
      },
    ],
    caughtBy: ["information.ranking"],
  },
  {
    id: "information.national-limits",
    mistake: "In a plan by region, each region's curve is read between its channel's national limits.",
    harm: "The regret is worked out from the wrong stretch of each curve.",
    edits: [
      {
        file: "evpi/src/plan-problem.ts",
        find: "plan.regions.find(({ name }) => name === geo)?.channels ?? plan.channels",
        replace: "plan.channels",
      },
    ],
    caughtBy: ["information.plan-evpi"],
  },
];
