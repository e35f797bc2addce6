import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { runExamples } from "./docs/examples.ts";
import { anchorsOf, blocksOf, linksOf, pages, ROOT } from "./docs/pages.ts";

const runs = ({ language, marks }) => ["ts", "sh"].includes(language) && !marks.includes("fragment");

for (const { path, markdown } of pages()) {
  if (blocksOf(markdown).some(runs)) test(`${path}: its examples run`, () => runExamples(path, markdown));
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = join(ROOT, file ? join(dirname(page), file) : page);
  if (!existsSync(target)) return false;
  return !anchor || !target.endsWith(".md") || anchorsOf(readFileSync(target, "utf8")).includes(anchor);
}

test("every link leads to a file, and to any heading that it names", () => {
  const broken = pages().flatMap(({ path, markdown }) =>
    linksOf(markdown)
      .filter((link) => !leadsSomewhere(path, link))
      .map((link) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

describe("the harness", () => {
  const block = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
  const run = (...blocks) => runExamples("page.md", blocks.join("\n"));

  test.each([
    ["a false assertion", block("ts", 'import assert from "node:assert";\nassert.equal(1, 2);'), "1 == 2"],
    ["a missing export", block("ts", 'import { no } from "mmm-reference/core";\nno();'), "'no'"],
    ["a missing subpath", block("ts", 'import { no } from "mmm-reference/none";'), "does not export"],
    ["a command that fails", block("sh", "mmm nonsense"), "exited with 2"],
    ["a failure that does not come", block("sh", "mmm --help  # exits with 1"), "exited with 0"],
    ["a failure in a pipe", block("sh", "mmm --help | grep nonsense"), "exited with 1"],
    ["a missing script", block("sh", "corepack pnpm bench nonsense"), "No such file"],
    ["stale output", block("sh", "mmm --version") + block("text output", "9.9.9"), "9.9.9"],
  ])("fails on %s, and names the block", async (_, markdown, message) => {
    await expect(run(markdown)).rejects.toThrow(new RegExp(`^page\\.md:\\d+: .*${message}`, "s"));
  });

  test("shares files between the blocks of a page, and skips fragments", async () => {
    const check = 'assert.match(fs.readFileSync("both.txt", "utf8"), /^hello\\n\\d+\\./);';
    await expect(
      run(
        block("text file=both.txt", "hello"),
        block("sh", "mmm --version >> both.txt"),
        block("ts fragment", "not a program"),
        block("ts", `import assert from "node:assert";\nimport fs from "node:fs";\n${check}`),
      ),
    ).resolves.toBeUndefined();
  });
});
