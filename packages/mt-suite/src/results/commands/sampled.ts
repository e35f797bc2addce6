import type { Analysis, Audit, Study } from "@mmm/core";
import { allOf, identical, property, type Trial } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays, dayOf } from "../../calendar.ts";
import { prediction } from "../../robust/media.ts";
import { has, type Model, PARTS } from "../../robust/types.ts";
import { type Case, caseOf } from "../cases/project.ts";
import { diceFor, type Recipe, recipes } from "../cases/recipe.ts";
import { judging } from "../judging.ts";
import { descriptionOf } from "../oracle/analysis.ts";
import { compared } from "../oracle/expected.ts";
import { endOf } from "../oracle/periods.ts";
import { type Posterior, posteriorOf } from "../oracle/posterior.ts";
import { readSavedFit } from "../oracle/saved-fit.ts";
import { readSummary } from "../shown/terminal.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "./running.ts";

/** What a fit's model must be, whichever way it words that. */
function essenceOf({ spec, data }: Model) {
  const channels = [...data.channels, ...data.organic].map(({ name }) => {
    const {
      hill,
      adstock,
      decay,
      roi,
      share,
      followsDemand,
      maxLag = spec.maxLag,
    } = spec.channels?.find((own) => own.name === name) ?? {};
    return { name, hill, adstock, decay, roi, share, followsDemand, maxLag };
  });
  const { maxLag, seasonality, knotEvery, holidays } = spec;
  return {
    maxLag,
    seasonality,
    knotEvery,
    holidays,
    channels,
    parts: PARTS.filter((part) => has(spec, part)),
  };
}

/**
 * A ledger of which two studies count: one of them only as a check. The others are another brand's, end after the as-of
 * date, or come after the version that is read. The config names another file, ledger, brand and goal than the options do.
 */
function calibrated(recipe: Recipe, { project, model: { data } }: Case) {
  const { between, below } = diceFor(recipe, "ledger");
  const asOf = addDays(endOf(data, data.dates.length - 1), 30);
  const retention = between(0.4, 0.9);
  const [start, end] = [data.dates[2 + below(4)], data.dates[9 + below(4)]];
  const study = {
    channel: "tv",
    estimand: "secant",
    estimate: between(0.8, 2.5),
    se: between(0.3, 1),
    start,
    end,
    from: 0,
    to: 1,
    credibility: 0.75,
  } as const;
  const studies: Study[] = [
    { ...study, id: "counted", brand: "ours" },
    { ...study, id: "compared", estimand: "validation", from: 1, to: 1.5 },
    { ...study, id: "foreign", brand: "theirs" },
    { ...study, id: "later", end: addDays(asOf, 1) },
    { ...study, id: "unread" },
  ];
  const weight = study.credibility * retention ** ((dayOf(asOf) - dayOf(end)) / 365.25);
  const results = (p: Posterior) =>
    [studies[1], studies[0]].map((own) => {
      const predicted = p.draws.map(({ media }) => prediction(p.s, media, { ...own, estimand: "secant" }));
      return {
        study: own,
        weight: own.estimand === "validation" ? 0 : weight,
        prediction: p.summary(predicted),
      };
    });
  return {
    config: {
      ...project.config,
      plan: { ...project.config.plan, budget: undefined, marginalRoi: 99 },
      data: "other.csv",
      ledger: "other.db",
      brand: "theirs",
      retention,
    },
    files: {
      ...project.files,
      "studies.json": JSON.stringify(studies.slice(0, 4)),
      "more.json": JSON.stringify(studies.slice(4)),
    },
    imports: ["./studies.json", "./more.json"].map((file) => [
      "ledger",
      "import",
      file,
      "--ledger",
      "./ledger.db",
    ]),
    options: { data: "./data.csv", ledger: "./ledger.db", brand: "ours", asOf, atVersion: 4 },
    evidence: [
      {
        quantity: { channel: "tv", start, end },
        estimate: study.estimate,
        precision: weight / study.se ** 2,
      },
    ],
    results,
  };
}

