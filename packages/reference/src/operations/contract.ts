import * as depgraph from "@mmm/depgraph";
import * as numerics from "@mmm/numerics";
import * as optimizer from "@mmm/optimizer";
import * as store from "@mmm/prior-store";
import { channelOf, type Formula } from "./budget.ts";
import { ofCholesky, ofFold, ofSearch, ofSort } from "./contract/loops.ts";
import { probed, watch } from "./contract/watch.ts";
import type { Operations } from "./operation.ts";

type Solving = [
  x: number[][],
  y: number[],
  options: { method?: "normal" | "qr" | "svd"; ridge?: number | number[] },
];
type Sorting = [graph: depgraph.Graph];
type Folding = [events: store.EventInput[], options: Omit<store.FoldOptions, "exclude">];
type Allocating = [problem: { channels: Formula[]; budget: number }];

/** The function gets arguments of its own, and those same objects are reported once it has returned. */
function observe<Args extends unknown[], Result>(run: (...args: Args) => Result, given: Args) {
  const args = structuredClone(given);
  return { result: run(...args), args };
}

/** Each channel gets its two functions, and keeps its formula, by which it can be told from the others. */
const withCurves = ([problem]: Allocating) => ({
  ...problem,
  channels: problem.channels.map((formula) => ({ ...formula, ...channelOf(formula) })),
});

export const operations = {
  /** Least squares on a list of arguments: the result, and those arguments as the call left them. */
  "contract.solve": (args: Solving) =>
    observe<Solving, numerics.LeastSquaresFit>(numerics.leastSquares, args),

  /** The same for the topological sort. */
  "contract.sort": (args: Sorting) => observe(depgraph.topologicalSort, args),

  /** The same for the fold. */
  "contract.fold": (args: Folding) => observe<Folding, store.Belief>(store.fold, args),

  /** The same for the split of a budget over curves that are given as formulas. */
  "contract.allocate": (args: Allocating): { result: optimizer.Allocation; args: Allocating } => {
    const problem = withCurves(args);
    const result = optimizer.allocate(problem);
    const channels = problem.channels.map(({ value: _, slope: __, ...formula }) => formula);
    return { result, args: [{ ...problem, channels }] };
  },

  /** The state of Cholesky's loop over rows, before each pass and after the last, during least squares. */
  "contract.solveLoop": async (args: Solving) => {
    const { leastSquares } = await probed<typeof numerics>("@mmm/numerics");
    return watch("rows", ofCholesky, () => leastSquares(...structuredClone(args)));
  },

  /** The same for the sort's loop over waves of ready modules. */
  "contract.sortLoop": async (args: Sorting) => {
    const { topologicalSort } = await probed<typeof depgraph>("@mmm/depgraph");
    return watch("waves", ofSort, () => topologicalSort(...structuredClone(args)));
  },

  /** The same for the fold's loop over measurements. */
  "contract.foldLoop": async (args: Folding) => {
    const { fold } = await probed<typeof store>("@mmm/prior-store");
    return watch("measurements", ofFold, () => fold(...structuredClone(args)));
  },

  /** The same for the optimiser's branch and bound. */
  "contract.allocateLoop": async (args: Allocating) => {
    const { allocate } = await probed<typeof optimizer>("@mmm/optimizer");
    return watch("branches", ofSearch, () => allocate(withCurves(args)));
  },
} satisfies Operations;
