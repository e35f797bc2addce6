import { Session } from "node:inspector/promises";

/** For each source file under packages/, its functions as `[start, end, called]` in the compiled text. */
export type Coverage = Record<string, [start: number, end: number, called: boolean][]>;

/** Starts V8's function coverage. Each call of the result gives what ran since the last. */
export async function startCoverage(): Promise<() => Promise<Coverage>> {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  // This mode turns the optimiser off. `detailed` does not, and then loses the calls of small optimised functions.
  await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: false });
  return async () => {
    const coverage: Coverage = {};
    for (const { url, functions } of (await session.post("Profiler.takePreciseCoverage")).result) {
      const file = /\/packages\/([\w-]+\/src\/.+\.ts)$/.exec(url)?.[1];
      if (!file || url.includes("/node_modules/")) continue;
      coverage[file] = functions
        .filter(({ functionName, ranges }) => functionName !== "" || ranges[0].startOffset > 0)
        .map(({ ranges: [{ startOffset, endOffset, count }] }) => [startOffset, endOffset, count > 0]);
    }
    return coverage;
  };
}
