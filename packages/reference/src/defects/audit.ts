import type { Defect } from "./defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "audit.unit-floor",
    mistake: "The median that scales an exposure is given a floor of 1, to guard the division.",
    harm: "Impressions in millions give another curve, and another plan, than the same impressions counted singly.",
    edits: [
      {
        file: "model/src/design.ts",
        find: "quantile(positive, 0.5)",
        replace: "Math.max(quantile(positive, 0.5), 1)",
      },
    ],
    caughtBy: ["audit.must-hold"],
  },
  {
    id: "audit.studies-dropped",
    mistake: "Refits leave out the ledger's studies.",
    harm: "A channel that an experiment has settled is called fragile, or the software is blamed for the gap.",
    edits: [
      { file: "pipeline/src/audit/auditee.ts", find: "...sampling, evidence }", replace: "...sampling }" },
    ],
    caughtBy: ["audit.refit-settings"],
  },
  {
    id: "audit.one-seed",
    mistake: "Every refit runs with the default seed.",
    harm: "The refits share their Monte Carlo error, so the noise that findings are set against is measured once.",
    edits: [
      { file: "pipeline/src/audit/auditee.ts", find: "...sampling,", replace: "...sampling, seed: 1," },
    ],
    caughtBy: ["audit.refit-settings"],
  },
  {
    id: "audit.half-not-rescaled",
    mistake:
      "A refit of fewer weeks is planned on all of them with its `half` still in the shorter data's units.",
    harm: "Dropping the last weeks seems to move a plan that it does not move.",
    edits: [{ file: "pipeline/src/audit/carry-to.ts", find: "half * units", replace: "half" }],
    caughtBy: ["audit.same-market"],
  },
  {
    id: "audit.regions-by-position",
    mistake: "A refit without one region hands its coefficients to the regions by position.",
    harm: "Every later region takes its neighbour's response, and a sound plan by region is called fragile.",
    edits: [
      {
        file: "pipeline/src/audit/carry-to.ts",
        find: "(geo) => fitted.indexOf(geo)",
        replace: "(_, g) => (g < fitted.length ? g : -1)",
      },
    ],
    caughtBy: ["audit.same-market"],
  },
  {
    id: "audit.controls-from-the-front",
    mistake: "The controls' coefficients are read from the first of the baseline's terms.",
    harm: "The test of future spend reads the trend and the seasons, and misses spend that follows demand.",
    edits: [
      { file: "pipeline/src/audit/auditee.ts", find: "terms.length - panel.controls.length", replace: "0" },
    ],
    caughtBy: ["audit.known-baseline"],
  },
];
