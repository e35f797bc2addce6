import type { Comparison, Plan } from "@mmm/core";
import { identical, property } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { isMove } from "../audit/scripted/recommendations.ts";
import { caseOf } from "../results/cases/project.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran, switchesOf } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { readerOf } from "../results/shown/reader.ts";
import { withInterval } from "../results/shown/terminal.ts";
import { has, plain, savedFit, withConvergence } from "./projects.ts";

const currentOf = ({ channels }: Pick<Plan, "channels">) => sum(channels.map(({ current }) => current));

function readComparison(text: string, { runs, channels, pairs, warnings }: Comparison) {
  const read = readerOf("mmm compare", text);
  const sentences = pairs.flatMap(({ differences, finding, advice, accuracy, forecast, notes }) => [
    ...[...differences.map(({ what }) => what), finding, ...notes],
    ...[advice, accuracy, forecast].flatMap((part) => part?.finding ?? []),
    ...(forecast?.assumptions ?? []),
  ]);
  read.quotes([...warnings, ...sentences]);
  read.table(
    "Run Data Budget",
    runs.map(({ name, data, plan, decision }) => [
      name,
      data.first,
      data.last,
      plan && [
        plan.budget,
        plan.gain.mean,
        isMove(currentOf(plan), plan.budget, currentOf(plan)) && plan.budget - currentOf(plan),
      ],
      decision?.status === "act" && plan?.probabilityOfGain,
    ]),
  );
  read.table(
    `Channel ${runs.map(({ name }) => name).join(" ")} Changed`,
    channels.map(({ name, roi }) => [name, roi.map((own) => withInterval(own ?? undefined))]),
  );
  for (const { run, advice } of pairs) {
    if (!advice) continue;
    read.where("plans for # to #", advice.window.start, advice.window.end);
    read.table(
      `Channel Current ${runs[0].name} ${run}`,
      advice.channels.map(({ name, current, planned }) => [name, current, planned]),
    );
  }
  return [
    read.finished(),
    identical(
      text.match(/(?<= )(act|test-first|withheld)(?= {2}|$)/gm) ?? [],
      runs.flatMap(({ decision }) => decision?.status ?? []),
    ),
    [...warnings, ...sentences].map((sentence) => has(text, sentence)),
    pairs.map(({ run }) => has(text, `What differs in ${run}, against ${runs[0].name}`)),
    identical(
      text.match(/(?<= )(yes|no)$/gm)?.slice(0, channels.length),
      channels.map(({ changed }) => (changed ? "yes" : "no")),
    ),
  ];
}

export const compare = property({
  ...COMMANDS,
  id: "commands.compare",
  claim:
    "`mmm compare` sets the runs that it is given beside the first, in order, and prints the figures of the JSON that it writes.",
  basis: "theorem",
  runs: 4,
  source: plain(),
  async check(recipe, trial) {
    const dice = diceFor(recipe, "command");
    const switches = { ...switchesOf(dice), json: false };
    const variants = { sure: {}, greedy: { seasonality: 1 }, vague: { maxLag: 1 } };
    const names = Object.keys(variants).map((name) => `${name}.safetensors`);
    const unconverged = dice.below(6);
    const cases = Object.entries(variants).map(([draws, settings]) =>
      caseOf({ ...recipe, draws: draws as keyof typeof variants }, trial.seed, { settings }),
    );
    const fits: Record<string, string> = {};
    for (const [i, { project }] of cases.entries())
      fits[names[i]] = await savedFit(trial, withConvergence(project, i !== unconverged));
    const { printed, files } = await trial.call<Ran>("results.commands", {
      files: fits,
      commands: [["compare", ...names.map((name) => `./${name}`), ...argsOf({ ...switches, out: "./out" })]],
    });
    const ended = obeys(printed[0], switches, unconverged >= names.length);
    const comparison = jsonOf<Comparison>(files["out/compare.json"]);
    if (!comparison.runs) return ended;
    const meanRoi = (c: number) =>
      cases.map(({ project: { given } }) => ({
        mean: given.draws.reduce((total, { media }) => total + media[c].roi, 0) / given.draws.length,
      }));
    return [
      ended,
      compared(comparison, {
        runs: names.map((name, i) => ({ name, diagnostics: { converged: i !== unconverged } })),
        channels: cases[0].model.data.channels.map(({ name }, c) => ({ name, roi: meanRoi(c) })),
        pairs: names.slice(1).map((run) => ({ run, explanation: undefined })),
      }),
      identical(
        ["html", "xlsx"].filter((kind) => !files[`out/compare.${kind}`]),
        [],
      ),
      readComparison(printed[0].stdout, comparison),
    ];
  },
});
