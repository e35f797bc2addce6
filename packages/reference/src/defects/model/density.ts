import type { Defect } from "../defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "model.dropped-jacobian",
    mistake: "The log density leaves out the Jacobian of `decay`'s coordinate.",
    harm: "The uniform prior becomes one that piles up at 0 and 1, so carry-over is far too short or too long.",
    edits: [
      {
        file: "model/src/density/shape.ts",
        find: "Math.log(shareSlope(position[at], decay)) -",
        replace: "-",
      },
      { file: "model/src/density/shape.ts", find: " + shareBend(position[at], decay)", replace: "" },
    ],
    caughtBy: ["model.log-posterior", "fit.prior-only"],
  },
  {
    id: "model.variance-as-sd",
    mistake: "The ROI prior's variance is used as its sd.",
    harm: "The prior is narrower than stated, and pulls every return towards 1.2.",
    edits: [{ file: "model/src/priors.ts", find: "sigma: 0.9 }", replace: "sigma: 0.9 ** 2 }" }],
    caughtBy: ["model.log-posterior"],
  },
  {
    id: "model.variance-squared",
    mistake: "A study's variance is squared once more.",
    harm: "A precise study overrules everything, and a vague one is ignored.",
    edits: [
      {
        file: "model/src/density/problem.ts",
        find: "        precision,\n",
        replace: "        precision: precision ** 2,\n",
      },
    ],
    caughtBy: ["model.log-posterior"],
  },
  {
    id: "model.precise-study-ignored",
    mistake: "A study's standard error is given a floor, to keep the sampler comfortable.",
    harm: "A very precise lift test hardly moves the fit.",
    edits: [
      {
        file: "model/src/density/problem.ts",
        find: "        precision,\n",
        replace: "        precision: Math.min(precision, 4),\n",
      },
    ],
    caughtBy: ["fit.precise-study"],
  },
  {
    id: "model.no-determinant",
    mistake: "The baseline is set to its best value rather than integrated out.",
    harm: "σ is too small, and so is every interval.",
    edits: [
      {
        file: "model/src/density/baseline.ts",
        find: "this.freedom = freedom;",
        replace: "this.freedom = logDeterminant = 0;",
      },
    ],
    caughtBy: ["model.log-posterior"],
  },
  {
    id: "model.baseline-not-drawn",
    mistake: "Each draw records the baseline's conditional mean instead of a draw of it.",
    harm: "The baseline and the fitted line look far surer than they are.",
    edits: [{ file: "model/src/sampling/record.ts", find: "() => random.normal()", replace: "() => 0" }],
    caughtBy: ["fit.baseline-draws"],
  },
  {
    id: "model.median-with-zeros",
    mistake: "Exposure is scaled by the median of all its values, zeros included.",
    harm: "A channel that is mostly zero, or dark in a region, gets a meaningless scale and the wrong saturation.",
    edits: [
      {
        file: "model/src/design.ts",
        find: "quantile(positive, 0.5)",
        replace: "quantile(each.slice().sort(), 0.5) || 1",
      },
    ],
    caughtBy: ["model.roi", "model.contributions"],
  },
  {
    id: "model.dark-region-counted",
    mistake: "The regional Jacobian counts regions where the channel never ran.",
    harm: "The regional spread, and with it each region's return, is off for every channel that is dark somewhere.",
    edits: [
      {
        file: "model/src/density/hierarchy.ts",
        find: "free * Math.log(shrink)",
        replace: "(factors.length - 1) * Math.log(shrink)",
      },
    ],
    caughtBy: ["model.gradient"],
  },
  {
    id: "model.exposure-as-spend",
    mistake: "A channel's ROI is its contribution over its exposure.",
    harm: "Returns are off by the price of an impression.",
    edits: [
      {
        file: "model/src/design.ts",
        find: "const spend = sum(channel.spend);",
        replace: "const spend = sum(channel.exposure);",
      },
    ],
    caughtBy: ["model.roi", "model.contributions"],
  },
  {
    id: "model.study-without-tail",
    mistake: "A study's default window stops at its end, with no carry-over.",
    harm: "Lift tests of slow channels inflate their ROI.",
    edits: [
      {
        file: "model/src/study-window.ts",
        find: "quantity.through === undefined ? maxLag :",
        replace: "quantity.through === undefined ? 0 :",
      },
    ],
    caughtBy: ["model.study"],
  },
  {
    id: "model.study-all-regions",
    mistake: "A study's regions are ignored.",
    harm: "A test in one strong region is taken to speak for the whole market.",
    edits: [{ file: "model/src/study-window.ts", find: "quantity.geos ?? geos", replace: "geos" }],
    caughtBy: ["model.study"],
  },
  {
    id: "model.silent-borrowing",
    mistake: "A study outside the data borrows a window without saying so.",
    harm: "The report hides that the calibration rests on other dates.",
    edits: [{ file: "model/src/study-window.ts", find: "notes.push(", replace: "void (" }],
    caughtBy: ["model.study-borrows"],
  },
];
