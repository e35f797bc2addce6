import { join } from "node:path";
import { expect, test } from "vitest";
import { exportsOf, folders, manifestOf, PACKAGES, ROOT } from "../tools/entries.js";

const root = manifestOf(ROOT);
const manifests = folders().map((folder) => ({ folder, ...manifestOf(join(PACKAGES, folder)) }));

test("the root manifest follows the packages (`corepack pnpm test manifests --update` rewrites it)", async () => {
  const needed = manifests
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith("@mmm/"));
  const ranges = Object.fromEntries(needed);
  expect(
    needed.filter(([name, range]) => ranges[name] !== range),
    "ranges that differ",
  ).toEqual([]);

  // @stdlib is bundled, so only the build needs it. So is zod, but the declarations refer to it.
  const isBuildOnly = ([name]) => name.startsWith("@stdlib/");
  const sorted = (entries) => Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  const tools = Object.entries(root.devDependencies).filter((entry) => !isBuildOnly(entry));
  const exported = folders().flatMap(exportsOf);
  const expected = {
    ...root,
    exports: Object.fromEntries([
      ...exported.map(({ path, flat }) => [
        `./${path}`,
        { types: `./dist/${flat}.d.ts`, default: `./dist/${flat}.js` },
      ]),
      ["./config.schema.json", "./packages/dataset/config.schema.json"],
      ["./package.json", "./package.json"],
    ]),
    dependencies: sorted(needed.filter((entry) => !isBuildOnly(entry))),
    devDependencies: sorted([...tools, ...needed.filter(isBuildOnly)]),
  };
  await expect(`${JSON.stringify(expected, null, 2)}\n`).toMatchFileSnapshot(join(ROOT, "package.json"));
});

test.each(manifests)("$name is ready to pack", (manifest) => {
  expect(manifest).toMatchObject({
    name: `@mmm/${manifest.folder}`,
    version: root.version,
    license: root.license,
    engines: root.engines,
    files: expect.arrayContaining(["dist"]),
    scripts: { prepack: "node ../../tools/build-package.js" },
  });
});
