// The sites of a source file: its functions, branches and loop bodies. The survey records which cases pass each.
import { at, parse, walk } from "../../../tools/syntax.js";

/**
 * `key` outlives edits elsewhere in the file. A probe is put at `open`, and any bracket is closed at `end`.
 * @typedef {{ key: string, line: number, start: number, end: number, open: number, form: keyof typeof FORMS }} Site
 */

/** The text before and after a site. `§` is the probe. */
const FORMS = { inside: ["§;", ""], statement: ["{§;", "}"], expression: ["(§,", ")"] };

/** Outer sites come before those that they hold. @param {string} text @returns {Site[]} */
export function sitesOf(text) {
  /** @type {Omit<Site, "key" | "line">[]} */
  const found = [];
  for (const { node, parent, field = "" } of walk({ node: parse(text).program })) {
    const { type, start, end } = node;
    const isBody = field === "body" && /Function/.test(parent?.type ?? "");
    // A function's site takes in its parameters, whose defaults matter only when it is called.
    const from = isBody && parent ? parent.start : start;
    if (type === "BlockStatement") {
      found.push({ start: from, end, open: start + 1, form: "inside" });
      const statements = at(node, "body");
      for (const [i, next] of statements.entries()) {
        if (/^(If|For|While|Switch)/.test(statements[i - 1]?.type ?? ""))
          found.push({ start: next.start, end: end - 1, open: next.start, form: "inside" });
      }
    } else if (isBody || (parent?.type === "LogicalExpression" && field === "right")) {
      found.push({ start: from, end, open: start, form: "expression" });
    } else if (parent?.type === "ConditionalExpression" && field !== "test") {
      found.push({ start, end, open: start, form: "expression" });
    } else if (/^(If|For|While)/.test(parent?.type ?? "") && /^(body|consequent|alternate)$/.test(field)) {
      found.push({ start, end, open: start, form: "statement" });
    }
  }
  const counts = new Map();
  return found
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .map((site) => {
      const before = text.slice(0, site.start).split("\n");
      const [first] = text.slice(site.start).split("\n", 1);
      const key = `${before[before.length - 1].trimStart()}«${first}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return { ...site, key: `${key} ${counts.get(key)}`, line: before.length };
    });
}

/** The text with a probe at each site. They are numbered from `first`. @param {string} text @param {number} first */
export function withSites(text, first) {
  const inserts = sitesOf(text).flatMap(({ open, end, form }, i) => [
    { place: open, order: i + 1, words: FORMS[form][0].replace("§", `mmmPassed[${first + i}]=1`) },
    { place: end, order: -i, words: FORMS[form][1] },
  ]);
  inserts.sort((a, b) => a.place - b.place || a.order - b.order);
  const parts = inserts.map(({ place, words }, i) => text.slice(inserts[i - 1]?.place ?? 0, place) + words);
  return parts.join("") + text.slice(inserts.at(-1)?.place ?? 0);
}
