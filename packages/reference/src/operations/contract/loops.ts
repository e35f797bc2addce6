// The variables that each `// @loop` comment names, and what is reported of them.
import type { Belief } from "@mmm/prior-store";

type Rows = number[][];

export interface CholeskyState {
  matrix: Rows;
  /** The factor so far. */
  lower: Rows;
}

export const ofCholesky = ({ matrix, lower }: CholeskyState): CholeskyState => ({
  matrix: matrix.map((row) => [...row]),
  lower: lower.map((row) => [...row]),
});

export interface SortState {
  /** Each module, with the number of dependencies that it still waits for. */
  waiting: [string, number][];
  placed: string[];
  ready: string[];
}

export const ofSort = (loop: {
  waiting: Map<{ name: string }, number>;
  waves: string[][];
  ready: { name: string }[];
}): SortState => ({
  waiting: Array.from(loop.waiting, ([{ name }, count]) => [name, count]),
  placed: loop.waves.flat(),
  ready: loop.ready.map(({ name }) => name),
});

export interface FoldState {
  /** The running sums. */
  sums: Pick<Belief, "coordinates" | "precision" | "information">;
  /** The ids still to be added, starting with the one that this pass adds. */
  left: string[];
}

export const ofFold = (loop: {
  sums: { totals(): FoldState["sums"] };
  counted: Belief["counted"];
  order: Uint32Array;
  i?: number;
}): FoldState => ({
  sums: loop.sums.totals(),
  left:
    loop.i === undefined
      ? []
      : Array.from(loop.order.subarray(loop.order.indexOf(loop.i)), (i) => loop.counted[i].event.id),
});

export interface SearchState {
  best: { spend: number[]; objective: number };
  /** For each box that is still open, a bound on every mix in it. The last is split next. */
  bounds: number[];
  /** The work done once this pass is over, and the most that is allowed. Absent after the loop. */
  work?: { done: number; allowed: number };
}

export const ofSearch = (loop: {
  best: SearchState["best"];
  open: { bound: number }[];
  splits?: number;
  cost: number;
  effort: { work: number };
}): SearchState => ({
  best: { spend: [...loop.best.spend], objective: loop.best.objective },
  bounds: loop.open.map(({ bound }) => bound),
  work: loop.splits === undefined ? undefined : { done: loop.splits * loop.cost, allowed: loop.effort.work },
});
