// What a later command takes from an earlier one's folder.
import type { Analysis, Decision, ScheduledPlan } from "@mmm/core";
import { allOf, identical, isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { caseOf } from "../cases/project.ts";
import { diceFor, recipes } from "../cases/recipe.ts";
import { endOf } from "../oracle/periods.ts";
import { argsOf, COMMANDS, jsonOf, type Ran } from "./running.ts";

const SMALL = {
  geos: fc.constant(1),
  channels: fc.constant(2),
  model: fc.constant("basic"),
  goal: fc.constant("default"),
  traits: fc.constant([]),
} as const;

export const analysisSchedules = property({
  ...COMMANDS,
  id: "results.schedule-in-analysis",
  claim:
    "An analysis has the schedule that `mmm plan` gives for its config. Rules that cannot be kept are refused before any sampling, and so is a goal that the KPI cannot serve.",
  basis: "theorem",
  runs: 2,
  operations: ["results.analyze", "results.commands", "trace.pipeline"],
  source: recipes({ ...SMALL, worth: fc.constant("default") }),
  async check(recipe, { call, seed }) {
    const {
      project,
      rows,
      model: { data },
    } = caseOf(recipe, seed);
    const plan = {
      window: { end: endOf(data, data.dates.length + 2), start: data.dates[data.dates.length - 1] },
      schedule: { alone: true },
    };
    const scheduled = { ...project, config: { ...project.config, plan } };
    const { analysis } = await call<{ analysis: Analysis }>("results.analyze", scheduled);
    const { printed } = await call<Ran>("results.commands", {
      ...scheduled,
      commands: [["plan", "./fit", ...argsOf({ schedule: true, json: true })]],
    });
    const traceOf = (more: object) =>
      call("trace.pipeline", {
        rows,
        config: { ...project.config, data: undefined, plan: { ...plan, ...more } },
        options: { chains: 1, warmup: 5, draws: 4, threads: 0 },
      });
    const refused = [
      { schedule: { periods: [{ channel: "tv", minSpend: 1e15 }] } },
      { schedule: undefined, costPerUnit: 2 },
    ];
    return allOf({
      same: identical(
        JSON.parse(JSON.stringify(analysis.schedule ?? "none")),
        jsonOf<{ plan: ScheduledPlan }>(printed[0].stdout).plan,
      ),
      early: identical([await traceOf(refused[0]), await traceOf(refused[1])], [["refuse"], ["refuse"]]),
    });
  },
});

export const verdictKept = property({
  ...COMMANDS,
  id: "results.verdict-kept",
  claim:
    "Beside its analysis, a fit's own plan gets that analysis's verdict, with its checks, studies and tests. Another plan keeps the checks, and names no test that was valued for the first. The analysis of another fit counts for nothing.",
  basis: "theorem",
  runs: 3,
  operations: ["results.analyze", "results.commands", "pipeline.decide"],
  source: recipes({ ...SMALL, draws: fc.constant("vague") }),
  async check(recipe, { call, seed }) {
    const made = caseOf(recipe, seed).project;
    const project = {
      ...made,
      given: { ...made.given, diagnostics: { ...made.given.diagnostics, converged: true } },
    };
    const { analysis } = await call<{ analysis: Analysis }>("results.analyze", project);
    const { information, checks } = analysis;
    const { oneOf } = diceFor(recipe, "command");
    // A doubt that only the saved analysis has, and tests that are all clear.
    const doubt = {
      ...checks[0],
      id: "holdout",
      status: "warn",
      finding: "A saved doubt.",
      figures: [{ name: "error", value: 1 }],
    };
    const saved = {
      ...analysis,
      checks: [doubt],
      information: { ...information, searched: information.searched.map((own) => ({ ...own, power: 0.9 })) },
    };
    const { printed } = await call<Ran>("results.commands", {
      ...project,
      beside: { "analysis.json": JSON.stringify(saved) },
      commands: [{}, { max: 1.07, min: 0.93 }].map((options) => [
        "plan",
        "./fit",
        ...argsOf({ ...options, json: true }),
      ]),
    });
    // As after `mmm fit` has replaced the fit, with other data or another seed.
    const stale = oneOf(
      { provenance: { ...saved.provenance, dataHash: "0" } },
      { diagnostics: { ...saved.diagnostics, maxRhat: 1 } },
    );
    const later = await call<Ran>("results.commands", {
      ...project,
      beside: { "analysis.json": JSON.stringify({ ...saved, ...stale }) },
      commands: [["plan", "./fit", "--json"]],
    });
    const [own, other] = printed.map(({ stdout }) => jsonOf<{ decision?: Decision }>(stdout).decision);
    return [
      identical(own, JSON.parse(JSON.stringify(await call("pipeline.decide", { analysis: saved })))),
      isTrue(
        !other?.test && Boolean(other?.reasons.join().includes(doubt.finding)),
        "another plan has the doubt, and no test",
        other,
      ),
      identical([later.printed[0].code, later.printed[0].stdout.includes(doubt.finding)], [0, false]),
    ];
  },
});
