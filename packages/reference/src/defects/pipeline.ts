import { deciding } from "./decision.ts";
import { type Flag, flag } from "./defect.ts";

const saving: readonly Flag[] = [
  ...words,
  flag("pipeline.single-precision", ["pipeline.round-trip", "pipeline.reload"], {
    mistake: "A fit's arrays are rounded to single precision as they are saved.",
    harm: "A reloaded model gives other numbers than the report that was sent.",
    edit: [
      "flatten",
      'tensors.set(path.join("."), value)',
      'tensors.set(path.join("."), value.map(Math.fround))',
    ],
  }),
  flag("pipeline.monthly-unsaved", ["pipeline.round-trip"], {
    mistake: "Saving assumes that the dates are a fixed number of days apart.",
    harm: "A monthly model fits, and then cannot be saved.",
    edit: [
      "encodeFit",
      "const { json, tensors } = flatten(fit);",
      'const gaps = fit.panel.dates.slice(1).map((date, t) => Date.parse(date) - Date.parse(fit.panel.dates[t])); if (new Set(gaps).size > 1) throw new InputError("The dates are not evenly spaced."); $0',
    ],
  }),
  flag("pipeline.evidence-unsaved", ["pipeline.round-trip", "pipeline.evidence"], {
    mistake: "The saved fit leaves out the studies that calibrated it.",
    harm: "A calibrated fit reloads as one that never saw an experiment, and any refit from it drops them.",
    edit: ["encodeFit", "flatten(fit)", "flatten({ ...fit, evidence: [] })"],
  }),
  flag("pipeline.limits-unsaved", ["pipeline.round-trip", "pipeline.reload"], {
    mistake: "The saved fit keeps the budget and forgets the limits.",
    harm: "Planning from a saved fit breaks limits that the analysis kept.",
    edit: ["encodeFit", "plan: JSON.stringify(plan)", "plan: JSON.stringify({ budget: plan.budget })"],
  }),
  flag("pipeline.infinity-as-null", ["pipeline.round-trip"], {
    mistake: "An infinite R̂ goes through JSON, which writes it as null.",
    harm: "The R̂ of stuck chains reloads as null, which JavaScript finds to be below 1.01.",
    edit: ["flatten", "!Number.isFinite(value)", "Number.isNaN(value)"],
  }),
  flag("pipeline.header-checksum", ["pipeline.damage"], {
    mistake: "The checksum covers the saved fit's header and not its draws.",
    harm: "A damaged file loads, and plans from wrong draws.",
    edit: ["checksum", "for (const bytes of data) hash.update(bytes);", ""],
  }),
  flag("pipeline.no-version-check", ["pipeline.newer-format"], {
    mistake: "The reader ignores a saved fit's version.",
    harm: "A file from a newer release is read by the old rules, or called damaged when it only needs an upgrade.",
    edit: ["decodeFit", "Number(metadata.version)", "Number(metadata.format)"],
  }),
  flag("pipeline.password-saved", ["pipeline.no-password"], {
    mistake: "The config is saved as it was given.",
    harm: "Whoever is sent the results is sent the password of the team's ledger.",
    edit: ["withoutPassword", "ledgerName(config.ledger)", "config.ledger"],
  }),
  flag("pipeline.hash-skips-exposure", ["pipeline.data-hash"], {
    mistake: "The data's hash covers each channel's spend and not its exposure.",
    harm: "A fit of corrected impressions passes for a fit of the same data.",
    edit: ["dataHash", "[spend, exposure]", "[spend]"],
  }),
];

