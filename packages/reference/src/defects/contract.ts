import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [{ file, find, replace }];

export const defects: readonly Defect[] = [
  {
    id: "contract.target-scaled-in-place",
    mistake: "The solver scales the target where it lies, to save a copy.",
    harm: "The fit is right, and the caller's next fit to the same target is in other units.",
    edits: edit(
      "numerics/src/least-squares.ts",
      "(value) => value / size)",
      "(value, i) => ((target as number[])[i] = value / size))",
    ),
    caughtBy: ["contract.solver"],
  },
  {
    id: "contract.edges-sorted-in-place",
    mistake: "The graph's edges are put in order with `sort`, not `toSorted`.",
    harm: "Every answer is right, and the caller's edges no longer line up with what it keeps beside them.",
    edits: edit("depgraph/src/graph.ts", "edges.toSorted(", "(edges as Edge[]).sort("),
    caughtBy: ["contract.sort"],
  },
  {
    id: "contract.prior-symmetrised-in-place",
    mistake: "The fold builds the prior's symmetric part by clearing the lower triangle into the upper.",
    harm: "One fold is right, and a second from the same prior refuses it or starts from other beliefs.",
    edits: edit(
      "prior-store/src/fold.ts",
      "information += value * mean[j];",
      `information += value * mean[j];
      if (j < i) Object.assign(precision[j], { [i]: 2 * value }), Object.assign(precision[i], { [j]: 0 });`,
    ),
    caughtBy: ["contract.fold"],
  },
  {
    id: "contract.limits-written-back",
    mistake: "The optimiser fills in a channel's missing maximum, the budget, on the caller's own object.",
    harm: "The first allocation is right, and one at a larger budget is held to the first.",
    edits: edit(
      "optimizer/src/allocate.ts",
      "const exact = ",
      "for (const channel of channels) Object.assign(channel, { max: channel.max ?? budget });\n  const exact = ",
    ),
    caughtBy: ["contract.optimiser"],
  },
  {
    id: "contract.cholesky-short-sum",
    mistake: "Cholesky's inner sum leaves out the first column, except on the diagonal.",
    harm: "Two columns are solved exactly. With more, the coefficients are a little off.",
    edits: edit(
      "numerics/src/cholesky.ts",
      "for (let k = 0; k < j; k++)",
      "for (let k = j < i ? 1 : 0; k < j; k++)",
    ),
    caughtBy: ["contract.solver-loop", "contract.solver"],
  },
  {
    id: "contract.released-once-a-wave",
    mistake: "The sort visits a dependent once in a wave, though two of its dependencies were placed.",
    harm: "A diamond of imports is reported as a cycle.",
    edits: edit(
      "depgraph/src/sort.ts",
      ".filter((dependent) => {",
      ".filter((dependent, at, all) => { if (all.indexOf(dependent) < at) return false;",
    ),
    caughtBy: ["contract.sort-loop", "contract.sort"],
  },
  {
    id: "contract.summed-as-stored",
    mistake: "The fold adds the measurements as they lie in memory, which is faster, and not in id order.",
    harm: "Two copies of one ledger differ in their last bits, and so give different draws from one seed.",
    edits: edit("prior-store/src/fold.ts", "order.forEach((i) => {", "order.toSorted().forEach((i) => {"),
    caughtBy: ["contract.fold-loop"],
  },
  {
    id: "contract.work-uncounted",
    mistake: "The search never counts the boxes that it splits.",
    harm: "Small problems get the same answer. On a hard one the search never reaches its limit, and runs on.",
    edits: edit("optimizer/src/solve/maximise.ts", "; splits++)", "; )"),
    caughtBy: ["contract.optimiser-loop"],
  },
  {
    id: "contract.boxes-unsorted",
    mistake: "A new box goes on top of the open ones, whatever its bound.",
    harm: "The search stops while a better box is open, and reports a gap of 0.",
    edits: edit(
      "optimizer/src/solve/maximise.ts",
      "open.findLastIndex((other) => other.bound <= branch.bound) + 1",
      "open.length",
    ),
    caughtBy: ["contract.optimiser-loop"],
  },
];
