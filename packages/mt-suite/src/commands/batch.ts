import type { Analysis, Batch, BudgetSplit } from "@mmm/core";
import { allOf, close, identical, isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { caseOf, type Project } from "../results/cases/project.ts";
import { diceFor, type Recipe } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, type Ran } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { interval, readerOf } from "../results/shown/reader.ts";
import { readTables } from "../results/shown/tables.ts";
import { has, plain, savedFit, withConvergence } from "./projects.ts";

const source = plain({ channels: fc.constant(2) });

/** Each brand has its own data, and a budget of its own that is not what it spent. */
function brandsOf(recipe: Recipe, seed: number, names: readonly string[]) {
  const projects = names.map((_, b): Project => {
    const { project, model } = caseOf({ ...recipe, seed: recipe.seed + b }, seed);
    const budget = 0.6 * sum(model.data.channels.flatMap(({ spend }) => spend));
    return { ...project, config: { ...project.config, plan: { budget } } };
  });
  const files = names.flatMap((name, b) => [
    [`${name}.json`, JSON.stringify({ ...projects[b].config, data: `${name}.csv` })],
    [`${name}.csv`, projects[b].files["data.csv"]],
  ]);
  return { projects, files: Object.fromEntries(files) };
}

/** What a batch must repeat of the analysis in a run's folder. */
function runOf(name: string, status: string, files: Ran["files"]) {
  const { decision, diagnostics, data, channels, plan } = jsonOf<Analysis>(
    files[`out/${name}/analysis.json`],
  );
  const { window, budget, gain } = plan;
  const result = {
    ...{ decision: { status: decision?.status, reasons: decision?.reasons }, data, kpi: "sales" },
    converged: diagnostics.converged,
    channels: channels.map(({ name, spend, roi, marginalRoi }) => ({ name, spend, roi, marginalRoi })),
    plan: { window, budget, gain, spent: sum(plan.channels.map(({ spent }) => spent)) },
  };
  return { name, config: `./${name}.json`, status, out: `./out/${name}`, problems: [], result };
}

function judgeSplit(
  split: BudgetSplit,
  runs: readonly ReturnType<typeof runOf>[],
  budget: number,
  text?: string,
) {
  const { brands, gain, status } = split;
  const verdicts = brands.flatMap(({ decision }) => decision ?? []);
  const moving = verdicts.filter(({ moves }) => moves.length > 0);
  const isHeld = runs.map(({ result }) => result.decision.status === "withheld");
  const spentBy = (held: boolean) =>
    sum(runs.map(({ result }, b) => (isHeld[b] === held ? result.plan.spent : 0)));
  const read = readerOf("mmm batch", (text ?? "").replace(/^(?=The data supports|Some moves)/m, "\n"));
  read.says("One budget of #", budget);
  read.table(
    "Run Current Planned",
    brands.map(({ name, current, planned }) => [name, current, planned, Math.round(planned - current)]),
  );
  read.says("# against the current mix (90%: # to #)", gain.mean, interval(gain));
  read.where("chance of a gain is #", split.probabilityOfGain);
  return [
    compared(split, {
      budget,
      status: (moving.length > 0 ? moving : verdicts).every((own) => own.status === "act")
        ? "act"
        : "test-first",
      brands: runs.map(({ name, result: { plan } }, b) => ({
        ...{ name, spent: plan.spent },
        ...(isHeld[b]
          ? { current: plan.spent, planned: plan.spent, decision: undefined }
          : { current: (plan.spent * (budget - spentBy(true))) / spentBy(false), held: undefined }),
      })),
    }),
    close(sum(brands.map(({ planned }) => planned)), budget, { rtol: 1e-9 }),
    brands.map(({ channels, decision }) =>
      (decision?.moves ?? []).map(({ channel, change }) => {
        const { planned = 0, current = 0 } = channels.find(({ name }) => name === channel) ?? {};
        return identical(change, planned - current);
      }),
    ),
    text ? [read.comparisons, has(text, "The data supports this split", status === "act")] : [],
  ];
}

