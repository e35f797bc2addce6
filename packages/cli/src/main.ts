import { availableParallelism } from "node:os";
import { reportFailure } from "./frame/execute.ts";
import { processIo } from "./frame/process-io.ts";

const io = processIo();
process.on("uncaughtException", (error) => process.exit(reportFailure(error, io)));

const argv = process.argv.slice(2);
// A thread takes about as long to boot as the rest of the program takes to load and read its files.
if (
  ["fit", "analyze", "audit"].includes(argv[0]) &&
  !argv.some((word) => word === "--help" || word === "-h")
) {
  // `mmm fit` runs chains on this thread too.
  (await import("@mmm/model")).startWorkers(argv[0] === "fit" ? Math.min(availableParallelism(), 4) - 1 : 4);
}
const { run } = await import("./run.ts");
process.exitCode = await run(argv, io);
