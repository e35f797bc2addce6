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
- reason: A change of 0 is refused before it gets here.
  mutants:
    - 'advice.ts: : `${«change < 0 → change <= 0» ? "Cut" : "Raise"} spend on ${channel} by ${percent(Math.abs(change))}`;'
- reason: A string has no standard error, so it is filtered out.
  mutants:
    - 'advice.ts: const stated = (request.channels ?? «[] → ["Stryker was here"]»).filter(({ se }) => se !== undefined).map(({ name }) => name);'
- reason: One step past the end reads undefined, which fails the comparison that follows, or is written past the end of a typed array.
  mutants:
    - "evsi.ts: for (let cell = 0; «cell < chances[0].length → cell <= chances[0].length»; cell++) {"
    - "evsi.ts: for (let g = 0; «g < sizes.length → g <= sizes.length»; g++)"
    - "groups.ts: while («g < cuts.length → g <= cuts.length» && quantity[i] > cuts[g]) g++;"
    - "groups.ts: while («g < cuts.length → true» && quantity[i] > cuts[g]) g++;"
    - "vectors.ts: for (let k = 0; «k < total.length → k <= total.length»; k++) total[k] += a[k] - b[k];"
    - "vectors.ts: for (let k = 0; «k < total.length → k <= total.length»; k++) total[k] += factor * term[k];"
- reason: It only saves adding 0.
  mutants:
    - "evsi.ts: if («weights[g] > 0 → weights[g] >= 0») addScaled(changes[g], chances[g][cell], change);"
- reason: Only whether the sum is finite matters.
  mutants:
    - "problem.ts: for (let k = 0; k < action.length; k++) «total += action[k] → total -= action[k]»;"
