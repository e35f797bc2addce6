import type { Plan } from "@mmm/core";
import { allOf, identical, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import type { PlanConfig } from "../results/cases/config.ts";
import { caseOf } from "../results/cases/project.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "../results/commands/running.ts";
import { has, plain } from "./projects.ts";

/** The words at the end of each channel's row. */
function marksOf({ planned, min, max, extrapolated }: Plan["channels"][number]): string {
  const at = (limit: number) => Math.abs(planned - limit) <= 1e-9 * max;
  const limit = min === max ? ["fixed"] : at(max) ? ["at max"] : at(min) ? ["at min"] : [];
  return [...limit, ...(extrapolated ? ["beyond the data"] : [])].join(", ");
}

export const planForms = property({
  ...COMMANDS,
  id: "commands.plan-forms",
  claim:
    "Each way to type a limit or a scenario gives the plan that the config's own keys give. Rows are marked where they meet a limit, and a small amount with no `x` gets a warning.",
  basis: "theorem",
  runs: 8,
  source: plain({ channels: fc.constant(3), calendar: fc.constant("weekly") }),
  async check(recipe, { call, seed }) {
    const { project, model } = caseOf(recipe, seed);
    const { geos, channels, dates } = model.data;
    const { between, below, oneOf } = diceFor(recipe, "command");
    const radio = Math.round(sum(channels[2].spend) * between(0.95, 1.05));
    const inRegion = Math.round(1.02 * sum(channels.flatMap(({ spend }) => spend.slice(0, dates.length))));
    const [low, high, small] = [between(0.5, 0.9), between(1.05, 1.2), oneOf(2, 11)];
    const limit = [
      `radio=${String(radio).replace(/\d{3}$/, "_$&")}`,
      `tv@${geos[1]}=${low}x..`,
      `tv@${geos[1]}=..${high}X`,
      `tv+search= ${low}x .. ${high}x`,
      `@${geos[0]}=..${inRegion}`,
    ];
    const stated: PlanConfig = {
      byRegion: true,
      min: 0,
      limits: [
        { channel: "radio", minSpend: radio, maxSpend: radio },
        { channel: "tv", geo: geos[1], min: low, max: high },
      ],
      groups: {
        "tv+search": { channels: ["tv", "search"], min: low, max: high },
        [`@${geos[0]}`]: { geos: [geos[0]], maxSpend: inRegion },
      },
      scenario: { tv: `${high}x`, search: small },
    };
    const typed = argsOf({
      limit,
      byRegion: true,
      min: oneOf("0", "0x"),
      scenario: [`tv=${high}x`, `search=${small}`],
      cautious: 1,
    });
    const run = (plan: PlanConfig, ...commands: string[][]) =>
      call<Ran>("results.commands", {
        ...project,
        config: { ...project.config, plan },
        commands: commands.map((args) => ["plan", "./fit", ...args]),
      });
    const first = await run(stated, ["--json"]);
    const second = await run(
      below(2) ? { cautious: 0.5 } : {},
      [...typed, "--out", "./next"],
      ["--profit", "--budget", "5"],
    );
    const { plan } = jsonOf<{ plan?: Plan }>(first.printed[0].stdout);
    const ended = [first, second].map(({ printed }) => obeys(printed[0], {}));
    if (!plan) return ended;
    const [{ stdout, stderr }, refused] = second.printed;
    const rows = stdout
      .slice(stdout.search(/^ *channel +current/m))
      .split("\n")
      .slice(1, 4);
    return allOf({
      ended,
      same: identical(jsonOf<{ plan?: Plan }>(second.files["next/plan.json"]).plan, plan),
      marks: identical(
        rows.map((row) => /[a-z, ]*$/.exec(row)?.[0].trim()),
        plan.channels.map(marksOf),
      ),
      warning: has(
        stderr,
        `--scenario search: ${small} is read as money`,
        small <= Math.min(10, plan.budget / 1000),
      ),
      "two goals": [identical(refused.code, 2), has(refused.stderr, "--budget and --profit")],
    });
  },
});
