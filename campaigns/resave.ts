// Saves each sample in every form that loses nothing, and compares `mmm inspect --json` with the original's, byte
// for byte. Usage: pnpm campaign resave [CONFIG...]; the configs must be of weekly data with ISO dates on Mondays.
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "@mmm/cli";
import { dataFiles, readConfig, readTable, readTexts } from "@mmm/dataset";
import { FORMS } from "./resave/forms.ts";

const SAMPLES = fileURLToPath(new URL("../../shared/data/", import.meta.url));
const DEMO = fileURLToPath(new URL("../examples/demo/basic.yaml", import.meta.url));

function defaultConfigs(): string[] {
  if (existsSync(SAMPLES))
    return readdirSync(SAMPLES).flatMap((name) => (name.endsWith(".json") ? [join(SAMPLES, name)] : []));
  console.log("The sample data is not beside this checkout, so only the bundled example is saved again.");
  return [DEMO];
}

async function inspect(config: string): Promise<{ code: number; stdout: string; stderr: string }> {
  const output = { stdout: "", stderr: "" };
  const collect = (stream: keyof typeof output) => (text: string) => {
    output[stream] += text;
  };
  return {
    code: await run(["inspect", config, "--json"], { stdout: collect("stdout"), stderr: collect("stderr") }),
    ...output,
  };
}

const folder = mkdtempSync(join(tmpdir(), "mmm-resave-"));
for (const path of process.argv.length > 2 ? process.argv.slice(2) : defaultConfigs()) {
  const clean = await inspect(path);
  if (clean.code !== 0) throw new Error(clean.stderr);
  const config = await readConfig(path);
  const table = await readTable(dataFiles(config)[0]);
  const columns = table.columns.map((column) => [column.name, ...readTexts(table, column)]);
  const sheet = columns[0].map((_, row) => columns.map((cells) => cells[row]));

  let same = 0;
  for (const [name, save] of FORMS) {
    const { files, settings } = save(sheet, config);
    for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
    writeFileSync(join(folder, "config.json"), JSON.stringify({ ...config, data: "data", ...settings }));
    const { code, stdout, stderr } = await inspect(join(folder, "config.json"));
    if (stdout === clean.stdout) same++;
    else console.log(`  ${name}: ${code === 0 ? "MISREAD" : `exit ${code}: ${stderr.split("\n")[0]}`}`);
  }
  console.log(`${path}: ${same} of ${FORMS.length} forms give the same`);
  if (same < FORMS.length) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
