import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("model.dropped-jacobian", ["model.log-posterior", "fit.prior-only"], {
    mistake: "The log density leaves out the Jacobian of `decay`'s coordinate.",
    harm: "The uniform prior becomes one that piles up at 0 and 1, so carry-over is far too short or too long.",
    edit: ["uniform", "out.logPriorSlope = $;", "out.factor = 1; out.logPriorSlope = 0;"],
  }),
  flag("model.variance-as-sd", ["model.log-posterior"], {
    mistake: "The ROI prior's variance is used as its sd.",
    harm: "The prior is narrower than stated, and pulls every return towards 1.2.",
    edit: ["ROI", "sigma: $sd", "sigma: $sd ** 2"],
  }),
  flag("model.variance-squared", ["model.log-posterior"], {
    mistake: "A study's variance is squared once more.",
    harm: "A precise study overrules everything, and a vague one is ignored.",
    edit: [
      "createProblem",
      "model.evidence",
      "$0.map((term) => ({ ...term, precision: term.precision ** 2 }))",
    ],
  }),
  flag("model.precise-study-ignored", ["fit.precise-study"], {
    mistake: "A study's standard error is given a floor, to keep the sampler comfortable.",
    harm: "A very precise lift test hardly moves the fit.",
    edit: [
      "createProblem",
      "model.evidence",
      "$0.map((term) => ({ ...term, precision: Math.min(term.precision, 4) }))",
    ],
  }),
  flag("model.no-determinant", ["model.log-posterior"], {
    mistake: "The baseline is set to its best value rather than integrated out.",
    harm: "σ is too small, and so is every interval.",
    edit: [
      "createBaseline",
      "this.freedom = $;",
      "this.freedom = logDeterminant = 0;",
      "logDeterminant -= $",
    ],
  }),
  flag("model.baseline-not-drawn", ["fit.baseline-draws", "fit.calibration"], {
    mistake: "Each draw records the baseline's conditional mean instead of a draw of it.",
    harm: "The baseline and the fitted line look far surer than they are.",
    edit: ["independent", "() => random.normal()", "() => 0"],
  }),
  flag("model.median-with-zeros", ["model.roi", "model.contributions"], {
    mistake: "Exposure is scaled by the median of all its values, zeros included.",
    harm: "A channel that is mostly zero, or dark in a region, gets a meaningless scale and the wrong saturation.",
    edit: [
      "measureScales",
      "quantile(positive, 0.5)",
      "quantile(perHead.slice().sort(), 0.5) || 1",
      "const positive = perHead.filter($).sort()",
    ],
  }),
  flag("model.dark-region-counted", ["model.gradient"], {
    mistake: "The regional Jacobian counts regions where the channel never ran.",
    harm: "The regional spread, and with it each region's return, is off for every channel that is dark somewhere.",
    edit: ["Hierarchy.read", "free * Math.log(shrink)", "(this.factors.length - 1) * Math.log(shrink)"],
  }),
  flag(
    "model.exposure-as-spend",
    [
      "model.roi",
      "model.contributions",
      "model.invariant",
      "fit.recovery",
      "fit.recovery-slope",
      "fit.recovery-delay",
      "fit.recovery-knots",
      "fit.recovery-range",
      "fit.recovery-share",
      "fit.recovery-organic",
      "fit.recovery-count",
      "fit.units",
    ],
    {
      mistake: "A channel's ROI is its contribution over its exposure.",
      harm: "Returns are off by the price of an impression.",
      edit: ["createDesign", "sum(channel.spend)", "sum(channel.exposure)"],
    },
  ),
  flag("model.study-without-tail", ["model.study"], {
    mistake: "A study's default window stops at its end, with no carry-over.",
    harm: "Lift tests of slow channels inflate their ROI.",
    edit: [
      "studyWindow",
      "quantity.through === undefined ? maxLag : $stated",
      "quantity.through === undefined ? 0 : $stated",
    ],
  }),
  flag("model.borrowed-tail-cut", ["model.study-borrows"], {
    mistake: "A borrowed window's carry-over is cut at the data's last row.",
    harm: "A study from after the data pulls a slow channel's ROI too high.",
    edit: ["studyWindow", "cut ? Math.min(...$ends) : $", "Math.min(...$ends)"],
  }),
  flag("model.study-all-regions", ["model.study"], {
    mistake: "A study's regions are ignored.",
    harm: "A test in one strong region is taken to speak for the whole market.",
    edit: ["studyWindow", "quantity.geos ?? geos", "geos"],
  }),
  flag("model.study-sees-the-test", ["model.study-usual"], {
    mistake:
      "A study of usual spend is predicted from the exposure in the data, which holds the test itself.",
    harm: "The model predicts that a hold-out lost nothing, and the study drags the channel's return far upwards.",
    edit: ["studyScenarios(design, window)", "window.usual", "false"],
  }),
  flag("model.silent-borrowing", ["model.study-borrows"], {
    mistake: "A study outside the data borrows a window without saying so.",
    harm: "The report hides that the calibration rests on other dates.",
    edit: ["studyWindow", "notes.push($);", ""],
  }),
];
