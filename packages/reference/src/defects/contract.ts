import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag(
    "contract.target-scaled-in-place",
    [
      "contract.solver",
      "numerics.residual-orthogonal",
      "numerics.ridge-shrinks",
      "numerics.row-order",
      "numerics.zero-problem",
    ],
    {
      mistake: "The solver scales the target where it lies, to save a copy.",
      harm: "The fit is right, and the caller's next fit to the same target is in other units.",
      edit: [
        "leastSquares(matrix, target)",
        "(value) => value / size",
        "(value, i) => ((target as number[])[i] = value / size)",
      ],
    },
  ),
  flag("contract.edges-sorted-in-place", ["contract.sort"], {
    mistake: "The graph's edges are put in order with `sort`, not `toSorted`.",
    harm: "Every answer is right, and the caller's edges no longer line up with what it keeps beside them.",
    edit: ["link", "edges.toSorted", "(edges as Edge[]).sort"],
  }),
  flag("contract.prior-symmetrised-in-place", ["contract.fold"], {
    mistake: "The fold builds the prior's symmetric part by clearing the lower triangle into the upper.",
    harm: "One fold is right, and a second from the same prior refuses it or starts from other beliefs.",
    edit: [
      "addPrior",
      "information += value * mean[j];",
      "$0; if (j < i) { precision[j][i] = 2 * value; precision[i][j] = 0; }",
      "precision[i][j]",
    ],
  }),
  flag("contract.limits-written-back", ["contract.optimiser"], {
    mistake: "The optimiser fills in a channel's missing maximum, the budget, on the caller's own object.",
    harm: "The first allocation is right, and one at a larger budget is held to the first.",
    edit: [
      "allocate",
      "const limits = stateLimits(...$);",
      "for (const channel of channels) channel.max ??= budget; $0",
      "const { channels, groups, budget, ...$ } = problem",
    ],
  }),
  flag(
    "contract.cholesky-short-sum",
    ["contract.solver-loop", "contract.solver", "numerics.exact-cholesky"],
    {
      mistake: "Cholesky's inner sum leaves out the first column, except on the diagonal.",
      harm: "Two columns are solved exactly. With more, the coefficients are a little off.",
      edit: [
        "cholesky",
        "for (let k = 0; k < j; k++) $body",
        "for (let k = j < i ? 1 : 0; k < j; k++) $body",
        "j <= i",
      ],
    },
  ),
  flag("contract.released-once-a-wave", ["contract.sort-loop", "contract.sort"], {
    mistake: "The sort visits a dependent once in a wave, though two of its dependencies were placed.",
    harm: "A diamond of imports is reported as a cycle.",
    edit: ["topologicalSort", "ready.flatMap($dependents)", "[...new Set($0)]"],
  }),
  flag("contract.summed-as-stored", ["contract.fold-loop"], {
    mistake: "The fold adds the measurements as they lie in memory, which is faster, and not in id order.",
    harm: "Two copies of one ledger differ in their last bits, and so give different draws from one seed.",
    edit: ["addMeasurements", "order.forEach", "order.toSorted().forEach"],
  }),
  flag("contract.work-uncounted", ["contract.optimiser-loop"], {
    mistake: "The search never counts the boxes that it splits.",
    harm: "Small problems get the same answer. On a hard one the search never reaches its limit, and runs on.",
    edit: ["maximise", "splits++", "splits"],
  }),
  flag("contract.boxes-unsorted", ["contract.optimiser-loop"], {
    mistake: "A new box goes on top of the open ones, whatever its bound.",
    harm: "The search stops while a better box is open, and reports a gap of 0.",
    edit: ["maximise", "open.findLastIndex((other) => other.bound <= branch.bound) + 1", "open.length"],
  }),
];
