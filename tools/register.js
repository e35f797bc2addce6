// `node --import ./tools/register.js FILE.ts` runs the workspace from its source. Workers inherit the flag.
import { register } from "node:module";
import { editsOf } from "./flags.js";

// The matrix uses the second name. The command line warns of the first, and that alone would fail a test of its output.
const ids = (process.env.MMM_DEFECTS || process.env.MMM_SILENT_DEFECTS || "").split(/[\s,]+/).filter(Boolean);
const edits = await editsOf(ids).catch((error) => {
  process.stderr.write(`MMM_DEFECTS: ${error.message}\n`);
  process.exit(2);
});
register("./hooks.js", import.meta.url, { data: { edits } });
