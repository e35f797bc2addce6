import {
  casesIn,
  deriveSeed,
  detectionChance,
  type Proportion,
  proportion,
  type Relation,
} from "@mmm/metamorphic";
import type { Defect } from "@mmm/reference/defects";
import type { Judge } from "../judging/judge.ts";

/** The least chance with which a default run must catch each flag. */
export const REQUIRED_CHANCE = 0.99;

/** One relation, run with one flag on. */
export interface Cell {
  readonly relation: string;
  readonly cases: number;
  readonly violated: number;
  /** Crashes and refusals, which are not catches. */
  readonly errored: number;
  /** The failing fraction, with its exact 95% interval. */
  readonly p: Proportion;
  /** That a default run of this relation is violated, from the lower bound of `p`. */
  readonly chance: number;
  /** Why no case was decided, or why one crashed. */
  readonly reason?: string;
}

export interface Named {
  readonly cells: readonly Cell[];
  /** That a default run of the relations that the flag names catches it. */
  readonly chance: number;
  /** What keeps the flag from meeting the bar. Empty when it does. */
  readonly problems: readonly string[];
}

export async function measure(judge: Judge, relation: Relation, runs: number, seed: number) {
  const result = await judge.run(relation, { runs, seed, measure: true, timeoutMs: 60_000 });
  const { violated, errored } = result.cases;
  const cases = casesIn(result);
  const p = proportion(violated, cases);
  const chance = detectionChance(p.lower, relation.runs);
  const cell: Cell = { relation: relation.id, cases, violated, errored, p, chance, reason: result.reason };
  return { cell, inDefaultRun: (result.firstViolation ?? Infinity) <= relation.runs };
}

const together = (cells: readonly Cell[]) =>
  1 - cells.reduce((missed, { chance }) => missed * (1 - chance), 1);

/** The fewest cases that could show the required chance, were the failing fraction as guessed. */
function casesNeeded(relation: Relation, guess: number, most: number): number {
  const shows = (n: number) =>
    detectionChance(proportion(Math.floor(guess * n), n).lower, relation.runs) >= REQUIRED_CHANCE;
  let cases = relation.runs;
  while (cases < most && !shows(cases)) cases += Math.ceil(cases / 8);
  return cases;
}

/**
 * Measures a flag against the relations that it names, first on the very cases of a default run. If those are too
 * few to show the required chance, a larger sample on a fresh seed replaces them: adding cases until the bound
 * passes would bias it.
 */
export async function measureNamed(
  judge: Judge,
  defect: Defect,
  relations: readonly Relation[],
  seed = 1,
): Promise<Named> {
  const named = relations.filter(({ id }) => defect.caughtBy.includes(id));
  const problems = defect.caughtBy
    .filter((id) => !named.some((relation) => relation.id === id))
    .map((id) => `There is no relation ${id}.`);
  const cells: Cell[] = [];
  let caught = false;
  for (const relation of named) {
    const { cell, inDefaultRun } = await measure(judge, relation, relation.runs, seed);
    cells.push(cell);
    caught ||= inDefaultRun;
  }
  const rank = (i: number) => ["cheap", "slow", "refit"].indexOf(named[i].cost) - cells[i].p.value;
  for (const i of [...named.keys()].sort((a, b) => rank(a) - rank(b))) {
    const [relation, { violated, cases, p }] = [named[i], cells[i]];
    if (cases === 0 || (violated > 0 && together(cells) >= REQUIRED_CHANCE)) continue;
    const most = Math.max(5 * relation.runs, 40);
    const runs =
      violated === 0 ? 3 * relation.runs : casesNeeded(relation, p.value === 1 ? 1 : 0.7 * p.value, most);
    cells[i] = (await measure(judge, relation, runs, deriveSeed(seed, "larger"))).cell;
    // A small sample in which every case failed may have flattered the relation.
    if (p.value === 1 && together(cells) < REQUIRED_CHANCE && runs < most) {
      cells[i] = (await measure(judge, relation, most, deriveSeed(seed, "largest"))).cell;
    }
  }
  for (const { relation, violated, cases, reason } of cells) {
    if (violated === 0)
      problems.push(`${relation} was not violated in ${cases} cases. ${reason ?? ""}`.trim());
  }
  const chance = together(cells);
  if (!caught) problems.push(`The default run on seed ${seed} does not catch it.`);
  if (chance < REQUIRED_CHANCE)
    problems.push(`A default run catches it with a chance of only ${chanceText(chance)}.`);
  return { cells, chance, problems };
}

/** Rounded down, and never shown as a certainty. */
export const chanceText = (chance: number) =>
  chance > 0.999 ? ">99.9%" : `${(Math.floor(chance * 1000) / 10).toFixed(1)}%`;
