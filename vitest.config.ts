import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** What has failed before is likeliest to fail again. */
class CorpusFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.endsWith("/corpus.test.ts") ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  ssr: { resolve: { conditions: ["@mmm/source"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Node loads the source, through tools/register.js. So one mechanism applies the defect flags in tests,
    // workers and child processes alike, and hot loops run as they do when shipped.
    execArgv: ["--import", new URL("./tools/register.js", import.meta.url).href],
    server: { deps: { external: [/\/packages\/[^/]+\/src\//] } },
    sequence: { sequencer: CorpusFirst },
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
