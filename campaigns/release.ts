// Records what a release offers and gives, for the tests in test/release/ to hold every later version to.
// Usage: pnpm campaign release CHECKOUT
// CHECKOUT is an installed clone of the release. Never record from the version under test.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { commandsOf, exportedBy } from "../test/release/names.ts";
import { outputsOf } from "../test/release/outputs.ts";
import { fixture, programOf } from "../test/release/program.ts";
import { figuresOf, SAVED_FITS } from "../test/release/saved-fits.ts";

const checkout = resolve(process.argv[2]);
const tools: typeof import("../tools/entries.js") = await import(
  pathToFileURL(join(checkout, "tools/entries.js")).href
);
const entries = tools.folders().flatMap(tools.exportsOf);
const sources = new Map(entries.map(({ path, source }) => [path, source]));
const released = programOf(
  new Map(entries.map(({ path, flat }) => [path, join(checkout, `dist/${flat}.js`)])),
);
const record = (name: string, value: unknown) =>
  writeFileSync(fixture(name), `${JSON.stringify(value, null, 1)}\n`);

// A saved fit records the paths of its data and its ledger, so it is fitted in a folder that names no checkout.
const folder = join(tmpdir(), "mmm-release");
for (const [name, config] of Object.entries(SAVED_FITS)) {
  cpSync(fixture(dirname(config)), folder, { recursive: true });
  const ledger = ["--ledger", join(folder, "ledger.db")];
  const sampling = ["--chains", "2", "--draws", "15"];
  await released.mmm("ledger", "import", join(folder, "studies.csv"), ...ledger);
  await released.mmm("fit", join(folder, basename(config)), ...ledger, ...sampling, "--out", folder);
  cpSync(join(folder, "fit.safetensors"), fixture(`saved/${name}.safetensors`));
  rmSync(folder, { recursive: true });
  record(`saved/${name}.json`, await figuresOf(released, name));
}
record(
  "exports.json",
  Object.fromEntries([...sources].map(([path, file]) => [path, exportedBy(file, sources)])),
);
record("commands.json", await commandsOf(released));
record("outputs.json", await outputsOf(released));
