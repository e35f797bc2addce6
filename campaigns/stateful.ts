// Measures whether focusing each run on a few operations catches the ledger's flags sooner than mixing all eight,
// and how much of a grid random walks cover. It writes both into docs/testing/stateful.md, and fails if the suite's
// strategy is beaten.
// Usage: pnpm campaign stateful [--steps N] [--jobs N]
import { once } from "node:events";
import { parseArgs } from "node:util";
import { proportion } from "@mmm/metamorphic";
import { defects } from "@mmm/reference/defects";
import { inLanes, sourceWorker } from "../packages/harness/src/judging/judge.ts";
import { FOCUS, ledgerTest, STEPS } from "../packages/mt-suite/src/stateful/ledger.ts";
import type { Count, Job, Strategy } from "./stateful/catches.worker.ts";
import { exactCoverage, simulatedCoverage } from "./stateful/walks.ts";
import { hardware, markdownTable, writeFigures } from "./suite/figures.ts";

const { values } = parseArgs({
  options: { steps: { type: "string", default: "4000" }, jobs: { type: "string" } },
});
const steps = Number(values.steps);
if (!(Number.isInteger(steps) && steps >= 200))
  throw new RangeError("--steps must be a whole number, 200 or more.");
const [FOCI, REPEATS, Z] = [[2, 4, 6, 8], 20, 1.96];
const strategies = [STEPS, 5].flatMap((length) => FOCI.map((focus) => ({ focus, length })));
const mean = (xs: readonly number[]) => xs.reduce((a, b) => a + b) / xs.length;
const figure = (x: number, digits = 3) => (Number.isFinite(x) ? `${Number(x.toPrecision(digits))}` : "∞");

const candidates = defects.filter(
  ({ id, edits }) =>
    /^(store|stateful)\./.test(id) && edits.every(({ file }) => file.startsWith("prior-store/")),
);
const measured = await inLanes(
  candidates,
  async ({ id, edits }) => {
    const storage = edits.some(({ file }) => file.endsWith("sqlite.ts")) ? "sqlite" : "memory";
    const workerData: Job = { flag: id, storage, strategies, steps };
    const [counts] = await once(
      sourceWorker("campaigns/stateful/catches.worker.ts", [id], { workerData }),
      "message",
    );
    console.log(
      id,
      (counts as Count[]).map(({ caught, runs }) => `${caught}/${runs}`).join(" ") || "is out of reach",
    );
    return { id, counts: counts as Count[] };
  },
  values.jobs ? Number(values.jobs) : undefined,
);
const flags = measured.filter(({ counts }) => counts.length > 0);
const older = flags.filter(({ id }) => id.startsWith("store."));
const countOf = ({ counts }: (typeof flags)[number], { focus, length }: Strategy) =>
  counts.find((count) => count.focus === focus && count.length === length) as Count;

/** The mean over flags of log(1/p), with its variance by the delta method. Adding ½ keeps a count of 0 finite. */
function logWait(some: typeof flags, strategy: Strategy) {
  const counts = some.map((flag) => countOf(flag, strategy));
  return {
    value: mean(counts.map(({ caught, runs }) => Math.log((runs + 0.5) / (caught + 0.5)))),
    variance: mean(counts.map(({ caught, runs }) => 1 / (caught + 0.5) - 1 / (runs + 0.5))) / counts.length,
  };
}

/** How many times as long a strategy waits as the suite's does at that length, with a 95% interval. */
function ratio(some: typeof flags, strategy: Strategy): number[] {
  const [own, suite] = [logWait(some, strategy), logWait(some, { ...strategy, focus: FOCUS })];
  return [0, -Z, Z].map((z) =>
    Math.exp(own.value - suite.value + z * Math.sqrt(own.variance + suite.variance)),
  );
}

const ranged = ([value, low, high]: readonly number[]) =>
  `${figure(value)} (${figure(low)} to ${figure(high)})`;
const overall = strategies.map((strategy) => {
  const { focus, length } = strategy;
  const ratios = [flags, older].map((some) => (focus === FOCUS ? "1" : ranged(ratio(some, strategy))));
  const { transitions } = ledgerTest("memory", focus, length).reach({ runs: Math.ceil(steps / length) });
  const taken = `${transitions.filter(({ visits }) => visits > 0).length} of ${transitions.length}`;
  return [length, focus, figure(Math.exp(logWait(flags, strategy).value)), ...ratios, taken];
});
const byFlag = flags.map((flag) => [
  `\`${flag.id}\``,
  ...FOCI.map((focus) => {
    const { caught, runs } = countOf(flag, { focus, length: STEPS });
    const { value, lower, upper } = proportion(caught, runs);
    return `${Math.round(100 * value)} (${Math.floor(100 * lower)} to ${Math.ceil(100 * upper)})`;
  }),
]);
console.log(`The percentage of ${STEPS}-step runs that catch each flag:`);
console.log(markdownTable([["Flag", ...FOCI.map((focus) => `${focus} operations`)], ...byFlag]));
writeFigures(
  "focus",
  [
    `Of the ${candidates.length} \`store\` and \`stateful\` flags in \`prior-store\`, a pilot found ${flags.length} within this test's reach. ` +
      `Each then got ${steps.toLocaleString("en")} steps\nfor each row, on ${hardware()}. Brackets hold 95% intervals.`,
    markdownTable([
      [
        "Steps in a run",
        "Operations in a run",
        "Runs to a catch",
        `Ratio to ${FOCUS} operations`,
        `For the ${older.length} \`store\` flags alone`,
        "Transitions visited",
      ],
      ...overall,
    ]),
  ].join("\n\n"),
  "stateful.md",
);

function simulated(d: number, focus: number): string {
  const shares = Array.from({ length: REPEATS }, (_, seed) => 100 * simulatedCoverage(d, seed, focus));
  const error = Math.sqrt(mean(shares.map((share) => (share - mean(shares)) ** 2)) / (REPEATS - 1));
  return `${figure(mean(shares), 4)} ± ${figure(Number(error.toFixed(9)), 1)}`;
}
const walks = [2, 3, 4, 5, 6, 7].map((d) => [
  d,
  figure(100 * exactCoverage(d).share, 4),
  simulated(d, d),
  simulated(d, Math.ceil(d / 2)),
]);
const header = [
  "`d`",
  "Exact mean, %",
  `Mean of ${REPEATS} simulations ± standard error`,
  "The same, with `focus` = `⌈d/2⌉`",
];
writeFigures("walks", markdownTable([header, ...walks]), "stateful.md");

const sooner = FOCI.filter((focus) => ratio(flags, { focus, length: STEPS })[2] < 1);
console.log(
  sooner.length > 0
    ? `Runs of ${sooner.join(" or ")} operations beat the suite's ${FOCUS}.`
    : `No strategy beats the suite's ${FOCUS} operations.`,
);
process.exitCode = sooner.length > 0 ? 1 : 0;
