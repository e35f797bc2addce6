import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { referenceSubject } from "../packages/reference/src/operations/index.ts";
import { bundle } from "../tools/bundle.js";
import { PACKAGES, ROOT } from "../tools/entries.js";
import { withProbes } from "../tools/probes.js";

const MARKED = [
  "numerics/src/cholesky.ts",
  "depgraph/src/sort.ts",
  "prior-store/src/fold.ts",
  "optimizer/src/solve/maximise.ts",
];

// Built code finds the packages that it does not bundle from here.
const cache = join(ROOT, "node_modules/.cache");
mkdirSync(cache, { recursive: true });
const folder = mkdtempSync(join(cache, "probes-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(MARKED)("the marker in %s adds not a byte to the built code", async (file) => {
  const path = join(PACKAGES, file);
  const [marker] = /^ *\/\/ @loop .*\n/m.exec(readFileSync(path, "utf8"));
  const built = async (edits) => {
    await bundle({ entryPoints: { one: path }, outdir: folder, edits, inline: false });
    return readFileSync(join(folder, "one.js"), "utf8");
  };
  const code = await built([]);
  expect(code).toBe(await built([{ file, find: marker, replace: "" }]));
  expect(code).not.toMatch(/@loop|mmm\.loop/);
});

test("from source too, only the copy that is asked for has probes", async () => {
  const graph = { edges: [["a", "b"]] };
  const { output } = await referenceSubject.call("contract.sortLoop", [graph]);
  expect(output[0].passes.map(({ ready }) => ready)).toEqual([["b"], ["a"]]);
  const { topologicalSort } = await import("../packages/depgraph/src/index.ts");
  expect(String(topologicalSort)).not.toContain("mmm.loop");
});

test("built code answers for a contract, and says why it cannot for a loop", async () => {
  await bundle({
    entryPoints: { subject: join(PACKAGES, "reference/src/operations/index.ts") },
    outdir: folder,
  });
  const script = `const { referenceSubject: { call } } = await import("${pathToFileURL(join(folder, "subject.js"))}");
    const args = [{ edges: [] }];
    console.log(JSON.stringify([await call("contract.sort", args), await call("contract.sortLoop", args)]));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual([
    { output: { result: { order: [], unplaced: [] }, args: [{ edges: [] }] } },
    { unsupported: "Built code has no probes in its loops. Run this in a checkout." },
  ]);
});

test("probes report each pass and the exit, past a long head, nested blocks and `continue`", () => {
  const source = [
    "let total = 0;",
    "// @loop sum: total, i",
    "for (",
    "  let i = 0; i < 3; i++",
    ") {",
    "  if (i === 1) {",
    "    continue;",
    "  }",
    "",
    "  total += i + 1;",
    "}",
  ];
  const probed = withProbes("sum.ts", source.join("\r\n"));
  expect(probed.split("\n")).toHaveLength(source.length);
  const seen = [];
  const report = (name, moment, { total, i }) => seen.push(`${name} ${moment} ${total} ${i}`);
  new Function("globalThis", probed)({ [Symbol.for("mmm.loop")]: report });
  expect(seen.slice(1)).toEqual(["sum pass 0 0", "sum pass 1 1", "sum pass 1 2", "sum exit 4 undefined"]);
});

test.each([
  "// @loop sum\nwhile (a) {\n  a--;\n}",
  "// @loop sum: a\nwhile (a) a--;\nif (a) {\n  a++;\n}",
  "// @loop sum: a",
])("a marker that is misplaced or misspelt is refused: %j", (source) => {
  expect(() => withProbes("sum.ts", source)).toThrow("sum.ts:1: write");
});
