// Writes the runs that its parent asks for. It can kill itself just before one of its calls to the file system.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { writeFolder } from "@mmm/pipeline/folder";
import { filesOf } from "./runs.ts";

export interface Order {
  readonly folder: string;
  readonly run: number;
  /** Die at this call that changes the disk, counting from 1. */
  readonly dieAt?: number;
  /** Pause for up to this many milliseconds at each such call, so that writers meet in every order. */
  readonly dawdle?: number;
}

let order: Order;
let calls = 0;
for (const name of ["mkdirSync", "writeFileSync", "renameSync", "rmSync", "rmdirSync"] as const) {
  const call = fs[name] as (...values: unknown[]) => unknown;
  Object.assign(fs, {
    [name](...values: unknown[]) {
      if (++calls === order.dieAt) process.kill(process.pid, "SIGKILL");
      if (order.dawdle)
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, order.dawdle * Math.random());
      return call(...values);
    },
  });
}
syncBuiltinESMExports();

process.on("message", async (message: Order) => {
  [order, calls] = [message, 0];
  await writeFolder(order.folder, filesOf(order.run), { manifest: true });
  process.send?.(calls);
});
