import { InputError } from "@mmm/core";
import * as z from "zod/mini";
import { tooDeep } from "../document/faults.ts";
import { LIMITS, tooMany } from "../limits.ts";
import { findConflicts } from "./conflicts.ts";
import { explainIssues } from "./issues.ts";
import { CONFIG_FORMAT, type Config, configSchema } from "./schema.ts";

/** Zod passes over a key named `__proto__`, so it is shown that key under this name. */
const PROTO_ALIAS = "__proto__$";
const MOST_VALUES = 50_000;
/** Any other key with no value was forgotten, and its default could change the answer unseen. */
const MAY_BE_BARE = new Set([
  "data",
  "geo",
  "organic",
  "controls",
  "textControls",
  "sum",
  "holidays",
  "plan",
  "experiments",
]);

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A deep copy without the keys that have no value, such as a `controls:` whose entries are all commented out. */
function copy(root: unknown, source: string, rename: (key: string) => string): unknown {
  let values = 0;
  function visit(value: unknown, depth: number): unknown {
    if (depth > LIMITS.nesting) throw tooDeep(source);
    if (++values > MOST_VALUES)
      throw tooMany(source, MOST_VALUES, "values", "Check that this is a config, not data.");
    if (Array.isArray(value)) return value.map((item) => visit(item, depth + 1));
    if (!isSection(value)) return value;

    const entries = Object.entries(value).filter(
      ([key, item]) => item !== undefined && !(item === null && depth === 0 && MAY_BE_BARE.has(key)),
    );
    return Object.fromEntries(entries.map(([key, item]) => [rename(key), visit(item, depth + 1)]));
  }
  return visit(root, 0);
}

/** Checks a config and returns a copy of it. `source` starts each message. */
export function parseConfig(value: unknown, source = "config"): Config {
  if (!isSection(value)) {
    throw new InputError(
      `${source}: a config is a section of keys such as \`data\`, \`date\`, \`kpi\` and \`channels\`. \`mmm init DATA\` writes one.`,
    );
  }
  if (typeof value.format === "number" && value.format > CONFIG_FORMAT) {
    throw new InputError(
      `${source}: it has format ${value.format}, and this release reads up to format ${CONFIG_FORMAT}. Upgrade mmm.`,
    );
  }
  const shown = copy(value, source, (key) => (key === "__proto__" ? PROTO_ALIAS : key));
  const { error } = z.safeParse(configSchema, shown, { reportInput: true });
  // The schema has no transform and no default, so what passes it is a Config as it stands.
  const config = copy(value, source, (key) => key) as Config;
  const problems = error ? explainIssues(configSchema, error.issues) : findConflicts(config);
  if (problems.length === 0) return config;
  throw new InputError(
    problems.slice(0, 100).map((problem) => `${source}: ${problem.replace(PROTO_ALIAS, "__proto__")}`),
  );
}