export const batch = property({
  ...COMMANDS,
  id: "commands.batch",
  claim:
    "A batch repeats each run's own analysis, and splits the budget asked for among those that are sound. A run that fails, or under `--strict` has not converged, gives the exit code 1.",
  conditions: "Each run's folder is up to date, so nothing is sampled.",
  basis: "theorem",
  runs: 5,
  operations: ["results.commands", "commands.batch"],
  source,
  async check(recipe, trial) {
    const { below, between } = diceFor(recipe, "command");
    const names = ["alpha", "beta"];
    const { projects, files: inputs } = brandsOf(recipe, trial.seed, names);
    const [unconverged, strict, json] = [below(3) === 0, below(2) === 0, below(3) === 0];
    for (const [b, name] of names.entries())
      inputs[`${name}.safetensors`] = await savedFit(
        trial,
        withConvergence(projects[b], b > 0 || !unconverged),
      );
    const stated =
      below(2) === 0 && between(1.7, 2) * sum(projects.map(({ config }) => config.plan?.budget ?? 0));
    const settings = { seed: trial.seed, chains: 2, warmup: 20, draws: 8 };
    const command = (options: Parameters<typeof argsOf>[0], ...more: string[]) => [
      ...["batch", ...[...more, ...names].map((name) => `./${name}.json`)],
      ...argsOf({ ...settings, out: "./out", ...options }),
    ];
    const { printed, files } = await trial.call<Ran>("commands.batch", {
      files: { ...inputs, "faulty.json": JSON.stringify({ ...projects[0].config, data: "none.csv" }) },
      runs: names,
      settings,
      commands: [
        command({ json: true, split: true }, "faulty"),
        command({ budget: stated, split: !stated, strict, json }),
      ],
    });
    const runs = names.map((name) => runOf(name, "unchanged", files));
    const whole = jsonOf<Batch>(files["out/batch.json"]);
    const splits = runs.some(({ result }) => result.decision.status !== "withheld");
    const text = json ? undefined : printed[1].stdout;
    return allOf({
      "with a faulty run": [
        identical(printed[0].code, 1),
        compared(jsonOf(printed[0].stdout), {
          runs: [{ name: "faulty", status: "failed", result: undefined }, ...runs],
          split: undefined,
        }),
        has(printed[0].stderr, "not split, because faulty failed"),
        isTrue(
          !/faulty[^:\n]*: The fit has/.test(printed[0].stderr),
          "nothing is said of its fit",
          printed[0].stderr,
        ),
      ],
      code: identical(printed[1].code, Number(!splits || (strict && unconverged))),
      warning: has(printed[1].stderr, "alpha: The fit has not converged", unconverged),
      runs: compared(whole.runs, runs),
      tables: readTables(files, "out", {
        "batch-runs": runs.map(({ name, status, out, result: { decision, converged, data, plan } }) => ({
          ...{ run: name, status, out, verdict: decision.status, converged, kpiUnit: data.kpiUnit },
          ...{ ...plan, spent: whole.runs[names.indexOf(name)].result?.plan.spent },
        })),
      }),
      printed: text
        ? [
            has(text, "2 runs: 2 unchanged"),
            runs.map(({ name, out, result }) =>
              has(text, `${name} unchanged ${result.decision.status} ${out}`),
            ),
          ]
        : identical(jsonOf(printed[1].stdout), whole),
      split: whole.split
        ? judgeSplit(whole.split, runs, stated || sum(runs.map(({ result }) => result.plan.spent)), text)
        : isTrue(!splits, "the budget is split", whole.problems),
    });
  },
});

export const batchRuns = property({
  ...COMMANDS,
  id: "commands.batch-runs",
  claim:
    "Each run of a batch writes the files that `mmm analyze` writes with the same settings, and a second batch finds them up to date.",
  basis: "theorem",
  cost: "refit",
  runs: 1,
  source,
  async check(recipe, { call, seed }) {
    const names = ["alpha", "beta"];
    const settings = argsOf({ seed, chains: 3, warmup: 20, draws: 8, json: true });
    const both = ["batch", "./alpha.json", "./beta.json", ...settings, "--out", "./out", "--jobs", "1"];
    const { printed, files } = await call<Ran>("results.commands", {
      files: brandsOf(recipe, seed, names).files,
      commands: [both, both, ["analyze", "./beta.json", ...settings, "--out", "./alone"]],
    });
    const alone = Object.keys(files).filter((name) => /^alone\/.*\.(csv|html|safetensors)$/.test(name));
    return [
      ["done", "unchanged"].map((status, i) =>
        compared(jsonOf(printed[i].stdout), { runs: names.map((name) => runOf(name, status, files)) }),
      ),
      isTrue(alone.length > 10, "`mmm analyze` writes its files", printed[2].stderr),
      alone.map((name) =>
        isTrue(files[name] === files[name.replace("alone", "out/beta")], `${name} is the same`),
      ),
    ];
  },
});
