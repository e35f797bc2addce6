import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("model.fractions-accepted", ["model.unfit-refused"], {
    mistake: "An option that must be a whole number is checked only against its range.",
    harm: "A seed of 1.5 is taken, and gives the draws of another.",
    edit: ["within", "!whole || Number.isInteger(value)", "true"],
  }),
  flag("model.study-cut-before-end", ["model.questions-refused"], {
    mistake: "A study that is cut off before its own end is accepted.",
    harm: "Part of the test's spend is counted against none of its effect, which drags the channel's return down.",
    edit: ["studyWindow", "tail < 0", "false", "const tail = $ === undefined ? $ : Math.min($, $)"],
  }),
  flag("model.later-limit-wins", ["model.period-terms"], {
    mistake: "Of two ceilings on one period, the later rule counts.",
    harm: "A general ceiling reopens a period that was marked dark.",
    edit: ["periodTerms", 'field === "maxSpend" ? Math.min : undefined', "undefined"],
  }),
  flag("model.free-exposure", ["model.rules-refused"], {
    mistake: "A schedule's rule may set a cost of 0.",
    harm: "The plan pours the budget into a period whose exposure is infinite.",
    edit: ["faultsOf", "value > 0", "value >= 0"],
  }),
  flag("model.coverage-misread", ["model.check-verdicts"], {
    mistake: "Intervals that hold too few rows are said to be too wide.",
    harm: "The user looks for outliers, and trusts intervals that are too narrow.",
    edit: ["coverageCheck", "coverage < 0.9", "coverage > 0.9"],
  }),
  flag("model.unsettled-by-rhat-alone", ["model.check-names-unsettled"], {
    mistake: "A channel is named as unsettled only if both its R̂ and its effective size are poor.",
    harm: "The user is not told which channel's return would change in another run.",
    edit: ["convergenceCheck", "$a > MAX_RHAT || $b < MIN_ESS", "$a > MAX_RHAT && $b < MIN_ESS"],
  }),
  flag("model.step-dated-by-its-run", ["model.check-dates-events"], {
    mistake: "A step in the baseline is dated by all the periods that follow it.",
    harm: "The user cannot match the step to what happened on its day.",
    edit: ["eventsCheck", 'event.kind === "step"', "false"],
  }),
  flag("model.change-without-penalty", ["model.change-evidence"], {
    mistake: "The odds of a changing effect leave out the cost of its extra parameters.",
    harm: "Steady channels are said to have changed.",
    edit: ["logOddsAt", "$gain / 2 - logRoot", "$gain / 2"],
  }),
  flag("model.always-risen", ["model.change-stated"], {
    mistake: "An effect that may vary is said to have risen, whatever its interval.",
    harm: "Noise is reported as a change, and budget moves after it.",
    edit: ["changeInWords", "q05 > 1", "true", "q05: q05"],
  }),
  flag("model.simulated-level-unscaled", ["model.simulation-true"], {
    mistake: "The simulated truth's level is not moved to the scale of the data.",
    harm: "A fit is judged against a baseline that did not make the data.",
    edit: ["simulate", "value + (perHead - mean) / sd", "value"],
  }),
  flag("model.confounded-everywhere", ["model.simulation-series"], {
    mistake: "In a simulation every channel follows the hidden demand.",
    harm: "A test of one confounded channel has no sound one to compare it with.",
    edit: ["simulateMarket", "c === 0 ? confounding : 0", "confounding"],
  }),
  flag("model.simulation-unbounded", ["model.simulation-refused"], {
    mistake: "A simulation of any confounding is accepted.",
    harm: "Above 1, spend is not a number.",
    edit: ["simulate", 'within("confounding", $value, 0, 1, false)', "$value"],
  }),
  flag("model.change-span-weekly", ["model.change-evidence"], {
    mistake: "The evidence for a changing effect takes a year to be 52 periods at any cadence.",
    harm: "In daily or monthly data the check can name or miss a channel wrongly.",
    edit: ["changeEvidence", "(periods * $) / 364", "periods / 52"],
  }),
];
