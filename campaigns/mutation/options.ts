import { parseArgs } from "node:util";

export const { values, positionals } = parseArgs({
  options: {
    "relations-only": { type: "boolean" },
    alive: { type: "boolean" },
    jobs: { type: "string" },
    write: { type: "boolean" },
    sample: { type: "string" },
    seed: { type: "string", default: "1" },
    cap: { type: "string", default: "10" },
    minutes: { type: "string", default: "Infinity" },
    undecided: { type: "boolean" },
    stale: { type: "boolean" },
    unreached: { type: "boolean" },
  },
  allowPositionals: true,
});
