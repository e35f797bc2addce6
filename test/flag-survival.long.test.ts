// Refactors the real source, and asks that every flag then plants the same mistake.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { flags } from "../packages/reference/src/defects/catalogue.ts";
import { findDefect } from "../packages/reference/src/defects/index.ts";
import { applyEdit } from "../tools/edits.js";
import { editableSources } from "../tools/flags.js";
import { locateAll } from "../tools/sites.js";
import { declaredBy, namesIn, parse, substitute, variablesIn } from "../tools/syntax.js";

const BIOME = fileURLToPath(import.meta.resolve("@biomejs/biome/bin/biome"));
const RENAMED = "Renamed";
const structural = flags.filter(({ edits }) => edits.every(Array.isArray));
const sources = editableSources();

const LAYOUT = /"(start|end|shorthand)":\w+|"raw":"(\\.|[^"\\])*"/g;

/** The declarations that a flag edits, as it leaves them: each one's syntax tree, and the names it takes from outside. */
function planted({ edits }, files) {
  const located = locateAll(edits, files);
  const names = new Map(located.map(({ file }, i) => [/\w+/.exec(edits[i][0])[0], file]));
  return [...names].map(([name, file]) => {
    const text = located.filter((edit) => edit.file === file).reduce(applyEdit, files.get(file));
    const node = parse(text).program.body.find((statement) => declaredBy(statement).includes(name));
    const locals = namesIn(node);
    return {
      tree: JSON.stringify(node).replace(LAYOUT, "").replaceAll(RENAMED, ""),
      outer: variablesIn(node)
        .flatMap((place) => (locals.has(place.node.name) ? [] : [place.node.name]))
        .join(),
    };
  });
}

function reformatted(files) {
  const folder = mkdtempSync(join(tmpdir(), "mmm-format-"));
  for (const [i, [, text]] of files.entries()) writeFileSync(join(folder, `${i}.ts`), text);
  const style = ["--line-width=40", "--indent-style=tab", "--line-ending=crlf", "--trailing-commas=none"];
  const spelling = ["--javascript-formatter-quote-style=single", "--arrow-parentheses=as-needed"];
  execFileSync(process.execPath, [BIOME, "format", "--write", ...style, ...spelling], {
    cwd: folder,
    stdio: "pipe",
  });
  const result = files.map(([file], i) => [file, readFileSync(join(folder, `${i}.ts`), "utf8")]);
  rmSync(folder, { recursive: true });
  return result;
}

const renamed = (files) =>
  files.map(([file, text]) => {
    const { body } = parse(text).program;
    const shared = new Set(body.flatMap(declaredBy));
    const statements = body.map((statement) => {
      const locals = namesIn(statement);
      return substitute(text, statement, (name) =>
        locals.has(name) && !shared.has(name) ? name + RENAMED : name,
      );
    });
    return [file, statements.join("\n")];
  });

/** Each declaration goes to a file of its own in another package, and imports what stood beside it. */
const moved = (files) =>
  files.flatMap(([file, text]) => {
    const { body } = parse(text).program;
    const declarations = body.filter(({ type }) => type !== "ImportDeclaration");
    return declarations.map((statement, i) => {
      const others = body.filter((other) => other !== statement).flatMap(declaredBy);
      const imports = `import { ${others.join(", ")} } from "./others.ts";`;
      return [`elsewhere/${i}/${file}`, `${imports}\n${text.slice(statement.start, statement.end)}`];
    });
  });

const before = structural.map((flag) => planted(flag, sources));
const targets = new Set(structural.flatMap(({ id }) => findDefect(id).edits.map(({ file }) => file)));
const edited = [...sources].filter(([file]) => targets.has(file));

test.each([
  ["the source is reformatted", reformatted],
  ["every local variable is renamed", renamed],
  ["every declaration moves to another file", moved],
])("each flag plants the same mistake after %s", (_, refactor) => {
  const after = new Map(refactor(edited));
  expect(edited.filter(([file, text]) => after.get(file) !== text).length).toBeGreaterThan(edited.length / 2);
  for (const [i, flag] of structural.entries()) {
    expect(planted(flag, after), flag.id).toEqual(before[i]);
  }
});
