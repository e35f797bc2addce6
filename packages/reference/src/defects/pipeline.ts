import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => ({
  file: `pipeline/src/${file}.ts`,
  find,
  replace,
});

const saving: readonly Defect[] = [
  {
    id: "pipeline.single-precision",
    mistake: "A fit's arrays are rounded to single precision as they are saved.",
    harm: "A reloaded model gives other numbers than the report that was sent.",
    edits: [
      edit(
        "saved-fit/flatten",
        'tensors.set(path.join("."), value)',
        'tensors.set(path.join("."), value.map(Math.fround))',
      ),
    ],
    caughtBy: ["pipeline.round-trip", "pipeline.reload"],
  },
  {
    id: "pipeline.monthly-unsaved",
    mistake: "Saving assumes that the dates are a fixed number of days apart.",
    harm: "A monthly model fits, and then cannot be saved.",
    edits: [
      edit(
        "saved-fit/codec",
        "const { json, tensors } = flatten(fit);",
        `const gaps = fit.panel.dates.slice(1).map((date, t) => Date.parse(date) - Date.parse(fit.panel.dates[t]));
        if (new Set(gaps).size > 1) throw new InputError("The dates are not evenly spaced.");
        const { json, tensors } = flatten(fit);`,
      ),
    ],
    caughtBy: ["pipeline.round-trip"],
  },
  {
    id: "pipeline.evidence-unsaved",
    mistake: "The saved fit leaves out the studies that calibrated it.",
    harm: "A calibrated fit reloads as one that never saw an experiment, and any refit from it drops them.",
    edits: [edit("saved-fit/codec", "= flatten(fit)", "= flatten({ ...fit, evidence: [] })")],
    caughtBy: ["pipeline.round-trip", "pipeline.evidence"],
  },
  {
    id: "pipeline.limits-unsaved",
    mistake: "The saved fit keeps the budget and forgets the limits.",
    harm: "Planning from a saved fit breaks limits that the analysis kept.",
    edits: [edit("saved-fit/codec", "JSON.stringify(plan)", "JSON.stringify({ budget: plan.budget })")],
    caughtBy: ["pipeline.round-trip", "pipeline.reload"],
  },
  {
    id: "pipeline.infinity-as-null",
    mistake: "An infinite R̂ goes through JSON, which writes it as null.",
    harm: "The R̂ of stuck chains reloads as null, which JavaScript finds to be below 1.01.",
    edits: [edit("saved-fit/flatten", "!Number.isFinite(value)", "Number.isNaN(value)")],
    caughtBy: ["pipeline.round-trip"],
  },
  {
    id: "pipeline.header-checksum",
    mistake: "The checksum covers the saved fit's header and not its draws.",
    harm: "A damaged file loads, and plans from wrong draws.",
    edits: [edit("saved-fit/safetensors", "for (const bytes of data) hash.update(bytes);", "")],
    caughtBy: ["pipeline.damage"],
  },
  {
    id: "pipeline.no-version-check",
    mistake: "The reader ignores a saved fit's version.",
    harm: "A file from a newer release is read by the old rules, or called damaged when it only needs an upgrade.",
    edits: [
      edit("saved-fit/codec", "Number(metadata.version) > VERSION", "Number(metadata.format) > VERSION"),
    ],
    caughtBy: ["pipeline.newer-format"],
  },
  {
    id: "pipeline.password-saved",
    mistake: "The config is saved as it was given.",
    harm: "Whoever is sent the results is sent the password of the team's ledger.",
    edits: [edit("stages/without-password", "ledgerName(config.ledger)", "config.ledger")],
    caughtBy: ["pipeline.no-password"],
  },
  {
    id: "pipeline.hash-skips-exposure",
    mistake: "The data's hash covers each channel's spend and not its exposure.",
    harm: "A fit of corrected impressions passes for a fit of the same data.",
    edits: [edit("saved-fit/data-hash", "=> [spend, exposure]", "=> [spend]")],
    caughtBy: ["pipeline.data-hash"],
  },
];

