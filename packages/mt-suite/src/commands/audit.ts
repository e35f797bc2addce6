import type { Analysis, Audit, Decision, Refit } from "@mmm/core";
import { allOf, identical, isTrue, property } from "@mmm/metamorphic";
import { readCsv } from "../report/read-csv.ts";
import { caseOf } from "../results/cases/project.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { COMMANDS, jsonOf, type Ran } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { readerOf } from "../results/shown/reader.ts";
import { has, plain, savedFit, withConvergence } from "./projects.ts";

const VERDICTS = {
  survived: "survived",
  close: "close call",
  fragile: "FRAGILE",
  untested: "not fully tested",
};

function readAudit(text: string, { findings, recommendations, noise, budget, refits, decision }: Audit) {
  const read = readerOf("mmm audit", text);
  const notes = findings.flatMap(({ status, change, detail, advice = "" }) =>
    status === "held" ? [] : `${change}. ${detail} ${advice}`.trim(),
  );
  const reasons = recommendations.flatMap((own) => (/fragile|close/.test(own.verdict) && own.reasons) || []);
  const money = (value: number) => (value < 1e-6 * budget ? 0 : value);
  read.quotes([...(decision?.reasons ?? []), ...notes, ...reasons]);
  read.says("The plan for #, after # refits", budget, refits);
  const rowOf = (channel: string) =>
    new RegExp(`^ *${channel} .*`, "m").exec(text.slice(text.indexOf("In the refits")))?.[0] ?? "";
  read.table(
    "Channel Plan Current",
    recommendations.map(({ channel, action, current, planned, low, high }) => [
      `${channel} ${action}`,
      ...[
        current,
        planned,
        !(rowOf(channel).includes("the same") && high - low <= 1 + low / 100) && [low, high],
      ],
    ]),
  );
  for (const [kind, title] of Object.entries({ must: "Must", should: "Should" })) {
    const own = findings.filter((finding) => finding.kind === kind);
    read.says(`${title} hold: # of # held`, own.filter(({ status }) => status === "held").length, own.length);
    read.table(
      "Check Change Result",
      own.map(({ check, change, status, stake }) => [
        `${check} ${change} ${status === "violated" ? "VIOLATED" : status}`,
        stake && [money(stake.moved), money(stake.cost.value)],
      ]),
    );
  }
  read.says("moves up to # and costs up to #", money(noise.moved), money(noise.cost));
  return [
    read.finished(),
    [...(decision?.reasons ?? []), ...notes, ...reasons].map((sentence) => has(text, sentence)),
    recommendations.map(({ channel, verdict }) => has(rowOf(channel), VERDICTS[verdict])),
    identical(text.match(/\*$/gm)?.length ?? 0, findings.filter(({ stake }) => stake?.beyondNoise).length),
  ];
}

export const audit = property({
  ...COMMANDS,
  id: "commands.audit",
  claim:
    "`mmm audit` refits with half the effort, and every output leads with the verdict that takes the audit into account, as does a later plan. A bug gives the exit code 1 and a case that shows it.",
  conditions:
    "Each refit repeats the first fit, but for those of one check, which are far off in one channel.",
  basis: "theorem",
  runs: 5,
  operations: ["results.commands", "commands.audit", "core.decide"],
  source: plain(),
  async check(recipe, trial) {
    const { below, oneOf } = diceFor(recipe, "command");
    const { project } = caseOf(recipe, trial.seed, { repeats: 6 });
    const [bug, json, warmup] = [below(2) === 0, below(4) === 0, oneOf(undefined, 100)];
    const fit = await savedFit(trial, withConvergence(project, true));
    const { printed, files, asked } = await trial.call<Ran & { asked: Refit["sampling"][] }>(
      "commands.audit",
      {
        files: { "fit.safetensors": fit },
        options: { check: ["drift", "more-spend", ...(bug ? ["channel-order"] : [])], json, warmup },
        factor: 8,
        commands: [["plan", "./out", "--json"]],
      },
    );
    const [audited, analysis] = [
      jsonOf<Audit>(files["out/audit.json"]),
      jsonOf<Analysis>(files["out/analysis.json"]),
    ];
    const decision = await trial.call<Decision>("core.decide", { analysis, audit: audited });
    const [header = [], ...rows] = readCsv(files["out/case/data.csv"] ?? "");
    const config = jsonOf<{ channels?: object }>(files["out/case/config.json"]);
    const readme = atob(files["out/case/README.txt"] ?? "");
    const later = jsonOf<{ decision?: Decision }>(printed[1].stdout).decision;
    return allOf({
      code: identical(printed[0].code, Number(bug)),
      effort: compared(asked[0], { chains: 2, warmup: warmup ? 67 : 200, draws: 12 }),
      audit: compared(audited, {
        ...{ format: 1, seed: trial.seed, budget: analysis.plan.budget, defects: undefined },
        findings: ["seed", "seed", "seed", ...(bug ? ["channel-order"] : []), "more-spend", "drift"].map(
          (check) => ({
            check,
            status: /drift|order/.test(check) ? "violated" : "held",
          }),
        ),
      }),
      decisions: identical([audited.decision, analysis.decision], [decision, decision]),
      "a later plan": identical(
        [later?.status, later?.moves.map(({ basis }) => basis)],
        [decision.status, decision.moves.map(({ basis }) => basis)],
      ),
      page: has(files["out/report.html"] ?? "", audited.findings[audited.findings.length - 1].change),
      printed: json ? identical(jsonOf(printed[0].stdout), audited) : readAudit(printed[0].stdout, audited),
      case: bug
        ? [
            // To reverse the channels takes two of them, and any one row.
            identical([rows.length, Object.keys(config.channels ?? {}).length], [1, 2]),
            has(
              printed[0].stderr,
              `"channel-order" is violated, which is a bug. A case of 1 row and ${header.length} columns`,
            ),
            has(readme, `mmm audit config.json --check channel-order --seed ${trial.seed}`),
            has(readme, "no single period"),
          ]
        : isTrue(rows.length === 0, "there is no case"),
    });
  },
});
