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
  {
    id: "fit.rows-numbered-late",
    mistake: "The leave-one-out check numbers the rows after it has sorted them by influence.",
    harm: "The report sends the analyst to the first week, and the wild row stays in.",
    edits: [
      {
        file: "model/src/checks/residuals.ts",
        find: "rows.map(({ k }, row) =>",
        replace: "rows.toSorted((a, b) => b.k - a.k).map(({ k }, row) =>",
      },
    ],
    caughtBy: ["fit.check-loo"],
  },
  {
    id: "fit.misses-summed-by-region",
    mistake: "The check for shared shocks adds the errors up by region, where it should by period.",
    harm: "The whole market's intervals are several times too narrow, and the check passes.",
    edits: [
      {
        file: "model/src/checks/residuals.ts",
        find: "market[row % periods]",
        replace: "market[Math.floor(row / periods)]",
      },
    ],
    caughtBy: ["fit.check-coverage"],
  },
  {
    id: "fit.streaks-by-sign",
    mistake:
      "The check for runs in the errors warns of a low value, as if it were the Durbin\u2013Watson statistic.",
    harm: "A missing trend makes every interval too narrow, and the check passes.",
    edits: [
      {
        file: "model/src/checks/residuals.ts",
        find: "const sound = autocorrelation <=",
        replace: "const sound = -autocorrelation <=",
      },
    ],
    caughtBy: ["fit.check-autocorrelation"],
  },
  {
    id: "fit.chance-as-percent",
    mistake: "The check for a negative baseline compares chances with thresholds written in percent.",
    harm: "Channels are credited with more than the whole KPI, and the check passes.",
    edits: [
      {
        file: "model/src/checks/baseline.ts",
        find: 'negativeTotal > 0.5 ? "fail" : negativeTotal > 0.05 || negativePeriod > 0.5',
        replace: 'negativeTotal > 50 ? "fail" : negativeTotal > 5 || negativePeriod > 50',
      },
    ],
    caughtBy: ["fit.check-baseline"],
  },
  {
    id: "fit.contraction-as-prior",
    mistake: "The prior's share of a return is taken to be the share of its variance that the data removed.",
    harm: "A return that is only the prior is presented as measured.",
    edits: [{ file: "model/src/checks/prior.ts", find: "value: Math.min(", replace: "value: 1 - Math.min(" }],
    caughtBy: ["fit.check-prior"],
  },
];
