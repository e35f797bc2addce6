import { sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ file: string, find: string, replace: string }} Edit */

const PACKAGES = fileURLToPath(new URL("../packages/", import.meta.url));

/**
 * A file's source with the edits that name it applied.
 * @param {string} path
 * @param {string} source
 * @param {readonly Edit[]} edits
 */
export function applyEdits(path, source, edits) {
  let text = source;
  for (const { file, find, replace } of edits) {
    if (path !== PACKAGES + file.replaceAll("/", sep)) continue;
    const pieces = text.split(find);
    if (pieces.length !== 2) {
      throw new Error(
        `A defect's edit must match once in ${file}, and matched ${pieces.length - 1} times: ${find}\n` +
          "If two flags edit the same text, switch them on one at a time.",
      );
    }
    text = pieces.join(replace);
  }
  return text;
}