/** Samples a few draws for real. Nothing here depends on their being good ones. */
async function sampled(
  command: string,
  recipe: Recipe,
  { call, seed }: Trial,
  more: (made: Case) => Parameters<typeof argsOf>[0],
) {
  const made = caseOf(recipe, seed);
  const { config, files: inputs, imports, options, evidence, results } = calibrated(recipe, made);
  const sampling = { seed, chains: 2, warmup: 30, draws: 8 };
  const switches = { strict: true, quiet: true };
  const args = argsOf({ ...options, ...sampling, ...switches, ...more(made), out: "./out" });
  const ran = await call<Ran>("results.commands", {
    config,
    files: inputs,
    commands: [...imports, [command, "./config.json", ...args]],
  });
  const printed = ran.printed[imports.length];
  const ended = obeys(printed, switches, false);
  if (!printed.stdout) return { ended };
  const saved = readSavedFit(ran.files["out/fit.safetensors"]);
  const model = { ...made.model, survey: saved.survey };
  const files = Object.fromEntries(
    Object.entries(ran.files).map(([name, text]) => [name.replace("out/", ""), text]),
  );
  const fitted = allOf({
    model: identical(essenceOf({ ...model, spec: saved.spec }), essenceOf(model)),
    evidence: compared(saved.evidence, evidence),
  });
  const given = { ...sampling, ...saved, repeats: 1 };
  return {
    ended: [ended, fitted],
    run: { ...made, model, given, files, stdout: printed.stdout, results, asOf: options.asOf },
  };
}

const SAMPLED = {
  ...COMMANDS,
  cost: "refit",
  runs: 2,
  source: recipes({ goal: fc.constant("budget"), geos: fc.constantFrom(1, 2), channels: fc.constant(2) }),
} as const;

export const analyzed = property({
  ...SAMPLED,
  id: "results.saved-fit",
  runs: 1,
  claim:
    "All that `mmm analyze` writes and prints follows from the draws in the fit that it saves. That fit has the config's model, and the studies that the options choose.",
  basis: "statistical",
  async check(recipe, trial) {
    const json = recipe.seed % 3 === 0;
    const { ended, run } = await sampled("analyze", recipe, trial, ({ project }) => ({
      budget: project.config.plan?.budget,
      json,
    }));
    if (!run) return ended;
    const { model, project, given, results, asOf } = run;
    const analysis = jsonOf<Analysis>(run.files["analysis.json"]);
    const judged = judging(analysis, model, project.config, given);
    const calibration = {
      ledgerVersion: 4,
      asOf,
      studies: results(judged.p),
      leftOut: [{ id: "foreign" }, { id: "later" }],
    };
    return [
      ended,
      compared(analysis, { ...judged.expected(), calibration }),
      judged.sentences(),
      judged.written(run.files),
      json ? identical(jsonOf(run.stdout), analysis) : readSummary(run.stdout, analysis).finished(),
    ];
  },
});

export const fitted = property({
  ...SAMPLED,
  id: "results.fit-options",
  claim:
    "What `mmm fit` prints follows from the draws that it saves, with the config's model and the studies that the options choose.",
  basis: "theorem",
  async check(recipe, trial) {
    const { ended, run } = await sampled("fit", recipe, trial, () => ({ json: true }));
    if (!run) return ended;
    const p = posteriorOf(run.model, run.given);
    return [
      ended,
      compared(jsonOf<Analysis>(run.stdout), { ...descriptionOf(p, run.given), studies: run.results(p) }),
    ];
  },
});

export const audited = property({
  ...SAMPLED,
  id: "results.audit-options",
  runs: 2,
  claim:
    "`mmm audit` audits the fit that its config and options state, at their budget and seed, with only the checks that were named.",
  basis: "theorem",
  source: recipes({
    goal: fc.constant("budget"),
    geos: fc.constant(1),
    channels: fc.constant(2),
    model: fc.constant("basic"),
    traits: fc.constant([]),
  }),
  async check(recipe, trial) {
    const check = "outlier";
    const { ended, run } = await sampled("audit", recipe, trial, ({ project }) => ({
      budget: project.config.plan?.budget,
      check,
      json: true,
    }));
    if (!run) return ended;
    const [analysis, audit] = [jsonOf<Analysis>(run.files["analysis.json"]), jsonOf<Audit>(run.stdout)];
    const recommendations = analysis.plan.channels.map(({ name, current, planned }) => ({
      channel: name,
      current,
      planned,
    }));
    return [
      ended,
      compared(analysis, descriptionOf(posteriorOf(run.model, run.given), run.given)),
      compared(audit, {
        seed: trial.seed,
        budget: run.project.config.plan?.budget,
        recommendations,
        decision: { status: "withheld" },
      }),
      // Other seeds always run, as the measure of noise.
      identical([...new Set(audit.findings.map((finding) => finding.check))], ["seed", check]),
      identical(jsonOf(run.files["audit.json"]), audit),
    ];
  },
});