const wiring: readonly Defect[] = [
  {
    id: "pipeline.unseeded",
    mistake: "A seed of 0 is taken for no seed, and no seed for a random one.",
    harm: "The same command gives another result each time.",
    edits: [
      edit(
        "stages/fit-dataset",
        "{ ...sampling, evidence",
        "{ ...sampling, seed: options.seed || 1 + Math.floor(Math.random() * 1e9), evidence",
      ),
    ],
    caughtBy: ["pipeline.same-seed"],
  },
  {
    id: "pipeline.seed-ignored",
    mistake: "The seed never reaches the sampler.",
    harm: "A second seed seems to confirm the first to the last digit.",
    edits: [edit("stages/fit-dataset", "{ asOf, atVersion, budget,", "{ seed, asOf, atVersion, budget,")],
    caughtBy: ["pipeline.same-seed", "pipeline.data-totals"],
  },
  {
    id: "pipeline.kpi-in-units",
    mistake: "The KPI's total is counted in units, while the contributions are in money.",
    harm: "Each channel's share of the total is out by the value of a conversion.",
    edits: [edit("stages/describe-fit", "units * kpiValue[row]", "units")],
    caughtBy: ["pipeline.data-totals", "pipeline.adds-up"],
  },
  {
    id: "pipeline.baseline-as-remainder",
    mistake: "The baseline is reported as the observed total less the paid channels.",
    harm: "It takes in the residuals and the organic channels, so the tables do not add up.",
    edits: [
      edit(
        "stages/analyze-fit",
        "...decomposition,",
        `...decomposition,
        baseline: { contribution: { ...decomposition.baseline.contribution,
          mean: description.channels.reduce((rest, it) => rest - it.contribution.mean, description.data.kpiTotal) } },`,
      ),
    ],
    caughtBy: ["pipeline.adds-up"],
  },
  {
    id: "pipeline.converged-at-cap",
    mistake: "A fit counts as converged once it has all the draws that were asked for, if few diverged.",
    harm: "A short run with no warning is acted on.",
    edits: [
      edit(
        "stages/describe-fit",
        "diagnostics: fit.diagnostics",
        "diagnostics: { ...fit.diagnostics, converged: fit.diagnostics.divergences < 0.25 * chains * draws }",
      ),
    ],
    caughtBy: ["pipeline.unconverged"],
  },
  {
    id: "pipeline.config-goal-wins",
    mistake: "The config's goal overrides the budget given to the run.",
    harm: "--budget seems to work, and the plan is for another amount.",
    edits: [
      edit(
        "stages/fit-dataset",
        "{ ...limits, budget }",
        "profit || target || marginalRoi ? request : { budget, ...limits }",
      ),
    ],
    caughtBy: ["pipeline.settings"],
  },
  {
    id: "pipeline.fee-dropped",
    mistake: "The config's experiment settings never reach the pricing.",
    harm: "An experiment that does not cover its fee is recommended.",
    edits: [edit("stages/analyze-fit", "request: experimentRequest(fitted.config),", "")],
    caughtBy: ["pipeline.settings"],
  },
  {
    id: "pipeline.evidence-dropped",
    mistake: "The ledger is read and reported, and its studies never reach the fit.",
    harm: "The report lists experiments that had no effect on any number.",
    edits: [edit("stages/fit-dataset", "ledger.evidence?.terms", "[]")],
    caughtBy: ["pipeline.evidence"],
  },
  {
    id: "pipeline.retention-dropped",
    mistake: "The config's retention never reaches the ledger.",
    harm: "Old studies count for more, or less, than the team decided.",
    edits: [edit("stages/fit-dataset", "asOf, retention,", "asOf,")],
    caughtBy: ["pipeline.evidence"],
  },
  {
    id: "pipeline.ledger-warnings-dropped",
    mistake: "The ledger's warnings are left out of the results.",
    harm: "A study with a misspelt channel is ignored without a word.",
    edits: [edit("stages/fit-dataset", ", ...ledger.warnings]", "]")],
    caughtBy: ["pipeline.evidence"],
  },
];

export const defects: readonly Defect[] = [...saving, ...wiring];
