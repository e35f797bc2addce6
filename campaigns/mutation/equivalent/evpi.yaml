# Mutants that no test could kill. Each entry is a `reason`, and its `mutants` as the campaign prints them.
- reason: Past the end of a typed array, a write is ignored and a comparison is false.
  mutants:
    - "batch-mean.ts: for (let i = 0; «i < n → i <= n»; i++) excess[batchOf(i, n, batches)] += values[i] - value;"
    - "choice.ts: for (let k = 1; «k < pick.length → k <= pick.length»; k++) if (payoffs[k] > payoffs[top]) top = k;"
- reason: Each batch's excess is only ever squared.
  mutants:
    - "batch-mean.ts: for (let i = 0; i < n; i++) «excess[batchOf(i, n, batches)] += values[i] - value → excess[batchOf(i, n, batches)] -= values[i] - value»;"
- reason: A tolerance of 0 gives a size that is not finite, which is refused too.
  mutants:
    - "draws-needed.ts: if (!(sd >= 0 && «tolerance > 0 → tolerance >= 0» && z > 0 && Number.isFinite(exact)))"
- reason: The first entry is overwritten before it is used.
  mutants:
    - 'sobol.ts: const m: number[] = «[] → ["Stryker was here"]»;'
- reason: The extra step is never read. It only uses up random numbers, so the points have the same distribution.
  mutants:
    - "sobol.ts: for (let candidate = 3; «found.length < count → found.length <= count»; candidate += 2)"
    - "sobol.ts: for (let k = 0; «k < bits → k <= bits»; k++) {"
    - "sobol.ts: ...primitivePolynomials(«dimensions - 1 → dimensions + 1»).map((polynomial) => directionNumbers(polynomial, bits, random)),"
    - "sobol.ts: for (let i = 0, cell = 0; «i < count → i <= count»; i++) {"
