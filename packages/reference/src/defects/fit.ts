import type { Defect } from "./defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "fit.seed-reused",
    mistake: "Every chain gets the same seed.",
    harm: "The chains are copies, so R̂ is perfect and the ESS four times too high.",
    edits: [{ file: "model/src/sampling/chain.ts", find: ".split(task.chain)", replace: "" }],
    caughtBy: ["fit.own-streams"],
  },
  {
    id: "fit.seed-plus-chain",
    mistake: "A chain's seed is the fit's seed plus its number.",
    harm: "Two fits with neighbouring seeds share three of their four chains, and seem to confirm each other.",
    edits: [
      {
        file: "model/src/sampling/chain.ts",
        find: "createRandom(task.seed).split(task.chain)",
        replace: "createRandom(task.seed + task.chain)",
      },
    ],
    caughtBy: ["fit.own-streams"],
  },
  {
    id: "fit.unseeded-start",
    mistake: "The chains' starting points do not come from the seed.",
    harm: "The same seed gives another result.",
    edits: [{ file: "model/src/density/tune.ts", find: "random.uniform()", replace: "Math.random()" }],
    caughtBy: ["fit.same-seed"],
  },
  {
    id: "fit.converged-without-ess",
    mistake: "A fit is called converged whatever its ESS and R̂, as long as nothing diverged.",
    harm: "A fit of a few dozen effective draws is shown as sound.",
    edits: [
      {
        file: "model/src/sampling/convergence.ts",
        find: "maxRhat <= MAX_RHAT && minEss >= MIN_ESS && ",
        replace: "",
      },
    ],
    caughtBy: ["fit.honest"],
  },
  {
    id: "fit.infinite-mape",
    mistake: "The held-out error is the mean of each period's relative error.",
    harm: "One period with a KPI of zero makes it infinite.",
    edits: [
      {
        file: "model/src/checks/holdout.ts",
        find: "sum(periods.map(({ miss }) => miss))",
        replace: "usual * sum(periods.map(({ miss, observed }) => miss / Math.abs(observed)))",
      },
    ],
    caughtBy: ["fit.check-holdout"],
  },
  {
    id: "fit.tangle-by-sign",
    mistake: "The check for channels that cannot be told apart looks for a positive correlation.",
    harm: "Two channels that trade off one for one are reported as separately known.",
    edits: [
      {
        file: "model/src/checks/convergence.ts",
        find: "correlation < TANGLED",
        replace: "correlation > -TANGLED",
      },
    ],
    caughtBy: ["fit.check-convergence"],
  },
];
