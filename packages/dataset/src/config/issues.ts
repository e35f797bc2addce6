import { nearMiss } from "@mmm/core";
import type * as z from "zod/mini";
import { quote } from "../wording.ts";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

/** `channels.tv.spend`, or `controls[2]`. */
export function keyPath(path: Path): string {
  const step = (key: PropertyKey) =>
    typeof key === "number"
      ? `[${key}]`
      : `.${/^[\w$\u00c0-\u1fff-]{1,60}$/.test(String(key)) ? String(key) : quote(String(key))}`;
  return path.map(step).join("").slice(1);
}

/** The keys that a schema allows at a path. */
function keysAt(schema: z.core.$ZodType, path: Path): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "optional") return keysAt(def.innerType, path);
  if (def.type === "union") return def.options.flatMap((option) => keysAt(option, path));
  if (path.length === 0) return def.type === "object" ? Object.keys(def.shape) : [];
  if (def.type === "object") return keysAt(def.shape[String(path[0])], path.slice(1));
  if (def.type === "array") return keysAt(def.element, path.slice(1));
  return def.type === "record" ? keysAt(def.valueType, path.slice(1)) : [];
}

const KINDS = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list, as in [a, b]"],
  ["object", "a section of keys, as in { key: value }"],
  ["record", "a section of names, as in { name: ... }"],
]);

const isWrongKind = (issue: Issue) => issue.code === "invalid_type" && issue.path.length === 0;
const kindOf = (issue: Issue) =>
  (issue.code === "invalid_type" && KINDS.get(issue.expected)) || "something else";

function quotingAdvice(expected: string, input: unknown): string {
  if (expected === "string" && typeof input !== "object") return ". Put it in quotes";
  return expected === "number" && typeof input === "string" ? ", with no quotes, commas or units" : "";
}

/** What is wrong with a value. It is never repeated, since it may be a password. */
function cause(issue: Issue): string {
  if (issue.input === null) return "has no value. Give it one, or remove it";
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing. Add it";
      return `must be ${kindOf(issue)}${quotingAdvice(issue.expected, issue.input)}`;
    case "invalid_union":
      return `must be ${issue.errors.map(([first]) => kindOf(first)).join(", or ")}`;
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "invalid_key":
      return "needs a name that is not empty";
    case "too_small":
      if (issue.exact) return issue.message;
      if (issue.origin === "string" || issue.origin === "array") return "must not be empty";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      if (issue.exact) return issue.message;
      if (issue.origin === "array") return `must have at most ${issue.maximum} entries, which is the limit`;
      return `must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
    default:
      return issue.message;
  }
}

/** Where a misplaced key may belong. */
const SECTIONS = [[], ["channels", "NAME"], ["plan"], ["experiments"], ["lift"]];

function adviceOn(key: string, schema: z.core.$ZodType, path: Path): string {
  const known = keysAt(schema, path);
  const home = SECTIONS.find((section) => keysAt(schema, section).includes(key));
  const meant = nearMiss(key, known);
  const homeAdvice =
    home && `It belongs ${home.length > 0 ? `under \`${keyPath(home)}\`` : "at the top level"}.`;
  const advice = [meant && `Did you mean \`${meant}\`?`, homeAdvice].filter(Boolean).join(" ");
  return advice || `The keys here are ${known.filter((each) => each !== "$schema").join(", ")}.`;
}

/** More would only bury the first, and each costs a search for the nearest key. */
const MOST = 50;

/** Zod's issues as sentences. An unknown key names the one that it nearly is, or else them all. */
export function explainIssues(schema: z.core.$ZodType, issues: readonly Issue[], under: Path = []): string[] {
  return issues.slice(0, MOST).flatMap((issue, i) => {
    // The length of a value of the wrong kind is beside the point.
    if (issues[i - 1]?.code === "invalid_type" && keyPath(issues[i - 1].path) === keyPath(issue.path))
      return [];
    const path = [...under, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      const advice = (key: string) => adviceOn(key, schema, path);
      return issue.keys
        .slice(0, MOST)
        .map((key) => `\`${keyPath([...path, key])}\` is not a known key. ${advice(key)}`);
    }
    // Of a union's forms, the one whose kind fits is the one that was meant.
    const meant = issue.code === "invalid_union" && issue.errors.find((form) => !form.some(isWrongKind));
    return meant ? explainIssues(schema, meant, path) : [`\`${keyPath(path)}\` ${cause(issue)}.`];
  });
}
