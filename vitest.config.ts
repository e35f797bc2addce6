import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { BRIEF_RUNS } from "./tools/engine.js";

/**
 * What has failed before is likeliest to fail again. Then come the slowest files, so that no core idles at the end.
 * Vitest would guess by size, and these are among the smallest.
 */
const FIRST = [
  /\/corpus\.test\.ts$/,
  /\/test\/docs\.long\.test\.ts$/,
  /\/mt-suite\/test\//,
  /\/(cli|report)\/test\/|\/test\/release\//,
  /./,
];

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) => FIRST.findIndex((path) => path.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  ssr: { resolve: { conditions: ["@mmm/source"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Node loads the source, through tools/register.js. So one mechanism applies the defect flags in tests,
    // workers and child processes alike, and hot loops run as they do when shipped.
    execArgv: [...BRIEF_RUNS, "--import", new URL("./tools/register.js", import.meta.url).href],
    server: { deps: { external: [/\/packages\/[^/]+\/src\//] } },
    sequence: { sequencer: Sequencer },
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
