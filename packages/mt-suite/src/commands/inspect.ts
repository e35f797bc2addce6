import { property } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { caseOf } from "../results/cases/project.ts";
import { recipes } from "../results/cases/recipe.ts";
import { COMMANDS, jsonOf, obeys, type Ran } from "../results/commands/running.ts";
import { readerOf } from "../results/shown/reader.ts";
import { has } from "./projects.ts";

interface Inspection {
  readonly model: { readonly parameters: number };
  readonly findings: readonly unknown[];
  readonly channels: readonly { readonly variation: number }[];
  readonly organic: Inspection["channels"];
}

const spread = (values: readonly number[]) => [
  Math.min(...values),
  sum(values) / values.length,
  Math.max(...values),
];

export const inspect = property({
  ...COMMANDS,
  id: "commands.inspect",
  claim:
    "What `mmm inspect` prints of a table is its size, its totals, and each column's activity and range.",
  basis: "theorem",
  runs: 12,
  source: recipes(),
  async check(recipe, { call, seed }) {
    const { project, model } = caseOf(recipe, seed, { draws: 2 });
    const { config, files } = project;
    const { printed } = await call<Ran>("results.commands", {
      ...{ config, files },
      commands: [[], ["--json"]].map((more) => ["inspect", "./config.json", ...more]),
    });
    const found = jsonOf<Inspection>(printed[1].stdout);
    if (!found.model) return obeys(printed[1], {});
    const { dates, geos, cadence, days, kpi, kpiValue, channels, organic, controls } = model.data;
    const unit = days ? "period" : { daily: "day", weekly: "week", monthly: "month" }[cadence];
    const spent = sum(channels.flatMap(({ spend }) => spend));
    const active = (exposure: readonly number[]) => [
      dates.filter((_, t) => geos.some((_, g) => exposure[g * dates.length + t] > 0)).length,
      dates.length,
    ];
    const text = printed[0].stdout;
    const read = readerOf("mmm inspect", text);
    const regional = geos.length > 1;
    read.says(
      `# ${unit}s${regional ? " in each of # regions" : ""}, from # to #`,
      dates.length,
      regional && geos.length,
      dates[0],
      dates.at(-1),
    );
    read.says(
      `# rows for # parameters, with carry-over of # ${unit}`,
      kpi.length,
      found.model.parameters,
      model.spec.maxLag,
    );
    read.says(
      `totals # ${config.kpiUnit === "count" ? "units" : "in money"}, and spend #`,
      sum(kpi.map((units, row) => units * kpiValue[row])),
      spent,
    );
    read.table("Channel Spend Share", [
      ...channels.map(
        ({ name, spend, exposure }, c) =>
          [name, sum(spend), sum(spend) / spent, active(exposure), found.channels[c].variation] as const,
      ),
      ...organic.map(
        ({ name, exposure }, o) => [name, active(exposure), found.organic[o].variation] as const,
      ),
    ]);
    read.table("Column Least Mean", [
      ["sales (KPI)", spread(kpi)],
      ...controls.map(({ name, values }) => [name, spread(values)] as const),
    ]);
    read.where("see the # warning", found.findings.length);
    return [
      read.comparisons,
      has(text, "Nothing was found", found.findings.length === 0),
      channels.map(({ name }) => has(text, `${name} is national`, Boolean(config.channels[name].national))),
    ];
  },
});
