import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("fit.seed-reused", ["fit.own-streams"], {
    mistake: "Every chain gets the same seed.",
    harm: "The chains are copies, so R̂ is perfect and the ESS four times too high.",
    edit: ["runChain", "$random.split(task.chain)", "$random"],
  }),
  flag("fit.seed-plus-chain", ["fit.own-streams"], {
    mistake: "A chain's seed is the fit's seed plus its number.",
    harm: "Two fits with neighbouring seeds share three of their four chains, and seem to confirm each other.",
    edit: ["runChain", "createRandom(task.seed).split(task.chain)", "createRandom(task.seed + task.chain)"],
  }),
  flag("fit.unseeded-start", ["fit.same-seed", "whole.same-seed"], {
    mistake: "The chains' starting points do not come from the seed.",
    harm: "The same seed gives another result.",
    edit: ["tune", "random.uniform()", "Math.random()"],
  }),
  flag("fit.converged-without-ess", ["fit.honest"], {
    mistake: "A fit is called converged whatever its ESS and R̂, as long as nothing diverged.",
    harm: "A fit of a few dozen effective draws is shown as sound.",
    edit: ["diagnosticsOf", "maxRhat <= MAX_RHAT && minEss >= MIN_ESS", "true"],
  }),
  flag("fit.infinite-mape", ["fit.check-holdout"], {
    mistake: "The held-out error is the mean of each period's relative error.",
    harm: "One period with a KPI of zero makes it infinite.",
    edit: [
      "relativeError(periods, usual)",
      "sum(periods.map(({ miss }) => miss))",
      "usual * sum(periods.map((own) => own.miss / Math.abs(own.observed)))",
    ],
  }),
  flag("fit.tangle-by-sign", ["fit.check-convergence"], {
    mistake: "The check for channels that cannot be told apart looks for a positive correlation.",
    harm: "Two channels that trade off one for one are reported as separately known.",
    edit: ["tangledPairs", "correlation < TANGLED", "correlation > -TANGLED"],
  }),
  flag("fit.rows-numbered-late", ["fit.check-loo"], {
    mistake: "The leave-one-out check numbers the rows after it has sorted them by influence.",
    harm: "The report sends the analyst to the first week, and the wild row stays in.",
    edit: [
      "looCheck",
      "rows.map(({ k }, row) => $ranked)",
      "rows.toSorted((a, b) => b.k - a.k).map(({ k }, row) => $ranked)",
    ],
  }),
  flag("fit.misses-summed-by-region", ["fit.check-coverage"], {
    mistake: "The check for shared shocks adds the errors up by region, where it should by period.",
    harm: "The whole market's intervals are several times too narrow, and the check passes.",
    edit: ["sharedNoise", "market[row % periods]", "market[Math.floor(row / periods)]"],
  }),
  flag("fit.streaks-by-sign", ["fit.check-autocorrelation"], {
    mistake:
      "The check for runs in the errors warns of a low value, as if it were the Durbin\u2013Watson statistic.",
    harm: "A missing trend makes every interval too narrow, and the check passes.",
    edit: ["autocorrelationCheck", "autocorrelation <= $limit", "-autocorrelation <= $limit"],
  }),
  flag("fit.chance-as-percent", ["fit.check-baseline"], {
    mistake: "The check for a negative baseline compares chances with thresholds written in percent.",
    harm: "Channels are credited with more than the whole KPI, and the check passes.",
    edit: [
      "baselineCheck",
      'total > 0.5 ? "fail" : total > 0.05 || period > 0.5 ? "warn" : "pass"',
      'total > 50 ? "fail" : total > 5 || period > 50 ? "warn" : "pass"',
    ],
  }),
  flag("fit.contraction-as-prior", ["fit.check-prior"], {
    mistake: "The prior's share of a return is taken to be the share of its variance that the data removed.",
    harm: "A return that is only the prior is presented as measured.",
    edit: ["priorCheck", "Math.min($share, 1)", "1 - $0"],
  }),
  flag("fit.wide-is-assumed", ["model.check-prior-share"], {
    mistake: "The prior's share of a return is found as if every prior were normal, whatever its tails.",
    harm: "A channel that the data shows to do nothing is said to be all prior, and its cut is held back.",
    edit: ["priorPull", "!pooled", "true"],
  }),
  flag("fit.best-tail-reported", ["fit.run-recorded"], {
    mistake: "A fit reports the tail ESS of its best parameter.",
    harm: "The ends of an interval look far surer than they are.",
    edit: ["diagnosticsOf", "minTailEss: Math.min(...$all)", "minTailEss: Math.max(...$all)"],
  }),
  flag("fit.never-goes-on", ["fit.goes-on"], {
    mistake: "A fit that has not converged at its first draws stops there.",
    harm: "A fit that a few more seconds would settle is shown as unsound.",
    edit: ["samplePosterior", "!$fit.converged", "false"],
  }),
  flag("fit.divergent-draws-kept", ["fit.starts-afresh"], {
    mistake: "A fit that warms up again after divergences keeps the draws that it had.",
    harm: "Draws that missed part of the posterior stay in the answer.",
    edit: ["samplePosterior", "parts = [];", ""],
  }),
  flag("fit.kpi-not-centred", ["fit.origin", "model.log-posterior"], {
    mistake: "The KPI is scaled by its sd, but not centred.",
    harm: "A large baseline lies far outside its prior, so the channels are credited with it.",
    edit: [
      "measureScales",
      "spec.kpiScale ?? $measured",
      "spec.kpiScale ?? Object.assign($measured, { mean: 0 })",
    ],
  }),
  flag("fit.hold-out-negative", ["model.log-posterior", "fit.tighter-study"], {
    mistake: "A study's estimate keeps the sign of the fall in sales that a hold-out causes.",
    harm: "The tighter a study is, the further it pushes the fit from its result.",
    edit: ["createProblem", "model.evidence", "$0.map((term) => ({ ...term, estimate: -term.estimate }))"],
  }),
  flag("fit.first-channel-spend", ["model.roi", "fit.order"], {
    mistake: "Every channel's return is measured against the first channel's spend.",
    harm: "The returns change with the order of the channels.",
    edit: ["createDesign(panel)", "sum($channel.spend)", "sum(panel.channels[0].spend)"],
  }),
  flag("fit.short-run-by-default", ["fit.converges"], {
    mistake: "The default fit is a short run of a hundred draws, which never goes on.",
    harm: "Hardly any analysis converges, so its advice is withheld.",
    edits: [
      ["settingsOf", "$options.draws ?? FIRST_DRAWS", "$options.draws ?? 100"],
      ["settingsOf", "Math.min(MAX_EXTENDED_DRAWS, $)", "0"],
    ],
  }),
  flag("fit.holdout-keeps-studies", ["fit.holdout-figures"], {
    mistake: "The hold-out check's refit keeps a study whose carry-over reaches the held-out periods.",
    harm: "The check is told part of the answer, and flatters the model.",
    edit: ["earlierModel", "$through < $panel.dates.length", "$through <= $panel.dates.length"],
  }),
  flag("fit.holdout-narrow-band", ["fit.holdout-figures"], {
    mistake: "The hold-out check's 90% interval runs from the 10th to the 90th percentile.",
    harm: "A sound model is said not to follow the recent past.",
    edit: [
      "forecast",
      "$observed >= quantile($sorted, 0.05) && $observed <= quantile($sorted, 0.95)",
      "$observed >= quantile($sorted, 0.1) && $observed <= quantile($sorted, 0.9)",
    ],
  }),
  flag("fit.scan-keeps-start", ["fit.starts-at-the-peak"], {
    mistake: "The scan of a delay's peaks finds the best, and does not move there.",
    harm: "Chains start at different delays, and the fit needs more rounds or never agrees.",
    edit: ["scan", "$position[$at] = $places[$best];", ""],
  }),
];
