// Whether the audit leaves sound data alone, and names the channel of each planted flaw.
// Usage: pnpm campaign audit [--sets N] [--seed N] [--only KIND,…] [--log FILE]
import { appendFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { runAudit } from "@mmm/audit";
import type { Audit } from "@mmm/core";
import { deriveSeed } from "@mmm/metamorphic";
import { simulate } from "@mmm/model";
import { auditee } from "@mmm/pipeline";
import {
  anticipateDemand,
  type Flawed,
  moveTogether,
  oneOutlier,
} from "../packages/mt-suite/src/audit/flaws.ts";
import type { Market } from "../packages/mt-suite/src/audit/markets.ts";

const text = { type: "string" } as const;
const { values } = parseArgs({ options: { sets: text, seed: text, only: text, log: text } });
const [SETS, SEED] = [Number(values.sets ?? 20), Number(values.seed ?? 1)];
const [MOST_NAMED, LEAST_FOUND] = [0.1, 0.8];
/** About a third of the length of a default refit. */
const EFFORT = { chains: 2, warmup: 80, draws: 170 };

function simulated(seed: number, confounding = 0): Market {
  const { panel, spec, truth } = simulate({ seed, periods: 104, channels: 3, confounding });
  const effects = truth.posterior.channels.map(({ roi, decay, half }) => ({
    roi: roi[0],
    decay: decay[0],
    half: half[0],
  }));
  return { panel, spec, evidence: [], request: {}, effects };
}

const KINDS = new Map<string, (seed: number) => Flawed>([
  ["sound", (seed) => ({ market: simulated(seed), concerned: [] })],
  ["together", (seed) => moveTogether(simulated(seed), seed)],
  ["anticipates", (seed) => anticipateDemand(simulated(seed), seed)],
  ["outlier", (seed) => oneOutlier(simulated(seed))],
  // Only on request, and with no target: this is the confounding that no check is expected to see.
  ["hidden", (seed) => ({ market: simulated(seed, 0.8), concerned: ["search"] })],
]);

const namedBy = ({ findings }: Audit) => new Set(findings.flatMap(({ channels }) => channels));

console.log(
  "| Data | Must-holds violated | Flaw named | Other channels named | Undecided | Checks that named the flaw, or any sound channel |",
);
console.log("| --- | --- | --- | --- | --- | --- |");
for (const [kind, make] of KINDS) {
  if (values.only ? !values.only.split(",").includes(kind) : kind === "hidden") continue;
  const tally = { broken: 0, found: 0, others: 0, named: 0, undecided: 0, findings: 0 };
  const checks = new Map<string, number>();
  for (let set = 0; set < SETS; set++) {
    const seed = deriveSeed(SEED, `${kind} ${set}`);
    const { market, concerned } = make(seed);
    const audit = await runAudit(market, auditee({ threads: 0 }), { seed, effort: EFFORT });
    if (values.log) appendFileSync(values.log, `${JSON.stringify({ kind, concerned, audit })}\n`);
    const named = namedBy(audit);
    const others = market.panel.channels.filter(({ name }) => !concerned.includes(name));
    tally.found += Number(concerned.every((name) => named.has(name)));
    tally.others += others.length;
    tally.named += others.filter(({ name }) => named.has(name)).length;
    tally.findings += audit.findings.length;
    tally.broken += audit.findings.filter(
      ({ kind, status }) => kind === "must" && status === "violated",
    ).length;
    tally.undecided += audit.findings.filter(
      ({ status }) => status === "inconclusive" || status === "skipped",
    ).length;
    const naming = audit.findings.filter(({ channels }) =>
      channels.some((name) => kind === "sound" || concerned.includes(name)),
    );
    for (const check of new Set(naming.map(({ check }) => check)))
      checks.set(check, (checks.get(check) ?? 0) + 1);
  }
  const cells = [
    kind,
    tally.broken,
    kind === "sound" ? "" : `${tally.found} of ${SETS}`,
    `${tally.named} of ${tally.others}`,
    `${tally.undecided} of ${tally.findings}`,
    [...checks]
      .sort(([, a], [, b]) => b - a)
      .map(([check, count]) => `${check} ${count}`)
      .join(", "),
  ];
  console.log(`| ${cells.join(" | ")} |`);
  const met =
    kind === "sound"
      ? tally.named <= MOST_NAMED * tally.others
      : kind === "hidden" || tally.found >= LEAST_FOUND * SETS;
  if (tally.broken > 0 || !met) process.exitCode = 1;
}
console.log(
  `\nTargets ${process.exitCode ? "MISSED" : "met"}: no must-hold violated, at most 10% of sound channels named, and each planted flaw named in 80% of its sets.`,
);
