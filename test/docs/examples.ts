import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Block, blocksOf, ROOT } from "./pages.ts";
import { linkPackages, runProgram } from "./program.ts";
import { runCommands } from "./shell.ts";

/** Every line that the page shows must have been printed. `…` stands for any text, and spacing is free. */
function checkOutput(shown: string, printed: string): void {
  const plain = (text: string) => text.replace(/\s+/g, " ").trim();
  for (const piece of shown.split(/\n|…/).map(plain)) {
    assert.ok(plain(printed).includes(piece), `The page shows "${piece}", but the output was:\n${printed}`);
  }
}

function save(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Runs a page's blocks in order, in one scratch folder that starts with a copy of examples/. */
export async function runExamples(page: string, markdown: string): Promise<void> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "mmm-docs-")));
  const before = process.cwd();
  let printed = "";
  const runBlock = async ({ language, marks, text, line }: Block) => {
    const file = marks.find((mark) => mark.startsWith("file="));
    if (marks.includes("fragment")) return;
    if (file) save(file.slice("file=".length), text);
    else if (marks.includes("output")) checkOutput(text, printed);
    else if (language === "ts") await runProgram(join(process.cwd(), `example-${line}.ts`), text);
    else if (language === "sh") printed = await runCommands(text);
  };
  try {
    linkPackages(home);
    const folder = join(home, "work");
    mkdirSync(folder);
    if (existsSync(join(ROOT, "examples"))) {
      cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
    }
    process.chdir(folder);
    for (const block of blocksOf(markdown)) {
      await runBlock(block).catch((cause) => {
        throw new Error(`${page}:${block.line}: ${cause.message}`, { cause });
      });
    }
  } finally {
    process.chdir(before);
    rmSync(home, { recursive: true, force: true });
  }
}
