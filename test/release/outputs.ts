import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fixture, type Program, valuesOf } from "./program.ts";

const LIFT = fileURLToPath(new URL("../../examples/lift/config.yaml", import.meta.url));
const BRIEF = "--chains 1 --warmup 40 --draws 20";

/** Commands that between them fill the optional fields, each with the JSON files that it writes. */
const SESSION = [
  ["simulate --geos 2 --periods 30 --channels 2 --out ~/simulated", "simulated/truth.json"],
  ["init ~/simulated/data.csv --out ~/guessed.yaml"],
  ["inspect @regional/options.yaml"],
  ["ledger import @national/studies.csv --dry-run --ledger ~/ledger.db"],
  ["ledger import @national/studies.csv --ledger ~/ledger.db"],
  ["ledger add --id radio --channel radio --estimate 2 --se 1 --geos north --ledger ~/ledger.db"],
  ["ledger supersede tv-autumn --se 0.35 --ledger ~/ledger.db"],
  ["ledger retract search-margin --reason leaked --ledger ~/ledger.db"],
  ["ledger list --ledger ~/ledger.db"],
  ["ledger show tv-autumn --ledger ~/ledger.db"],
  ["ledger show --ledger ~/ledger.db"],
  ["ledger check --ledger ~/ledger.db"],
  [`fit @national/count.yaml ${BRIEF} --out ~/fit`],
  [`analyze @regional/brief.yaml ${BRIEF} --ledger ~/ledger.db --out ~/analysis`, "analysis/analysis.json"],
  [`audit @national/count.yaml ${BRIEF} --check row-order,outlier --out ~/audit`, "audit/audit.json"],
  ["plan @saved/regional.safetensors --by-region --scenario tv=0.8x --limit tv+search=..9e6"],
  ["plan @saved/count.safetensors --frontier --cautious 0.5"],
  ["lift LIFT --out ~/lift --ledger ~/lift.db", "lift/lift.json"],
  ["verify --relation store.idempotent --runs 1"],
  ["verify --list"],
  ["defects"],
];

/** A list's items share their fields. One with an `id` is a flag, a relation or a check, and its id is kept too. */
function fieldsOf(output: unknown): string[] {
  const fields = [...valuesOf(output)].map(([path, value]) => {
    const field = path.replace(/\[\d+\]/g, "[]");
    return field.endsWith("[].id") ? `${field} = ${value}` : field;
  });
  return [...new Set(fields.filter((field) => !field.endsWith("[]")))];
}

/** The fields of each JSON output, by its command or its file. */
export async function outputsOf({ json }: Program): Promise<Record<string, string[]>> {
  const folder = mkdtempSync(join(tmpdir(), "mmm-release-"));
  const placed = (word: string) =>
    word === "LIFT"
      ? LIFT
      : word[0] === "@"
        ? fixture(word.slice(1))
        : word[0] === "~"
          ? join(folder, word.slice(1))
          : word;
  const outputs: Record<string, string[]> = {};
  try {
    for (const [command, ...files] of SESSION) {
      outputs[`mmm ${command}`] = fieldsOf(await json(...command.split(" ").map(placed)));
      for (const file of files)
        outputs[file] = fieldsOf(JSON.parse(readFileSync(join(folder, file), "utf8")));
    }
    return outputs;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
