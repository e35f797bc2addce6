# Sampled mutants that change nothing but speed. Each entry is a model-written `reason`, and its `mutants`.
- reason: The general passes, and those over lags, give the same density more slowly.
  mutants:
    - "density/channel-passes.ts: own.runs.every(«({ exposure }) => exposure[0] >= 0 → () => undefined»);"
- reason: It changes the sampler's coordinates, which leave the posterior as it is.
  mutants:
    - "density/tune.ts: const precision = hierarchy ? («channel.amplitude() / ofRegion → channel.amplitude() * ofRegion») ** 2 / hierarchy.exposed.length : 0;"
    - "media/index.ts: export function warpOf(medium: Medium, maxLag: number): Warp | undefined «{ return medium.decay ? undefined : CARRY_OVERS[medium.carr… → {}»"
- reason: "It only saves time: a density that is reused, or threads that are started early."
  mutants:
    - "sampling/chain.ts: if («last?.problemId !== problemId → true») last = { problemId, density: createDensity(problem) };"
    - "sampling/pool.ts: while («idle.size + running → idle.size - running» < Math.min(chains, availableParallelism())) idle.add(spawn());"
- reason: Past the end of a typed array, a write is ignored. One more normal is drawn at most, and not used.
  mutants:
    - "errors/linear-baseline.ts: for (let j = 0; «j < gamma.length → j <= gamma.length»; j++) gamma[j] = solution[basis.length + j];"
    - "errors/persistent-likelihood.ts: for (let g = 0; «g < regions → g <= regions»; g++) level[g] = regionNoise[g] * meanShock(own);"
- reason: Only measurements that have a part come here.
  mutants:
    - "funnel/fit-links.ts: const ratios = «parts[a].part?.ratios → parts[a].part.ratios»;"
- reason: The one term that differs by region is already listed last.
  mutants:
    - "returns/drivers.ts: .toSorted(([, a], [, b]) => Number(a.byRegion ?? false) - Number(«b.byRegion ?? false → b.byRegion && false»))"
- reason: A standard normal and its negative have the same law.
  mutants:
    - "sampling/jumps.ts: «position[channel.at] += SIZE_STEP * random.normal() → position[channel.at] -= SIZE_STEP * random.normal()»;"
