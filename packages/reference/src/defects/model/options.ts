import type { Defect } from "../defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "model.slope-gradient",
    mistake: "The gradient in `half` leaves out the learned slope.",
    harm: "S-shaped fits diverge and mix badly.",
    edits: [{ file: "model/src/kernel/plain.ts", find: "half * shapes[c][SLOPE]", replace: "half" }],
    caughtBy: ["model.gradient-slope"],
  },
  {
    id: "model.delay-unsquared",
    mistake: "The fit's delayed weights fall with the distance from the peak, not with its square.",
    harm: "The fit and the plan use different carry-over.",
    edits: [
      {
        file: "model/src/kernel/lag-weights.ts",
        find: "(lag - delay) ** 2 - least",
        replace: "Math.abs(lag - delay)",
      },
    ],
    caughtBy: ["model.gradient-delay"],
  },
  {
    id: "model.loose-knots",
    mistake: "The knots get the wide prior of the other baseline terms.",
    harm: "The baseline soaks up slow changes in spend, and returns fall back to their prior.",
    edits: [{ file: "model/src/priors.ts", find: "KNOT_SD = 1", replace: "KNOT_SD = 5" }],
    caughtBy: ["model.log-posterior-options"],
  },
  {
    id: "model.range-as-95",
    mistake: "A prior's range is read as a 95% interval rather than a 90% one.",
    harm: "Every stated prior is a sixth narrower than the analyst meant.",
    edits: [{ file: "model/src/priors.ts", find: "normalQuantile(0.95)", replace: "normalQuantile(0.975)" }],
    caughtBy: ["model.log-posterior-options"],
  },
  {
    id: "model.organic-left-out",
    mistake: "Organic channels are left out of the fitted line.",
    harm: "The baseline and the channels no longer add up to the fit.",
    edits: [
      {
        file: "model/src/results/attribution.ts",
        find: "addTo(total, draw * periods, own);",
        replace: "if (c < fit.panel.channels.length) addTo(total, draw * periods, own);",
      },
    ],
    caughtBy: ["model.adds-up"],
  },
  {
    id: "model.count-as-money",
    mistake: "A KPI with no money value keeps the prior on ROI.",
    harm: "The prior expects one sign-up for each unit of currency, and swamps the data.",
    edits: [{ file: "model/src/priors.ts", find: 'spec.kpiUnit === "count"', replace: "false" }],
    caughtBy: ["model.log-posterior-options", "model.prior-warning"],
  },
  {
    id: "model.share-as-roi",
    mistake: "A prior range on a channel's share of the KPI is used as a range on its ROI.",
    harm: "A channel believed to bring a tenth of sales is pulled towards an ROI of 0.1.",
    edits: [
      {
        file: "model/src/priors.ts",
        find: "fromRange(own.share, totals.kpi / spend)",
        replace: "fromRange(own.share)",
      },
    ],
    caughtBy: ["model.log-posterior-share"],
  },
];
