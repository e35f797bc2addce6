import { reportFailure } from "./frame/execute.ts";
import { processIo } from "./frame/process-io.ts";
import { run } from "./run.ts";

const io = processIo();
process.on("uncaughtException", (error) => process.exit(reportFailure(error, io)));
process.exitCode = await run(process.argv.slice(2), io);
