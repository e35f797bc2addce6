import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("model.roi-wrong-spend", ["model.contributions"], {
    mistake: "Marginal ROI is divided by the first channel's spend.",
    harm: "Small channels look saturated and large ones look cheap.",
    edit: ["channelResults(fit)", "slope / spend", "slope / designOf(fit).media[0].total"],
  }),
  flag("model.marginal-as-average", ["model.contributions"], {
    mistake: "Marginal ROI leaves out saturation.",
    harm: "The next unit of spend looks as good as the average one.",
    edit: [
      "marginalOf",
      "kernel.multiply(adjoint, rise, stock, money[g])",
      "kernel.dot(series[g].effect, money[g])",
      "series.entries()",
    ],
  }),
  flag("model.curves-mislabelled", ["model.response"], {
    mistake: "Response curves take their labels from a sorted list of the channels.",
    harm: "The plan moves money by another channel's curve.",
    edit: [
      "responseDraws(fit)",
      "channel: name",
      "channel: fit.panel.channels.map((own) => own.name).sort()[c]",
      "design.media[c]",
    ],
  }),
  flag("model.curves-without-tail", ["model.response", "model.response-future"], {
    mistake: "Response curves count no money after the data's last row.",
    harm: "Slow channels lose their carry-over, and the plan underfunds them.",
    edit: [
      "moneyOver",
      "money[g * periods + Math.min($period, periods - 1)]",
      "($period < periods ? $0 : 0)",
    ],
  }),
  flag("model.cost-inverted", ["model.response-future"], {
    mistake: "A dearer exposure buys more instead of less.",
    harm: "The plan shifts money towards the channel whose price went up.",
    edit: ["scheduleOf", "($a > 0 ? $b : $c) / cost", "($a > 0 ? $b : $c) * cost"],
  }),
  flag("model.experiment-without-tail", ["model.experiment"], {
    mistake: "An experiment's secant stops when the experiment does.",
    harm: "Experiments on slow channels seem to measure less, and are undervalued.",
    edit: [
      "designSecants",
      "runsOf(flight, experiment, spec.maxLag)",
      "$0.map((run, i) => ({ ...run, worth: i ? run.worth.slice().fill(0, run.worth.length - spec.maxLag) : flight.money.map((m) => -m).fill(0, flight.money.length - spec.maxLag) }))",
    ],
  }),
  flag("model.loo-in-sample", ["model.leave-out"], {
    mistake: "The leave-one-out score uses the fit's own draws without reweighting them.",
    harm: "The most flexible model always scores best.",
    edit: ["smoothed", "({ elpd: $, lpd: $lpd, k: $k })", "({ elpd: $lpd, lpd: $lpd, k: $k })"],
  }),
];
