import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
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
  // Each thread compiles the model for itself, on the cores that the chains need. Smaller units take half the time to
  // compile, and run as fast. Node's own modules load more slowly once a flag has changed, so this comes last.
  setFlagsFromString(
    "--max-inlined-bytecode-size=150 --max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling",
  );
}
const { run } = await import("./run.ts");
process.exitCode = await run(argv, io);
