import { expect, test } from "vitest";
import { applyEdit } from "../tools/edits.js";
import { locateAll } from "../tools/sites.js";

const edited = (source, ...edits) => locateAll(edits, new Map([["a.ts", source]])).reduce(applyEdit, source);
const inF = (body) => `import { sum } from "b"; function f(a: number, b = 1) { ${body} }`;

test.each([
  ["return a / b;", ["x / y", "y / x"], "return (b / a);"],
  ["return 2 * sum(a);", ["sum(x)", "x - 1"], "return 2 * (a - 1);"],
  ["return sum(a + b);", ["sum($x)", "$x * 2"], "return ((a + b) * 2);"],
  ["return sum(a, b, 3);", ["sum(x, ...$rest)", "sum(...$rest, x)"], "return sum(b, 3, a);"],
  ["return sum(1);", ["sum(1, ...$rest)", "sum(2, ...$rest)"], "return sum(2, );"],
  ["return { b, c: 1 };", ["b: y", "y"], "return { y: b, c: 1 };"],
  ["return { ...a, b };", ["...x", ""], "return {  b };"],
  ["return { ...a };", ["...x", "$0, c: 1"], "return { ...a, c: 1 };"],
  ["if (a) b++;", ["y++;", "y--; $0"], "if (a) { b--;\nb++; }"],
  ["return ['é😀', 0x10];", ["16", "17"], "return ['é😀', 17];"],
  ["return [a * a, a * b];", ["x * x", "0"], "return [0, a * b];"],
  ["return [a * a, a * b];", ["x * y", "0"], "return [a * a, 0];"],
  [
    "const c = sum(); return [c + 1, a + 1];",
    ["x + 1", "0", "const x = $"],
    "const c = sum(); return [0, a + 1];",
  ],
])("in `%s`, the edit %j", (body, edit, result) => {
  expect(edited(inF(body), ["f", ...edit])).toBe(inF(result));
});

test("parameters are known by their position, and a method by its class", () => {
  expect(edited(inF("return [-a, -b];"), ["f($, y)", "-y", "y"])).toBe(inF("return [-a, b];"));
  const source = "class C { m() { return 1; } n() { return 1; } }";
  expect(edited(source, ["C.n", "1", "2"])).toBe("class C { m() { return 1; } n() { return 2; } }");
});

test("a constant's declaration can be replaced whole", () => {
  expect(edited("const A = 1;", ["A", "const A = $;", "const A = 2;"])).toBe("const A = 2;");
});

test("edits apply in turn, and one may be of a file's text", () => {
  const text = { file: "a.ts", find: "return 1", replace: "return 2" };
  expect(edited(inF("return 1;"), text, ["f", "2", "3"])).toBe(inF("return 3;"));
});

test.each([
  [["g", "x / y", "0"], "No file declares `g`"],
  [["f", "x % y", "0"], "Nothing in `f` (a.ts) matches `x % y`"],
  [["f", "x.size", "0"], "Nothing in"],
  [["f", "sum / y", "0"], "Nothing in"],
  [["f", "x / y", "0", "const x = $"], "Nothing in"],
  [["f", "x + y", "0"], "in 2 ways"],
  [["f", "x.length", "b"], "uses `b`, which no pattern names"],
  [["f", "x.length", "mean(x)"], "uses `mean`"],
  [["f", "x /", "0"], "is not one expression, property or statement"],
  [["f", "x / y", "return;"], "is not a valid expression"],
  [{ file: "a.ts", find: "a * b", replace: "0" }, "matched 0 times"],
  [{ file: "b.ts", find: "a / b", replace: "0" }, "There is no file b.ts"],
])("%j is refused", (edit, message) => {
  expect(() => edited(inF("return [a / b, a + b, b + a, a.length];"), edit)).toThrow(message);
});

test("a declaration that was copied to a second file is ambiguous", () => {
  const sources = new Map(["a.ts", "b.ts"].map((file) => [file, inF("return a / b;")]));
  expect(() => locateAll([["f", "x / y", "0"]], sources)).toThrow("at a.ts:1, b.ts:1");
});
