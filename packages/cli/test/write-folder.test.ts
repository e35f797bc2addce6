import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { expect, test } from "vitest";
import { checkFolder, writeFolder } from "../src/frame/write-folder.ts";
import { scratch } from "./mmm.ts";

const EARLIER = { "a.txt": "old a", "b.txt": "old b", "mine.txt": "mine" };

function usedFolder() {
  const folder = scratch();
  for (const [name, text] of Object.entries(EARLIER)) writeFileSync(join(folder, name), text);
  return folder;
}

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

const a = { name: "a.txt", content: "new a" };

function* failing() {
  yield "half";
  throw new Error("broken");
}

test("replaces its own files, drops obsolete ones and keeps the rest", async () => {
  const folder = usedFolder();
  const chunks = { name: "c.txt", content: ["one ", Buffer.from("two")] };
  await writeFolder(folder, [a, chunks], { obsolete: ["a.txt", "b.txt", "absent.txt"] });
  expect(contents(folder)).toEqual({ "a.txt": "new a", "c.txt": "one two", "mine.txt": "mine" });
});

test("a failure part of the way through changes nothing", async () => {
  const folder = usedFolder();
  const files = [a, { name: "c.txt", content: failing() }];
  await expect(writeFolder(folder, files, { obsolete: ["b.txt"] })).rejects.toThrow("broken");
  expect(contents(folder)).toEqual(EARLIER);
});

test("a move that fails is rolled back", async () => {
  const folder = usedFolder();
  function* files() {
    yield a;
    yield { name: "c.txt", content: "c" };
    mkdirSync(join(folder, "c.txt"));
  }
  await expect(writeFolder(folder, files(), { obsolete: ["b.txt"] })).rejects.toThrow(InputError);
  expect(readdirSync(folder)).toEqual(["a.txt", "b.txt", "c.txt", "mine.txt"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("old a");
});

test("a failure takes away the folders that it made", async () => {
  const parent = scratch();
  await expect(writeFolder(join(parent, "x/y"), [{ name: "c", content: failing() }])).rejects.toThrow(
    "broken",
  );
  expect(readdirSync(parent)).toEqual([]);
});

test("an interruption changes nothing", async () => {
  const folder = usedFolder();
  const controller = new AbortController();
  function* interrupted() {
    yield "half";
    controller.abort();
    yield "the rest";
  }
  const writing = writeFolder(folder, [a, { name: "b.txt", content: interrupted() }], {
    signal: controller.signal,
  });
  await expect(writing).rejects.toMatchObject({ name: "AbortError" });
  expect(contents(folder)).toEqual(EARLIER);
});

test("an input is neither replaced nor dropped", async () => {
  const folder = usedFolder();
  const inputs = [join(folder, "a.txt")];
  await expect(writeFolder(folder, [a], { inputs })).rejects.toThrow("replace the input a.txt");
  await writeFolder(folder, [], { inputs, obsolete: ["a.txt"] });
  expect(contents(folder)).toEqual(EARLIER);
});

test("a place that cannot be a folder is refused beforehand, and checking creates nothing", () => {
  const folder = usedFolder();
  expect(() => checkFolder(join(folder, "a.txt"))).toThrow(InputError);
  expect(() => checkFolder(join(folder, "a.txt", "deeper"))).toThrow(InputError);
  checkFolder(join(folder, "new"));
  expect(existsSync(join(folder, "new"))).toBe(false);
});
