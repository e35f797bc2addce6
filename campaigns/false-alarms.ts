// Looks for false alarms on correct code: whole runs on fresh seeds, and many cases of each cheap relation.
// Usage: pnpm campaign false-alarms [GLOB...] [--only seeds|cases] [--seed FIRST] [--seeds 20] [--cases 100000]
//   [--jobs N] [--resume]
// A part that was run on every relation puts its figures in docs/testing/evidence.md. Each run that held is noted in
// reports/false-alarms.jsonl, and --resume does not repeat those.
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { plural } from "@mmm/core";
import { casesIn, describeResult, type Relation } from "@mmm/metamorphic";
import type { Job } from "../packages/harness/src/judging/job.ts";
import { type Judged, judgeAll } from "../packages/harness/src/judging/judge.ts";
import { selectRelations } from "../packages/harness/src/judging/select.ts";
import { BRIEF_RUNS } from "../tools/engine.js";
import { hardware, writeFigures } from "./suite/figures.ts";

for (const setting of BRIEF_RUNS) setFlagsFromString(setting);

const { values, positionals } = parseArgs({
  options: {
    only: { type: "string" },
    seed: { type: "string" },
    seeds: { type: "string", default: "20" },
    cases: { type: "string", default: "100000" },
    jobs: { type: "string" },
    resume: { type: "boolean" },
  },
  allowPositionals: true,
});
if (![undefined, "seeds", "cases"].includes(values.only))
  throw new RangeError("--only takes seeds or cases.");
const [seeds, runs] = [Number(values.seeds), Number(values.cases)];
if (!/^\d+$/.test(values.seed ?? "0")) throw new RangeError("--seed takes a whole number.");
// By default, seeds that no default run uses, so that no relation has been tuned to them.
const [firstSeed, casesSeed] = [Number(values.seed ?? 1001), Number(values.seed ?? 2001)];
const relations = await selectRelations(positionals.length > 0 ? positionals : undefined);

type Outcome = Pick<Judged, "id" | "verdict" | "cases" | "unconfirmed" | "milliseconds">;

const NOTES = new URL("../reports/false-alarms.jsonl", import.meta.url);
mkdirSync(new URL(".", NOTES), { recursive: true });
if (!values.resume) rmSync(NOTES, { force: true });
const keyOf = (id: string, { seed, runs }: Job) => `${id} ${seed} ${runs ?? "default"}`;
const noted = new Map<string, Outcome>(
  (existsSync(NOTES) ? readFileSync(NOTES, "utf8") : "")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line)),
);

async function part(name: string, title: string, jobs: readonly (readonly [Relation, Job])[]): Promise<void> {
  if ((values.only ?? name) !== name) return;
  const onResult = (result: Judged, job: Job) => {
    if (result.verdict === "held")
      appendFileSync(NOTES, `${JSON.stringify([keyOf(result.id, job), result])}\n`);
    if (result.verdict !== "held")
      console.log(`${describeResult(result, (token) => `corepack pnpm mmm verify --replay ${token}`)}\n`);
    else if (name === "cases")
      console.log(`held  ${(result.milliseconds / runs).toFixed(3)} ms a case  ${result.id}`);
  };
  const left = jobs.filter(([{ id }, job]) => !noted.has(keyOf(id, job)));
  const results: Outcome[] = [
    ...jobs.flatMap(([{ id }, job]) => noted.get(keyOf(id, job)) ?? []),
    ...(await judgeAll(left, { onResult, lanes: values.jobs ? Number(values.jobs) : undefined })),
  ];
  const alarms = results.filter(({ verdict }) => verdict !== "held");
  const total = (count: (result: Outcome) => number) =>
    results.reduce((sum, result) => sum + count(result), 0);
  const names = alarms.length > 0 ? ` (${[...new Set(alarms.map(({ id }) => id))].join(", ")})` : "";
  const figures =
    `- ${title}: ${plural(alarms.length, "alarm")}${names} in ${plural(total(casesIn), "case")}. ` +
    `Fresh seeds dismissed ${plural(
      total(({ unconfirmed }) => unconfirmed),
      "statistical failure",
    )}. ` +
    `The runs add up to ${(total(({ milliseconds }) => milliseconds) / 60_000).toFixed(0)} minutes, on ${hardware()}.`;
  console.log(figures);
  if (positionals.length === 0) writeFigures(name, figures);
  if (alarms.length > 0) process.exitCode = 1;
}

// A relation's seeds come together, while its code is compiled and its caches are warm.
const wholeRuns = relations.map((relation) =>
  Array.from({ length: seeds }, (_, i) => [relation, { seed: firstSeed + i }] as const),
);
await part(
  "seeds",
  `${plural(seeds, "whole run")} of ${plural(relations.length, "relation")}, each on its own seed from ${firstSeed} up`,
  wholeRuns.flat(),
);

const cheap = relations.filter(({ cost }) => cost === "cheap");
await part(
  "cases",
  `${plural(runs, "case")} of each of ${plural(cheap.length, "cheap relation")}`,
  cheap.map((relation) => [relation, { seed: casesSeed, runs }]),
);
