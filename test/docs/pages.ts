import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** A fenced block. In "```yaml file=a.yaml", the language is `yaml` and the one mark is `file=a.yaml`. */
export interface Block {
  readonly language: string;
  readonly marks: readonly string[];
  readonly text: string;
  readonly line: number;
}

const FENCE = /^( *)(`{3,})(.*)\n([\s\S]*?)^\1\2 *$/gm;

export function blocksOf(markdown: string): Block[] {
  return [...markdown.matchAll(FENCE)].map(({ 1: indent, 3: info, 4: body, index }) => {
    const [language, ...marks] = info.trim().split(/\s+/);
    const text = body.replace(new RegExp(`^${indent}`, "gm"), "");
    return { language, marks, text, line: markdown.slice(0, index).split("\n").length };
  });
}

/** The targets of a page's links and images that lie in the repository, each with any `#anchor`. */
export function linksOf(markdown: string): string[] {
  const prose = markdown.replace(FENCE, "").replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)\s]+)/g)].map((link) => link[1]);
}

/** The anchors that GitHub gives a page's headings. */
export function anchorsOf(markdown: string): string[] {
  return [...markdown.replace(FENCE, "").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

/** Every README and docs page, by its path from the root. */
export function pages(): { path: string; markdown: string }[] {
  const within = (folder: string) =>
    existsSync(join(ROOT, folder))
      ? readdirSync(join(ROOT, folder), { recursive: folder !== "packages", encoding: "utf8" }).map((name) =>
          join(folder, name),
        )
      : [];
  const readmes = within("packages").map((folder) => join(folder, "README.md"));
  return ["README.md", ...within("docs"), ...within("examples"), ...readmes]
    .filter((path) => path.endsWith(".md") && existsSync(join(ROOT, path)))
    .map((path) => ({ path, markdown: readFileSync(join(ROOT, path), "utf8") }));
}
