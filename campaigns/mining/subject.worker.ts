import { parentPort, workerData } from "node:worker_threads";
import { startCoverage } from "../../packages/harness/src/judging/coverage.ts";

const takeCoverage = workerData.traced ? await startCoverage() : undefined;
const { referenceSubject } = await import("@mmm/reference/operations");

parentPort?.on("message", async (request: { operation: string; input: unknown } | "coverage") => {
  try {
    const answer =
      request === "coverage"
        ? await takeCoverage?.()
        : await referenceSubject.call(request.operation, request.input);
    parentPort?.postMessage({ answer });
  } catch (error) {
    parentPort?.postMessage({ crash: String(error) });
  }
});
