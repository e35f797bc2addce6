import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("audit.unit-floor", ["audit.must-hold"], {
    mistake: "The median that scales an exposure is given a floor of 1, to guard the division.",
    harm: "Impressions in millions give another curve, and another plan, than the same impressions counted singly.",
    edit: ["measureScales", "quantile(positive, 0.5)", "Math.max($0, 1)"],
  }),
  flag("audit.studies-dropped", ["audit.refit-settings"], {
    mistake: "Refits leave out the ledger's studies.",
    harm: "A channel that an experiment has settled is called fragile, or the software is blamed for the gap.",
    edit: [
      "auditee",
      "fitModel($panel, $spec, { ...$rest, evidence })",
      "fitModel($panel, $spec, { ...$rest })",
    ],
  }),
  flag("audit.one-seed", ["audit.refit-settings"], {
    mistake: "Every refit runs with the default seed.",
    harm: "The refits share their Monte Carlo error, so the noise that findings are set against is measured once.",
    edit: ["auditee", "{ ...$rest, evidence }", "{ ...$rest, seed: 1, evidence }"],
  }),
  flag("audit.half-not-rescaled", ["audit.same-market"], {
    mistake:
      "A refit of fewer weeks is planned on all of them with its `half` still in the shorter data's units.",
    harm: "Dropping the last weeks seems to move a plan that it does not move.",
    edit: ["carryTo", "scales: { ...$scales }", "scales: undefined"],
  }),
  flag("audit.regions-by-position", ["audit.same-market"], {
    mistake: "A refit without one region hands its coefficients to the regions by position.",
    harm: "Every later region takes its neighbour's response, and a sound plan by region is called fragile.",
    edit: ["carryTo", "(geo) => fitted.indexOf(geo)", "(_, g) => (g < fitted.length ? g : -1)"],
  }),
  flag("audit.controls-from-the-front", ["audit.known-baseline"], {
    mistake: "The controls' coefficients are read from the first of the baseline's terms.",
    harm: "The test of future spend reads the trend and the seasons, and misses spend that follows demand.",
    edit: ["controlsOf", "terms.length - panel.controls.length", "0"],
  }),
  flag("audit.placebo-mean", ["audit.findings"], {
    mistake: "The placebo's mean ROI is compared with the prior's median.",
    harm: "The placebo's quoted ROI is too high, and sound data can fail the check.",
    edit: ["placebo", "$refit.roi.median", "$refit.roi.mean"],
  }),
  flag("audit.one-try", ["audit.bugs"], {
    mistake: "A must-hold that fails once is reported, even if it holds when tried again.",
    harm: "Monte Carlo error is called a bug, and the advice is withheld.",
    edit: ["confirmed", '$.status !== "held"', "true"],
  }),
  flag("audit.rows-never-cut", ["audit.cut"], {
    mistake: "A failing table is cut by columns and regions, but not by periods.",
    harm: "A bug report holds the user's whole history.",
    edit: ["cutFailure", "[columns, regions, periods]", "[columns, regions]"],
  }),
  flag("audit.least-pull-dropped", ["audit.findings", "audit.names-flaws"], {
    mistake: "The period that is dropped is the one that pulls least on a channel.",
    harm: "A return that hangs on one week passes the audit.",
    edit: ["mostInfluential", "largestFirst($periods, $pull)[0]", "largestFirst($periods, $pull).at(-1)"],
  }),
];
