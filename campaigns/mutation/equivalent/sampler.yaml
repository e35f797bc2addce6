# Sampled mutants that change nothing but speed. Each entry is a model-written `reason`, and its `mutants`.
- reason: An indicator and its complement have the same effective size.
  mutants:
    - "diagnostics.ts: for (let i = 0; i < values.length; i++) flags[i] = «values[i] <= limit → values[i] > limit» ? 1 : 0;"
- reason: At 1, the division changes nothing.
  mutants:
    - "metric.ts: return «excess > 1 → excess >= 1» ? moves.map((value) => value / (Math.min(unequal, excess) * Math.sqrt(excess))) : moves;"
- reason: It only saves working out the table again.
  mutants:
    - "normal-scores.ts: if («table.length !== 2 * count - 1 → true») table = new Float64Array(2 * count - 1).fill(Number.NaN);"
- reason: Past the end of the sorted values there is no tie, so nothing is written.
  mutants:
    - "normal-scores.ts: for (let first = 0, last = 0; «first < count → first <= count»; first = ++last) {"
    - "normal-scores.ts: while («last + 1 < count → last + 1 <= count» && sorted[last + 1] === sorted[first]) last++;"
    - "normal-scores.ts: while («last + 1 < count → true» && sorted[last + 1] === sorted[first]) last++;"
- reason: A uniform draw gives the same chance either way.
  mutants:
    - "nuts.ts: const forwards = «noise.uniform() < 0.5 → noise.uniform() <= 0.5»;"
    - "nuts.ts: const forwards = «noise.uniform() < 0.5 → noise.uniform() >= 0.5»;"
    - "nuts.ts: if («noise.uniform() * weight < added → noise.uniform() * weight <= added») {"
- reason: It changes the last digits of the metric. Any metric gives exact draws.
  mutants:
    - "factor.ts: if (!(ab * ab > «TOLERANCE * TOLERANCE * aa * bb → TOLERANCE * TOLERANCE * aa / bb»)) return false;"
    - "factor.ts: for (let sweep = 0, moved = true; moved && «sweep < MAX_SWEEPS → true»; sweep++) {"
    - "metric.ts: if («dense < 2 → false» || positions.length < 2 * dense) return diagonalMetric(scale, dense);"
- reason: It changes the way by which warm-up finds a step size, and so only its speed. The draws that follow are exact.
  mutants:
    - "warm-up.ts: const early = «!resumed && updates < Math.min(EARLY_UPDATES, times.length) → !resumed || updates < Math.min(EARLY_UPDATES, times.length)»;"
    - "warm-up.ts: const alike = «resumed || updates >= EARLY_UPDATES → false»;"
    - "warm-up.ts: const alike = «resumed || updates >= EARLY_UPDATES → resumed && updates >= EARLY_UPDATES»;"
    - "warm-up.ts: const alike = resumed || «updates >= EARLY_UPDATES → updates < EARLY_UPDATES»;"
    - "warm-up.ts: const early = !resumed && «updates < Math.min(EARLY_UPDATES, times.length) → true»;"
    - "warm-up.ts: nuts.move(point, metric, tuner.current(), early ? «EARLY_DEPTH - Number(twoStage) → EARLY_DEPTH + Number(twoStage)» : MAX_DEPTH)"
    - "warm-up.ts: const alike = resumed || «updates >= EARLY_UPDATES → updates > EARLY_UPDATES»;"
    - "warm-up.ts: const moved = «metric.scale.some((scale, k) => scale !== before.scale[k]) → metric.scale.every((scale, k) => scale !== before.scale[k])»;"
    - "warm-up.ts: const moved = metric.scale.some(«(scale, k) => scale !== before.scale[k] → () => undefined»);"
    - "warm-up.ts: const step = «alike || !moved → alike && !moved» ? tuner.settled() : (twoStage ? 2 : 1) * pow(dimension, -0.25);"
    - "warm-up.ts: const step = alike || «!moved → moved» ? tuner.settled() : (twoStage ? 2 : 1) * pow(dimension, -0.25);"
- reason: A sum is finite exactly when the difference is.
  mutants:
    - "climb.ts: if (gained && Number.isFinite(«next.logDensity + dot(next.gradient, next.gradient) → next.logDensity - dot(next.gradient, next.gradient)»)) return next;"
- reason: The climb goes on for longer at the same peak.
  mutants:
    - "climb.ts: for (let i = 0, stalled = 0; i < maxIterations && «stalled < 3 → true»; i++) {"
    - "climb.ts: stalled = next.logDensity - from.logDensity < NEGLIGIBLE ? «stalled + 1 → stalled - 1» : 0;"
- reason: It writes past a typed array's end, which does nothing, or to an entry that is written again.
  mutants:
    - "leapfrog.ts: for (let i = 0; «i < dimension → i <= dimension»; i++) momentum[i] += early * step * force[i];"
    - "normal-scores.ts: for (let rank = 0, down = (count >> 1) - 1, up = count >> 1; «rank < count → rank <= count»; rank++) {"
- reason: A text is no coordinate's index.
  mutants:
    - 'metric.ts: peaked: readonly number[] = «[] → ["Stryker was here"]»,'
