import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("numerics.condition-from-columns", ["numerics.gram-squares-condition", "numerics.known-spectrum"], {
    mistake:
      "The condition number is the longest column over the shortest, which is right only if they are orthogonal.",
    harm: "Two channels that move together look perfectly well separated.",
    edit: [
      "conditionNumber",
      "const values = singularValues(matrix);",
      "singularValues(matrix); const values = Array.from(matrix[0], (_, j) => Math.hypot(...matrix.map((row) => row[j]))).sort((a, b) => b - a);",
    ],
  }),
  flag("numerics.always-normal", ["numerics.safe-route"], {
    mistake: "The solver takes the normal equations whenever they give an answer.",
    harm: "Nearly collinear columns lose twice as many digits as they need to.",
    edit: ["NORMAL_IS_SAFE", "const NORMAL_IS_SAFE = $;", "const NORMAL_IS_SAFE = Infinity;"],
  }),
  flag("numerics.ridge-squared", ["numerics.exact-least-squares"], {
    mistake: "The ridge's extra rows hold λ, not its square root.",
    harm: "A small ridge all but vanishes, and a large one crushes the coefficients.",
    edit: ["ridgeRows", "Math.sqrt(penalty)", "penalty"],
  }),
  flag(
    "numerics.rank-by-exact-zero",
    ["numerics.dependent-columns", "numerics.qr-refuses-dependence", "numerics.gram-loses-answer"],
    {
      mistake: "A singular value counts unless it is exactly 0.",
      harm: "A column that repeats another gets a coefficient made of rounding error.",
      edit: ["significant", "value > noise", "value > 0"],
    },
  ),
  flag("numerics.unscaled-columns", ["numerics.column-units"], {
    mistake: "Rank is judged on the columns as they come, in their own units.",
    harm: "A price beside a column of impressions is dropped as rounding error.",
    edit: ["leastSquares", "norm(column) || 1", "1"],
  }),
  flag("numerics.sum-of-squares", ["numerics.exact-moments"], {
    mistake: "The variance is the mean of the squares less the square of the mean.",
    harm: "A large KPI with small changes gets a wrong, zero or negative variance.",
    edit: ["squaredDeviations", "mean(values)", "0"],
  }),
  flag("numerics.plain-sum", ["numerics.sum-cancellation"], {
    mistake: "The sum drops what each addition rounds away.",
    harm: "Small terms vanish beside large ones that later cancel.",
    edit: ["sum", "Number.isFinite(total) ? total + lost : total", "total"],
  }),
  flag("numerics.cholesky-clamps", ["numerics.not-positive-definite"], {
    mistake: "Cholesky replaces a pivot that is not positive with a small one, and carries on.",
    harm: "Beliefs that no study supports come back with a finite variance.",
    edit: ["cholesky", "throw new RangeError($);", "row[i] = 1e-8;", "row[i] = Math.sqrt($)"],
  }),
  flag("numerics.tail-by-subtraction", ["numerics.exact-normal-cdf", "numerics.quantile-inverts"], {
    mistake: "The normal's lower tail is found as 1 − Φ(−z).",
    harm: "Small probabilities lose their digits, and are 0 past eight standard deviations.",
    edit: ["normalCdf", "erfc(-z / Math.SQRT2) / 2", "1 - erfc(z / Math.SQRT2) / 2"],
  }),
  flag("numerics.power-by-logarithm", ["numerics.whole-power"], {
    mistake: "Whole powers go through the logarithm too.",
    harm: "10³ comes out as 999.9999999999998, so a rounded figure or an axis's tick lands on the wrong side.",
    edit: ["pow", "!Number.isInteger(y)", "true"],
  }),
  flag("numerics.split-by-adding", ["numerics.distinct-streams"], {
    mistake: "A numbered child stream's seed is its parent's plus its number.",
    harm: "Chain 1 of seed 1 is chain 0 of seed 2, so runs that should be independent share their draws.",
    edit: [
      "stream(path)",
      "split: (label) => $child",
      'split: (label) => typeof label === "number" && !Number.isNaN(+path) ? stream(String(+path + label)) : $child',
    ],
  }),
  flag("numerics.eigenvectors-by-column", ["numerics.known-eigenvalues"], {
    mistake: "The matrix of eigenvectors is returned without being transposed.",
    harm: "Correlated draws get another covariance than the one asked for.",
    edit: ["symmetricEigen", "$matrix.transpose()", "$matrix"],
  }),
  flag("numerics.singular-is-zero", ["numerics.singular-condition"], {
    mistake: "A singular matrix gets a condition number of 0.",
    harm: "The worst-conditioned matrices look like the best.",
    edit: ["conditionNumber", "Infinity", "0"],
  }),
  flag("numerics.all-close-to-infinity", ["numerics.closeness"], {
    mistake: "An infinite expected value is given a relative tolerance like any other.",
    harm: "Every number is taken to agree with an overflow.",
    edit: ["isClose", "!Number.isFinite($)", "false"],
  }),
  flag("numerics.digits-in-nats", ["numerics.digits"], {
    mistake: "Digits are counted with the natural logarithm.",
    harm: "A fit claims over twice the digits that it has.",
    edit: ["expectedDigits", "Math.log10", "Math.log"],
  }),
  flag("numerics.infinite-sum-corrected", ["numerics.infinite-sum"], {
    mistake: "The rounding error is added back to a sum that is infinite.",
    harm: "A log density of −∞ becomes NaN.",
    edit: ["sum", "Number.isFinite($)", "true"],
  }),
  flag("numerics.quantile-of-zero", ["numerics.quantile-ends"], {
    mistake: "The quantile of 0 is refined like any other.",
    harm: "A probability of 0 or 1 gives NaN.",
    edit: ["normalQuantile", "$ === 0", "false"],
  }),
  flag("numerics.power-rounded", ["numerics.real-power"], {
    mistake: "Every power is taken by repeated squaring.",
    harm: "A study's age counts only in whole years.",
    edit: ["pow", "!Number.isInteger($)", "false"],
  }),
  flag("numerics.integer-rounded", ["numerics.distributions"], {
    mistake: "A whole draw is rounded, and not floored.",
    harm: "The first choice comes half as often, and one past the last comes too.",
    edit: ["stream", "Math.floor($a)", "Math.round($a)"],
  }),
  flag("numerics.split-by-drawing", ["numerics.stream-replay"], {
    mistake: "A child stream takes its seed from a draw of its parent.",
    harm: "A result changes with the order in which other results were worked out.",
    edit: [
      "stream",
      "JSON.stringify($label)",
      "$label + uniform()",
      "const uniform = () => { $first; $second; }",
    ],
  }),
  flag("numerics.negative-ridge-dropped", ["numerics.bad-input"], {
    mistake: "A negative ridge is not refused.",
    harm: "A penalty with the wrong sign is passed over, and the fit is not regularised at all.",
    edit: ["ridgeRows", "$ < 0", "false"],
  }),
];
