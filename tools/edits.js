import { sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ file: string, find: string, replace: string }} Edit */

const PACKAGES = fileURLToPath(new URL("../packages/", import.meta.url));

/** @param {string} source @param {Edit} edit */
export function applyEdit(source, { file, find, replace }) {
  const pieces = source.split(find);
  if (pieces.length === 2) return pieces.join(replace);
  throw new Error(
    `A defect's edit must match once in ${file}, and matched ${pieces.length - 1} times: ${find}\n` +
      "If two flags edit the same text, switch them on one at a time.",
  );
}

/**
 * A file's source with the edits that name it applied.
 * @param {string} path
 * @param {string} source
 * @param {readonly Edit[]} edits
 */
export const applyEdits = (path, source, edits) =>
  edits.filter(({ file }) => path === PACKAGES + file.replaceAll("/", sep)).reduce(applyEdit, source);
