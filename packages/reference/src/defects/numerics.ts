import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [
  { file: `numerics/src/${file}`, find, replace },
];

export const defects: readonly Defect[] = [
  {
    id: "numerics.condition-from-columns",
    mistake:
      "The condition number is the longest column over the shortest, which is right only if they are orthogonal.",
    harm: "Two channels that move together look perfectly well separated.",
    edits: edit(
      "condition.ts",
      "const values = singularValues(matrix);",
      `singularValues(matrix);
      const values = Array.from(matrix[0], (_, j) => Math.hypot(...matrix.map((row) => row[j]))).sort((a, b) => b - a);`,
    ),
    caughtBy: ["numerics.gram-squares-condition", "numerics.known-spectrum"],
  },
  {
    id: "numerics.always-normal",
    mistake: "The solver takes the normal equations whenever they give an answer.",
    harm: "Nearly collinear columns lose twice as many digits as they need to.",
    edits: edit("least-squares.ts", "NORMAL_IS_SAFE = 100", "NORMAL_IS_SAFE = Infinity"),
    caughtBy: ["numerics.safe-route"],
  },
  {
    id: "numerics.ridge-squared",
    mistake: "The ridge's extra rows hold λ, not its square root.",
    harm: "A small ridge all but vanishes, and a large one crushes the coefficients.",
    edits: edit("least-squares.ts", "Math.sqrt(penalty)", "penalty"),
    caughtBy: ["numerics.exact-least-squares"],
  },
  {
    id: "numerics.rank-by-exact-zero",
    mistake: "A singular value counts unless it is exactly 0.",
    harm: "A column that repeats another gets a coefficient made of rounding error.",
    edits: edit("routes.ts", "value > noise", "value > 0"),
    caughtBy: ["numerics.dependent-columns", "numerics.qr-refuses-dependence"],
  },
  {
    id: "numerics.unscaled-columns",
    mistake: "Rank is judged on the columns as they come, in their own units.",
    harm: "A price beside a column of impressions is dropped as rounding error.",
    edits: edit("least-squares.ts", "norm(column) || 1", "1"),
    caughtBy: ["numerics.column-units"],
  },
  {
    id: "numerics.sum-of-squares",
    mistake: "The variance is the mean of the squares less the square of the mean.",
    harm: "A large KPI with small changes gets a wrong, zero or negative variance.",
    edits: edit("moments.ts", "const centre = mean(values);", "const centre = 0;"),
    caughtBy: ["numerics.exact-moments"],
  },
  {
    id: "numerics.plain-sum",
    mistake: "The sum drops what each addition rounds away.",
    harm: "Small terms vanish beside large ones that later cancel.",
    edits: edit("moments.ts", "? total + lost :", "? total :"),
    caughtBy: ["numerics.sum-cancellation"],
  },
  {
    id: "numerics.cholesky-clamps",
    mistake: "Cholesky replaces a pivot that is not positive with a small one, and carries on.",
    harm: "Beliefs that no study supports come back with a finite variance.",
    edits: edit("cholesky.ts", "else throw new RangeError(", "else row[i] = 1e-8, void ("),
    caughtBy: ["numerics.not-positive-definite"],
  },
  {
    id: "numerics.tail-by-subtraction",
    mistake: "The normal's lower tail is found as 1 − Φ(−z).",
    harm: "Small probabilities lose their digits, and are 0 past eight standard deviations.",
    edits: edit("normal.ts", "erfc(-z / Math.SQRT2) / 2", "1 - erfc(z / Math.SQRT2) / 2"),
    caughtBy: ["numerics.exact-normal-cdf"],
  },
  {
    id: "numerics.split-by-adding",
    mistake: "A numbered child stream's seed is its parent's plus its number.",
    harm: "Chain 1 of seed 1 is chain 0 of seed 2, so runs that should be independent share their draws.",
    edits: edit(
      "random.ts",
      "split: (label) => stream(",
      'split: (label) => typeof label === "number" && !Number.isNaN(+path) ? stream(String(+path + label)) : stream(',
    ),
    caughtBy: ["numerics.distinct-streams"],
  },
];
