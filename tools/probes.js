// Turns `// @loop NAME: a, b, c`, on the line above a loop, into calls that report those variables.

const MARKER = /^( *)\/\/ @loop ([\w-]+): (\w+(?:, \w+)*)$/;

/**
 * A file's source with a probe before each marked loop, at the top of its body, and after it. Lines keep their
 * numbers. The loop is found by the formatter's layout: its body opens at the end of a line, and closes in line
 * with the marker.
 * @param {string} path
 * @param {string} source
 */
export function withProbes(path, source) {
  const lines = source.split(/\r?\n/);
  for (const [at, line] of lines.entries()) {
    if (!/^\s*\/\/ @loop\b/.test(line)) continue;
    const [, indent, name, state] = MARKER.exec(line) ?? [];
    // The lines of a loop's head and body are indented further, but for those that close a bracket.
    const end = lines.findIndex(
      (other, i) => i > at + 1 && new RegExp(`^ {0,${indent?.length}}[^ )]`).test(other),
    );
    const head = lines.findIndex((other, i) => i > at && other.endsWith("{"));
    if (!name || head < 0 || head > end || !lines[end].startsWith(`${indent}}`)) {
      throw new Error(
        `${path}:${at + 1}: write "// @loop NAME: a, b" on the line above a loop whose body is in braces.`,
      );
    }
    /** @type {(moment: string, fields: string) => string} */
    const probe = (moment, fields) =>
      ` globalThis[Symbol.for("mmm.loop")]?.("${name}", "${moment}", { ${fields} });`;
    lines[at] = probe("start", "");
    lines[head] += probe("pass", state);
    // What the loop's head declares is gone by then.
    lines[end] += probe("exit", state.replace(/\w+/g, '$&: typeof $& === "undefined" ? undefined : $&'));
  }
  return lines.join("\n");
}