const wiring: readonly Flag[] = [
  flag("pipeline.unseeded", ["pipeline.same-seed"], {
    mistake: "A seed of 0 is taken for no seed, and no seed for a random one.",
    harm: "The same command gives another result each time.",
    edit: [
      "fitDataset($, $, options)",
      "evidence: ledger.evidence?.terms",
      "seed: options.seed || 1 + Math.floor(Math.random() * 1e9), $0",
    ],
  }),
  flag("pipeline.seed-ignored", ["pipeline.same-seed", "pipeline.data-totals"], {
    mistake: "The seed never reaches the sampler.",
    harm: "A second seed seems to confirm the first to the last digit.",
    edit: ["fitDataset", "evidence: ledger.evidence?.terms", "seed: undefined, $0"],
  }),
  flag("pipeline.basic-by-default", ["pipeline.default-model", "pipeline.stated-shapes"], {
    mistake: "A config that names no model is read as a spec that names none, and gets the basic one.",
    harm: "Intervals are far too narrow on any market that drifts, with no sign of it.",
    edit: ["modelSpec(config)", 'model === "basic" ? undefined : model', "config.model"],
  }),
  flag("pipeline.kpi-in-units", ["pipeline.data-totals", "pipeline.adds-up"], {
    mistake: "The KPI's total is counted in units, while the contributions are in money.",
    harm: "Each channel's share of the total is out by the value of a conversion.",
    edit: ["describeData", "units * kpiValue[row]", "units"],
  }),
  flag("pipeline.baseline-as-remainder", ["pipeline.adds-up"], {
    mistake: "The baseline is reported as the observed total less the paid channels.",
    harm: "It takes in the residuals and the organic channels, so the tables do not add up.",
    edit: [
      "analyzeFit",
      "...decomposition",
      "$0, baseline: { contribution: { ...decomposition.baseline.contribution, mean: description.channels.reduce((rest, it) => rest - it.contribution.mean, description.data.kpiTotal) } }",
      "const decomposition = decompose($)",
      "const description = describeFit($)",
    ],
  }),
  flag("pipeline.converged-at-cap", ["pipeline.unconverged"], {
    mistake: "A fit counts as converged once it has all the draws that were asked for, if few diverged.",
    harm: "A short run with no warning is acted on.",
    edit: [
      "describeFit",
      "fit.diagnostics",
      "{ ...fit.diagnostics, converged: fit.diagnostics.divergences < 0.25 * chains * draws }",
      "chains: chains",
      "draws: draws",
    ],
  }),
  flag("pipeline.config-goal-wins", ["pipeline.settings"], {
    mistake: "The config's goal overrides the budget given to the run.",
    harm: "--budget seems to work, and the plan is for another amount.",
    edit: [
      "requestOf",
      "{ ...limits, budget }",
      "request.profit || request.target || request.marginalRoi ? request : { budget, ...limits }",
      "const request = planRequest($)",
    ],
  }),
  flag("pipeline.fee-dropped", ["pipeline.settings"], {
    mistake: "The config's experiment settings never reach the pricing.",
    harm: "An experiment that does not cover its fee is recommended.",
    edit: ["analyzeFit", "request: experimentRequest($)", ""],
  }),
  flag("pipeline.evidence-dropped", ["pipeline.evidence"], {
    mistake: "The ledger is read and reported, and its studies never reach the fit.",
    harm: "The report lists experiments that had no effect on any number.",
    edit: ["fitDataset", "ledger.evidence?.terms", "[]"],
  }),
  flag("pipeline.retention-dropped", ["pipeline.evidence"], {
    mistake: "The config's retention never reaches the ledger.",
    harm: "Old studies count for more, or less, than the team decided.",
    edit: ["readLedger", "{ ledger, brand, asOf, retention, ...$rest }", "{ ledger, brand, asOf, ...$rest }"],
  }),
  flag("pipeline.ledger-warnings-dropped", ["pipeline.evidence"], {
    mistake: "The ledger's warnings are left out of the results.",
    harm: "A study with a misspelt channel is ignored without a word.",
    edit: ["fitDataset", "...ledger.warnings", "", "const ledger = await readLedger(...$)"],
  }),
];

const folders: Flag[] = [
  flag("pipeline.replace-in-two-steps", ["pipeline.killed-run"], {
    mistake: "The old run's files are all moved away before the new ones come.",
    harm: "Whoever opens the folder after a kill finds no report at all.",
    edit: ["applyRun", "!identity || names.includes(name)", "!identity"],
  }),
  flag("pipeline.unfinished-commit-read", ["pipeline.killed-run"], {
    mistake: "A reader takes a folder as it finds it, although a killed run is halfway through replacing it.",
    harm: "The report is of one fit and the plan of another.",
    edits: [
      ["readFolder", "finishCommit(folder);", ""],
      ["readFolder", "!isCommitting(folder)", "true"],
    ],
  }),
  flag("pipeline.rival-files-kept", ["pipeline.overlapping-runs"], {
    mistake: "A run drops only the files that were there when it began.",
    harm: "The audit of a run that overlapped stays beside an analysis that it says nothing about.",
    edit: ["applyRun", "Object.keys(digestsIn(home))", "[]"],
  }),
  flag("pipeline.mix-unchecked", ["pipeline.mix-named"], {
    mistake: "A folder is taken as whole if all of its files are there.",
    harm: "A fit that was copied in from another run passes as the one that the report describes.",
    edit: ["changedFiles", "digestOf($) !== digest", "false"],
  }),
];

import { defects as words } from "./pipeline/words.ts";

export const defects: readonly Flag[] = [...saving, ...deciding, ...wiring, ...folders];
