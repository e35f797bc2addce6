import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@mmm/source"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Node loads the source, through tools/register.js. So one mechanism applies the defect flags in tests,
    // workers and child processes alike, and hot loops run as they do when shipped.
    execArgv: ["--import", new URL("./tools/register.js", import.meta.url).href],
    server: { deps: { external: [/\/packages\/[^/]+\/src\//] } },
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
