import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag(
    "model.adstock-looks-ahead",
    [
      "model.adstock-causal",
      "model.adstock-impulse",
      "model.roi",
      "model.adstock-linear",
      "model.adstock-shift",
      "model.no-spend",
    ],
    {
      mistake: "Adstock takes in spend from periods that are still to come.",
      harm: "Sales are credited to spend that has not happened yet.",
      edits: [
        ["adstock", "series[t - lag]", "(series[t + lag] ?? 0)"],
        ["exposureOver", "first - maxLag + i", "$0 + 1"],
      ],
    },
  ),
  flag("model.adstock-unnormalised", ["model.adstock-conserves", "model.adds-up"], {
    mistake: "The adstock weights are not divided by their total.",
    harm: "A longer carry-over also multiplies the spend, so curves and contributions are too large.",
    edits: [
      ["adstockWeights", "weights[lag] /= total", "weights[lag] /= 1"],
      ["createLagWeights", "1 / total", "1"],
    ],
  }),
  flag(
    "model.whole-number-adstock",
    ["model.adstock-conserves", "model.adstock-impulse", "model.adstock-decays"],
    {
      mistake: "Adstock writes its result into whole numbers when the spend is whole.",
      harm: "Small channels lose their fractional carry-over.",
      edit: [
        "adstock",
        "new Float64Array(series.length)",
        "new (Array.from(series).every(Number.isInteger) ? Int32Array : Float64Array)(series.length)",
      ],
    },
  ),
  flag("model.hill-half-unraised", ["model.hill"], {
    mistake: "The Hill slope raises the adstock but not `half`.",
    harm: "An S-shaped curve saturates at the wrong spend.",
    edit: ["hill", "Math.exp(slope * Math.log(half / a))", "half / a ** slope"],
  }),
  flag("model.carry-across-regions", ["model.roi", "model.contributions"], {
    mistake: "The carry-over is not cleared between regions.",
    harm: "One region's last weeks of spend lift the next region's first weeks.",
    edit: [
      "exposureOver",
      "media[c].before[(g + 1) * maxLag + t]",
      "media[c].exposure[g * periods + t] ?? 0",
      "t < periods",
    ],
  }),
  flag("model.untruncated-recursion", ["model.roi", "model.log-posterior"], {
    mistake: "The adstock recursion never drops the spend that is older than `maxLag`.",
    harm: "The fit uses a longer carry-over than the plan and the report do.",
    edit: ["geometricPasses", "const last = weights[maxLag] / $;", "const last = 0;"],
  }),
  flag("model.warp-without-jacobian", ["fit.prior-only-delay"], {
    mistake: "`decay` and `delay` are sampled through their mean lag, without the Jacobian of that change.",
    harm: "The prior favours no delay and a fast decay, so a delayed effect is found too early.",
    edits: [
      ["delayedWarp", "Math.log(apart / rate) - $", "0"],
      ["delayedWarp", "byDecay * slopes[0] + byDelay * slopes[1] + slopes[2]", "$0 - slopes[2]"],
      ["delayedWarp", "byDecay * slopes[3] + byDelay * slopes[4] + slopes[5]", "$0 - slopes[5]"],
    ],
  }),
  flag("model.simd-earlier-dropped", ["robust.kernels"], {
    mistake: "The SIMD path leaves the unknown exposure before the first row out of the gradient.",
    harm: "Trajectories lose energy where the carry-over is long, so the default fit is slow.",
    edit: ["laggedPasses", "transform.backwardToEarlier(...$rest);", ""],
  }),
  flag("model.rough-slope-dropped", ["media.rough-kernel"], {
    mistake: "The single-precision passes leave the Hill slope out of the gradient.",
    harm: "Trajectories lose energy wherever the data knows the slope, so the default fit is slow.",
    edit: [
      "roughPasses",
      "gradient[p] += byValues[p];",
      "if (p !== $transform.halfAt + 1) $0",
      "runsIn($transform, $, 1)",
    ],
  }),
  flag("model.rough-carried-in-added", ["media.rough-kernel"], {
    mistake:
      "The single-precision passes add the money of earlier exposure to a channel's, and do not take it away.",
    harm: "Chains steer by the wrong returns, so many draws are refused and the default fit is slow.",
    edit: ["roughPasses", "runsIn($transform, $carried, -1)", "runsIn($transform, $carried, 1)"],
  }),
  flag("model.rough-waves-from-zero", ["media.rough-kernel"], {
    mistake: "The single-precision passes count a varying effect's waves from 0.",
    harm: "Chains cannot steer by them, so a fit with varying effects takes twice as long.",
    edit: ["waveTable", "$k + 1", "$k"],
  }),
  flag(
    "model.simd-gradient",
    [
      "model.kernels",
      "model.gradient",
      "model.gradient-knots",
      "model.gradient-range",
      "model.gradient-share",
      "model.gradient-organic",
      "model.gradient-count",
      "media.kernels",
    ],
    {
      mistake: "The SIMD path leaves the weights' total out of the gradient in `decay`.",
      harm: "Trajectories lose energy, so the default fit is slow and diverges where the plain one does not.",
      edit: ["geometricPasses", "sums[0] * constants[3] + $", "sums[0] * constants[3]"],
    },
  ),
];
