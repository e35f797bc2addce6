import type { Auditee, ConfiguredRows, EvidenceTerm } from "@mmm/core";
import { ddmin } from "@mmm/metamorphic";
import { answerOf, longer, refusalOf, type Session } from "./answer.ts";
import { type AuditOptions, DEFAULT_EFFORT } from "./audit.ts";
import type { Outcome } from "./check.ts";
import { compareRestated, invariances } from "./must/invariance.ts";
import { judgeRising, moreSpend } from "./must/more-spend.ts";
import { keepPeriods, keepRegions, mapChannels, type Problem, withPanel } from "./problem.ts";
import { planSection, tableOf } from "./table.ts";

/** A table that breaks a must-hold, with all that it takes to see it do so. */
export interface FailingCase extends ConfiguredRows {
  readonly check: string;
  readonly evidence: readonly EvidenceTerm[];
  /** How it fails. Absent where even the whole table failed too narrowly to be cut. */
  readonly detail?: string;
  /** Whether no single period, region, column, study or setting can go. */
  readonly minimal: boolean;
  readonly tests: number;
}

export interface CutOptions extends Pick<AuditOptions, "seed" | "effort"> {
  /** The most tables to try. Default 400. */
  readonly maxTests?: number;
  /** Called as each smaller table is found to fail. */
  onProgress?(rows: number, columns: number): void;
}

/** The gap must be this many times its allowance, or cutting would end at a table that fails only by luck. */
const MARGIN = 1.5;

/** A way to see a problem as a list of parts, by their places, that can each be left out. */
type Parts = (problem: Problem) => { count: number; keep(places: readonly number[]): Problem };

/** Channels and controls, and with them the studies and the plan's settings. */
const columns: Parts = (problem) => {
  const { panel, evidence, request } = problem;
  const settings = Object.entries(request);
  const parts: readonly object[] = [
    ...panel.channels,
    ...panel.organic,
    ...panel.controls,
    ...evidence,
    ...settings,
  ];
  return {
    count: parts.length,
    keep(places) {
      const kept = new Set(places.map((place) => parts[place]));
      const only = <T extends object>(items: readonly T[]) => items.filter((item) => kept.has(item));
      const names = new Set(only([...panel.channels, ...panel.organic]).map(({ name }) => name));
      const rest = {
        ...withPanel(problem, { controls: only(panel.controls) }),
        evidence: only(evidence),
        request: Object.fromEntries(only(settings)),
      };
      return mapChannels(rest, (name) => (names.has(name) ? name : undefined));
    },
  };
};

const regions: Parts = (problem) => ({
  count: problem.panel.geos.length,
  keep: (places) =>
    keepRegions(
      problem,
      places.map((g) => problem.panel.geos[g]),
    ),
});

const periods: Parts = (problem) => ({
  count: problem.panel.dates.length,
  keep: (places) => keepPeriods(problem, places),
});

/** How a problem breaks a must-hold, if it does. One that cannot be fitted at all does not. */
async function failureOf(session: Session, problem: Problem, check: string): Promise<Outcome | undefined> {
  if (problem.panel.kpi.length === 0 || problem.panel.channels.length === 0) return;
  const first = await answerOf(session, problem, "cut").catch(refusalOf);
  if (typeof first === "string") return;
  const restate = invariances.find(({ id }) => id === check)?.restate;
  const outcome = restate
    ? await compareRestated(session, problem, first, restate, "cut again", MARGIN)
    : judgeRising(first.response);
  return outcome.status === "violated" ? outcome : undefined;
}

/** Cuts a problem that breaks a must-hold down to the fewest columns, regions and periods that still do. */
export async function cutFailure(
  whole: Problem,
  check: string,
  auditee: Auditee,
  { seed = 1, effort = DEFAULT_EFFORT, maxTests = 400, onProgress }: CutOptions = {},
): Promise<FailingCase> {
  if (![...invariances, moreSpend].some(({ id }) => id === check))
    throw new RangeError(`"${check}" is not a must-hold check.`);
  let session: Session = { auditee, seed, effort };
  const { scenario, schedule, ...request } = whole.request;
  let problem: Problem = { ...whole, request };
  let failure = await failureOf(session, problem, check);
  let tests = 1;
  if (!failure) {
    // Longer chains see a smaller gap, and settle where short ones do not.
    session = longer(session);
    failure = await failureOf(session, problem, check);
    tests++;
  }

  // Fewer rows can free a column, and fewer columns a row, so the three take turns until none finds a cut.
  const ways = [columns, regions, periods];
  let exhausted = 0;
  for (let turn = 0; failure && exhausted < ways.length && tests < maxTests; turn++) {
    const { count, keep } = ways[turn % ways.length](problem);
    async function fails(places: readonly number[]): Promise<boolean> {
      if (places.length === count) return true;
      tests++;
      const smaller = keep(places);
      const outcome = await failureOf(session, smaller, check);
      if (!outcome) return false;
      [problem, failure] = [smaller, outcome];
      const { rows } = tableOf(smaller);
      onProgress?.(rows.length, Object.keys(rows[0]).length);
      return true;
    }
    const all = Array.from({ length: count }, (_, place) => place);
    const { items, minimal } = await ddmin(all, fails, { maxTests: maxTests - tests + 1 });
    exhausted = minimal ? (items.length < count ? 1 : exhausted + 1) : 0;
  }

  const { rows, config } = tableOf(problem);
  const plan = planSection(problem.request);
  return {
    check,
    rows,
    config: { ...config, ...(Object.keys(plan).length > 0 && { plan }) },
    evidence: problem.evidence,
    ...(failure && { detail: failure.detail }),
    minimal: exhausted === ways.length,
    tests,
  };
}
