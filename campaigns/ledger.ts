// Kills concurrent writers at random moments, in SQLite and, given MMM_TEST_POSTGRES_URL, in PostgreSQL.
// Usage: pnpm campaign ledger [--kills 200] [--seed 1]
//        pnpm campaign ledger --small-disk DIR      fills DIR instead: a small file system, owned by the server's user
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createRandom } from "@mmm/numerics";
import { bundle } from "../tools/bundle.js";
import { fillDisk } from "./ledger/full-disk.ts";
import { killWriters } from "./ledger/kills.ts";
import { inSchema } from "./ledger/schema.ts";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    "small-disk": { type: "string" },
  },
});
const disk = values["small-disk"] && resolve(values["small-disk"]);
const server = process.env.MMM_TEST_POSTGRES_URL;
if (!server && process.env.CI) throw new Error("CI needs MMM_TEST_POSTGRES_URL: see .ci/postgres.");

// A bundle starts in a fraction of the time. It sits under node_modules, where it finds the drivers.
const cache = fileURLToPath(new URL("../node_modules/.cache/", import.meta.url));
mkdirSync(cache, { recursive: true });
const outdir = mkdtempSync(join(cache, "ledger-"));
const folder = mkdtempSync(join(disk ?? tmpdir(), "mmm-ledger-"));
try {
  await bundle({
    entryPoints: { writer: fileURLToPath(new URL("./ledger/writer.ts", import.meta.url)) },
    outdir,
  });
  writeFileSync(join(outdir, "package.json"), '{ "type": "module" }');
  const random = createRandom(Number(values.seed));
  const trial = (location: string) =>
    disk
      ? fillDisk(location, disk)
      : killWriters(join(outdir, "writer.js"), location, Number(values.kills), random);
  console.log(`SQLite: ${await trial(join(folder, "ledger.db"))}`);
  rmSync(folder, { recursive: true });
  console.log(
    `PostgreSQL: ${server ? await inSchema(server, trial, disk) : "skipped, with no MMM_TEST_POSTGRES_URL."}`,
  );
} finally {
  for (const path of [outdir, folder]) rmSync(path, { recursive: true, force: true });
}
