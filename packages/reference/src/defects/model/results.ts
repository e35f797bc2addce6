import type { Defect } from "../defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "model.roi-wrong-spend",
    mistake: "Marginal ROI is divided by the first channel's spend.",
    harm: "Small channels look saturated and large ones look cheap.",
    edits: [
      {
        file: "model/src/results/channels.ts",
        find: "slope / spend",
        replace: "slope / designOf(fit).media[0].total",
      },
    ],
    caughtBy: ["model.contributions"],
  },
  {
    id: "model.marginal-as-average",
    mistake: "Marginal ROI leaves out saturation.",
    harm: "The next unit of spend looks as good as the average one.",
    edits: [
      {
        file: "model/src/results/marginal.ts",
        find: "-shapeGradient[SHAPE * c + HALF]",
        replace: "media[c].roi[draw] * design.media[c].total",
      },
    ],
    caughtBy: ["model.contributions"],
  },
  {
    id: "model.curves-mislabelled",
    mistake: "Response curves take their labels from a sorted list of the channels.",
    harm: "The plan moves money by another channel's curve.",
    edits: [
      {
        file: "model/src/response/response-draws.ts",
        find: "channel: name,",
        replace: "channel: panel.channels.map((own) => own.name).sort()[c],",
      },
    ],
    caughtBy: ["model.response"],
  },
  {
    id: "model.curves-without-tail",
    mistake: "Response curves count no money after the data's last row.",
    harm: "Slow channels lose their carry-over, and the plan underfunds them.",
    edits: [
      {
        file: "model/src/response/flight.ts",
        find: "own[Math.min(period, periods - 1)]",
        replace: "own[period] ?? 0",
      },
    ],
    caughtBy: ["model.response", "model.response-future"],
  },
  {
    id: "model.cost-inverted",
    mistake: "A dearer exposure buys more instead of less.",
    harm: "The plan shifts money towards the channel whose price went up.",
    edits: [
      { file: "model/src/response/flight.ts", find: "evenExposure) / cost", replace: "evenExposure) * cost" },
    ],
    caughtBy: ["model.response-future"],
  },
  {
    id: "model.experiment-without-tail",
    mistake: "An experiment's secant stops when the experiment does.",
    harm: "Experiments on slow channels seem to measure less, and are undervalued.",
    edits: [{ file: "model/src/response/design-secants.ts", find: "stop + maxLag", replace: "stop" }],
    caughtBy: ["model.experiment"],
  },
  {
    id: "model.loo-in-sample",
    mistake: "The leave-one-out score uses the fit's own draws without reweighting them.",
    harm: "The most flexible model always scores best.",
    edits: [
      {
        file: "model/src/checks/psis.ts",
        find: "Math.log(weighted / weights)",
        replace: "Math.log(likelihoods / count)",
      },
    ],
    caughtBy: ["model.leave-out"],
  },
];
