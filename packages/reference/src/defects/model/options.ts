import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("model.slope-gradient", ["model.gradient-slope"], {
    mistake: "The gradient in `half` leaves out the learned slope.",
    harm: "S-shaped fits diverge and mix badly.",
    edit: [
      "Transform.backwardFromTaps",
      "$sum / this.curve[0]",
      "$sum / this.curve[0] / (this.curve[1] ?? 1)",
    ],
  }),
  flag("model.delay-unsquared", ["model.gradient-delay"], {
    mistake: "The fit's delayed weights fall with the distance from the peak, not with its square.",
    harm: "The fit and the plan use different carry-over.",
    edit: ["delayed", "(lag - delay) ** 2 - least", "Math.abs(lag - delay)"],
  }),
  flag("model.loose-knots", ["model.log-posterior-options"], {
    mistake: "The knots get the wide prior of the other baseline terms.",
    harm: "The baseline soaks up slow changes in spend, and returns fall back to their prior.",
    edit: ["knots", "sd: 1", "sd: 5"],
  }),
  flag("model.range-as-95", ["model.log-posterior-options"], {
    mistake: "A prior's range is read as a 95% interval rather than a 90% one.",
    harm: "Every stated prior is a sixth narrower than the analyst meant.",
    edit: ["fromRange", "normalQuantile(0.95)", "normalQuantile(0.975)"],
  }),
  flag("model.organic-left-out", ["model.adds-up"], {
    mistake: "Organic channels are left out of the fitted line.",
    harm: "The baseline and the channels no longer add up to the fit.",
    edit: [
      "attribute(fit, predictor)",
      "kernel.addScaled(market, market, ...$rest);",
      "if (media.indexOf(share) < fit.panel.channels.length) $0",
      "share.byRegion",
      "media.map($)",
    ],
  }),
  flag("model.count-as-money", ["model.log-posterior-options", "model.prior-warning"], {
    mistake: "A KPI with no money value keeps the prior on ROI.",
    harm: "The prior expects one sign-up for each unit of currency, and swamps the data.",
    edit: ["centreOf", 'spec.kpiUnit === "count"', "false"],
  }),
  flag("model.share-as-roi", ["model.log-posterior-share"], {
    mistake: "A prior range on a channel's share of the KPI is used as a range on its ROI.",
    harm: "A channel believed to bring a tenth of sales is pulled towards an ROI of 0.1.",
    edit: ["paidPrior", "fromRange(own.share, $)", "fromRange(own.share)"],
  }),
];
