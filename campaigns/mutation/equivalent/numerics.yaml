# Mutants that no test could kill. Each entry is a `reason`, and its `mutants` as the campaign prints them.
- reason: The extra term multiplies an entry that is still 0.
  mutants:
    - "cholesky.ts: for (let k = 0; «k < j → k <= j»; k++) rest -= row[k] * lower[j][k];"
- reason: A row of zeros changes no least-squares problem.
  mutants:
    - "least-squares.ts: «penalty > 0 → true» ? [penalties.map((_, k) => (k === j ? Math.sqrt(penalty) : 0))] : [],"
    - "least-squares.ts: «penalty > 0 → penalty >= 0» ? [penalties.map((_, k) => (k === j ? Math.sqrt(penalty) : 0))] : [],"
- reason: The drift is only ever squared.
  mutants:
    - "moments.ts: «drift += deviation → drift -= deviation»;"
- reason: At the boundary, both branches give the same answer to rounding.
  mutants:
    - "normal.ts: if («z < 2.5 → z <= 2.5») {"
    - "normal.ts: return «z < 0 → z <= 0» ? upperTail(-z) : 1 - upperTail(z);"
    - "routes.ts: if (spectrum.length < product.length || «spectrum[0] > limit * spectrum[product.length - 1] → spectrum[0] >= limit * spectrum[product.length - 1]»)"
- reason: Two steps have already converged.
  mutants:
    - "normal.ts: for (let step = 0; «step < 2 → step <= 2»; step++) {"
