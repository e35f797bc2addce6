import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { InputError } from "@mmm/core";
import { expect, test } from "vitest";
import { scratch } from "../../cli/test/mmm.ts";
import { draftName } from "../src/folder/drafts.ts";
import { checkFolder, readFolder, writeFolder } from "../src/folder.ts";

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

test("a place that cannot take its file changes nothing", async () => {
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

test("a run clears the drafts of dead runs and of 0.1.0, and spares those that may still be written", async () => {
  const folder = scratch();
  const dead = draftName().replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ["-v"]).pid}-`);
  const spared = [draftName(), ".mmm-draft-elsewhere-1-new"];
  for (const name of [dead, ".mmm-draft-Ab12Cd", ".mmm-draft-elsewhere-1-old", ...spared])
    mkdirSync(join(folder, name, "x"), { recursive: true });
  utimesSync(join(folder, ".mmm-draft-elsewhere-1-old"), 0, 0);
  await writeFolder(folder, [a]);
  expect(readdirSync(folder).sort()).toEqual([...spared, "a.txt"].sort());
});

/** A folder as a run leaves it that was killed just after its commit. */
function committed(names) {
  const folder = usedFolder();
  mkdirSync(join(folder, ".mmm-commit/run"), { recursive: true });
  writeFileSync(
    join(folder, ".mmm-commit/run/moves.json"),
    JSON.stringify({ format: 1, names, obsolete: [], inputs: [] }),
  );
  for (const [i, name] of names.entries()) writeFileSync(join(folder, `.mmm-commit/run/${i}`), `new ${name}`);
  return folder;
}

test("a commit that cannot be finished is reported as a mix, and is finished once the cause is gone", () => {
  const folder = committed(["a.txt", "c.txt"]);
  mkdirSync(join(folder, "c.txt/mine"), { recursive: true });
  expect(() => readFolder(folder, () => 0)).toThrow("holds a mix of two runs");
  rmSync(join(folder, "c.txt"), { recursive: true });
  expect(readFolder(folder, () => contents(folder)).value).toEqual({
    ...EARLIER,
    "a.txt": "new a.txt",
    "c.txt": "new c.txt",
  });
});

test("neither a commit nor a manifest that came with a folder reaches outside it", async () => {
  const parent = usedFolder();
  const folder = join(parent, "out");
  renameSync(committed(["../a.txt"]), folder);
  expect(() => readFolder(folder, () => 0)).toThrow("outside the folder");
  rmSync(join(folder, ".mmm-commit"), { recursive: true });
  writeFileSync(join(folder, ".mmm-manifest.json"), '{"format":1,"files":{"../b.txt":""}}');
  await writeFolder(folder, [a], { manifest: true });
  rmSync(folder, { recursive: true });
  expect(contents(parent)).toEqual(EARLIER);
});

test("a manifest of format 1 is read, and a deleted file is no mix", () => {
  const folder = usedFolder();
  writeFileSync(join(folder, "a.txt"), "abc");
  // The SHA-256 of "abc", from FIPS 180.
  const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  writeFileSync(
    join(folder, ".mmm-manifest.json"),
    JSON.stringify({ format: 1, files: { "a.txt": abc, "b.txt": abc, "gone.txt": abc } }),
  );
  expect(readFolder(folder, () => 0).warnings).toEqual([expect.stringContaining("one run: b.txt changed")]);
});
