import { isTrue, type Trial } from "@mmm/metamorphic";
import { figure, quoted, type Says } from "./messages.ts";
import { CONFIG, LEAST } from "./settings.ts";
import { answers, refuses, type Step, stories } from "./story.ts";

const SCHEMA = "dataset.schema";

/** The part of JSON Schema that a config needs. */
interface Node {
  readonly type?: string;
  readonly description?: string;
  readonly anyOf?: readonly Node[];
  readonly enum?: readonly string[];
  readonly const?: unknown;
  readonly properties?: Readonly<Record<string, Node>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Node | false;
  readonly propertyNames?: Node;
  readonly items?: Node;
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly minItems?: number;
  readonly minLength?: number;
}

function exampleOf(node: Node): unknown {
  if (node.anyOf) return exampleOf(node.anyOf[0]);
  if (node.type === "object")
    return Object.fromEntries(
      (node.required ?? []).map((key) => [key, exampleOf(node.properties?.[key] ?? {})]),
    );
  return node.type === "array" ? [exampleOf(node.items ?? {})] : node.pattern ? "2024-01-31" : "tv";
}

interface Site {
  readonly path: string;
  readonly node: Node;
  /** A config that is sound but for this value here. */
  put(value: unknown): unknown;
}

function* sitesOf(site: Site): Generator<Site> {
  yield site;
  const { path, put } = site;
  for (const node of site.node.anyOf ?? [site.node]) {
    const { items, additionalProperties: rest, properties = {} } = node;
    if (items && node.minItems !== 2)
      yield* sitesOf({ path: `${path}[0]`, node: items, put: (value) => put([value]) });
    for (const [key, own] of rest
      ? [[node.propertyNames?.enum?.[0] ?? "tv", rest] as const]
      : Object.entries(properties)) {
      const others = path === "" ? LEAST : (exampleOf(node) as object);
      yield* sitesOf({
        path: path ? `${path}.${key}` : key,
        node: own,
        put: (value) => put({ ...others, [key]: value }),
      });
    }
  }
}

const KINDS: Readonly<Record<string, RegExp>> = {
  string: /text/,
  number: /a number/,
  integer: /number/,
  boolean: /true or false/,
  array: /list/,
  object: /section/,
};

/** Values that a schema rules out, each with what the refusal must say that it wants. */
function* slipsAt(node: Node): Generator<[value: unknown, ...wants: Says]> {
  const { type = "", minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = node;
  if (node.anyOf) {
    if (node.anyOf.every((own) => own.type !== "boolean" && !own.const))
      yield [true, ...node.anyOf.map((own) => KINDS[own.type ?? ""]), /, or /];
    return;
  }
  if (node.enum) yield ["other", node.enum.map(quoted).join(" or ")];
  if (node.enum || node.const) return;
  if (type === "string") yield [5, KINDS.string, /quotes/];
  yield type === "string"
    ? [[], KINDS.string, { not: /quotes/ }]
    : ["secret", KINDS[type], /number|integer/.test(type) ? /no quotes/ : { not: /quotes/ }];
  if (type === "number") yield [true, KINDS.number, { not: /quotes/ }];
  if (type === "integer") yield [2.5, /whole/];
  if (minimum !== undefined) yield [minimum - 1, /at least/, figure(minimum)];
  if (maximum !== undefined) yield [maximum + 1, /at most/, figure(maximum)];
  if (above !== undefined) yield [above, /more than/, figure(above)];
  if (below !== undefined) yield [below, /less than/, figure(below)];
  if (node.minLength) yield ["", /empty/];
  if (node.minItems === 1) yield [[], /empty/];
  if (node.minItems === 2)
    yield* [[0.5], [0.2, 0.5, 0.7]].map((ends): [unknown, RegExp] => [ends, /two numbers/]);
  if (node.minItems === 2)
    yield* [
      [0.5, 0.5],
      [0.5, 0.2],
    ].map((ends): [unknown, RegExp] => [ends, /lower/]);
  if (node.pattern)
    yield* ["x2024-01-31", "2024-01-31x"].map((text): [unknown, RegExp] => [text, /2024-01-31/]);
  if (node.pattern) yield* ["2023-02-29", "2023-13-01"].map((text): [unknown, RegExp] => [text, /calendar/]);
}

/** Keys with a rule that JSON Schema cannot state, or that the section around them explains. */
const OWN_RULE = /dateFormat$/;
const UNHELPED = /\]$|\.tv$|^$|^parts\.|^plan\.window\.|^plan\.limits\[0\]\.channel$/;

const withSites = (judge: (sites: Site[], trial: Trial) => ReturnType<Step>) =>
  answers(SCHEMA, {}, (node: Node, trial) =>
    judge([...sitesOf({ path: "", node, put: (value) => value })], trial),
  );

export const schemaAgrees = stories(
  {
    id: "dataset.schema-agrees",
    claim:
      "Every key has help for editors. A value that the published schema rules out, at any depth, is refused by its path with what is wanted there, and is not repeated.",
    operations: [SCHEMA, CONFIG],
  },
  {
    *help() {
      yield withSites(async (sites) =>
        sites
          .filter(({ path }) => !UNHELPED.test(path))
          .map(({ path, node }) =>
            isTrue(/\w \S+.*\.$/.test(node.description ?? ""), `${path} has a sentence of help`),
          ),
      );
    },
    *slips(dice) {
      yield withSites(async (sites, trial) => {
        const steps = sites.slice(1).flatMap(({ path, node, put }) => {
          const slips = OWN_RULE.test(path) ? [] : [...slipsAt(node)];
          if (path.includes(".") && !node.anyOf) slips.push([null, /no value/]);
          // Each case tries about half of them.
          return slips
            .filter(() => dice.below(2) === 0)
            .map(([value, ...wants]) =>
              refuses(CONFIG, { config: put(value) }, [`config: \`${path}\` `, ...wants, { not: "secret" }]),
            );
        });
        const found = [];
        for (const step of steps) found.push(await step(trial));
        return [isTrue(steps.length > 100, "the schema has its keys"), found];
      });
    },
  },
);
