import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const study = (id, fields = {}) => ({
  type: "study",
  id,
  channel: "tv",
  estimate: 2,
  se: 0.2,
  ...fields,
});
export const studies = (count, prefix = "s") =>
  Array.from({ length: count }, (_, i) => study(`${prefix}${i}`));
export const idsIn = async (ledger) => (await ledger.events()).map(({ id }) => id);

/** The path of a ledger in an empty folder, which goes when the test ends. */
export function scratchPath() {
  const folder = mkdtempSync(join(tmpdir(), "mmm-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "ledger.db");
}
