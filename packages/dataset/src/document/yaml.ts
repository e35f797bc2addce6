import { InputError } from "@mmm/core";
import {
  Composer,
  CST,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  Parser,
  type YAMLError,
} from "yaml";
import { tooLarge } from "../file/bytes.ts";
import { LIMITS, tooMany } from "../limits.ts";
import { describeEach } from "../wording.ts";
import { lineAt, repeatedKey, tooDeep, tooManyValues } from "./faults.ts";

/** The parser's own messages may quote the text, and so a password. These never do. */
const CAUSES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "a tab is used to indent. Use spaces",
  BAD_INDENT: "the indentation is uneven, or a bracket is not closed. Line up the keys of one section",
  BAD_DQ_ESCAPE: "a backslash in double quotes starts an escape. Use single quotes, or / in a path",
  BLOCK_AS_IMPLICIT_KEY: 'a key follows a value. Check the indentation, and put text that has ": " in quotes',
  MULTILINE_IMPLICIT_KEY: 'a key has no ": " after it. Write `key: value`, with the space',
  MISSING_CHAR: "a quote, bracket, comma or colon is missing here or just before. Add it",
  BAD_SCALAR_START: "text starts with a character that YAML reserves. Put it in quotes",
};
const OTHER_CAUSE = "this is not valid YAML or JSON. Check the quotes, brackets and indentation";

/** A syntax tree takes about 500 bytes a token, so their number is bounded as well as the file's size. */
const TOKENS = 300_000;

/** Counts as it parses, so that a file past a limit is refused before its tree is built. */
function* tokensWithinLimits(text: string, source: string): Generator<CST.Token> {
  const parser = new Parser();
  let aliases = 0;
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++tokens > TOKENS) throw tooMany(source, TOKENS, "YAML tokens", "Use JSON, or CSV for a long list.");
    if (CST.tokenType(lexeme) === "alias" && ++aliases > LIMITS.aliases) {
      throw tooMany(source, LIMITS.aliases, "aliases", "Write the values out.");
    }
    yield* parser.next(lexeme);
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(source);
  }
  yield* parser.end();
}

/** The keys whose values are names, which keep their spelling: the study `2024.10` is not the study `2024.1`. */
const NAMING = new Set(["id", "channel", "geo", "geos", "test", "exclude", "pool", "supersedes", "note"]);

/** Plain data, with aliases written out. Each value is counted, which stops aliases of aliases from exploding. */
function toData(root: unknown, text: string, source: string): unknown {
  const anchors = new Map<string, Node>();
  const place = (node: unknown) => `${source}, line ${lineAt(text, (isNode(node) && node.range?.[0]) || 0)}`;
  let values = 0;

  function convert(node: unknown, depth: number, naming = false): unknown {
    if (++values > LIMITS.values) throw tooManyValues(source);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) return convert(target, depth, naming);
      throw new InputError(`${place(node)}: an alias has no anchor. Put text that starts with * in quotes.`);
    }
    if (isNode(node) && node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) {
      const respelt = typeof node.value === "number" && String(node.value) !== node.source;
      return naming && respelt ? node.source : node.value;
    }
    if (!isSeq(node) && !isMap(node)) return null;
    if (depth >= LIMITS.nesting) throw tooDeep(source);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, naming));

    const merged: [string, unknown][][] = [];
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      if (!isScalar(key)) throw new InputError(`${place(key)}: a key must be plain text. Put it in quotes.`);
      // A key keeps its spelling: `007` names a channel, not the number 7.
      const name = key.source ?? String(key.value);
      if (entries.has(name)) throw new InputError(repeatedKey(place(key), name));
      const data = convert(value, depth + 1, NAMING.has(name));
      if (name !== "<<" || key.type !== "PLAIN") entries.set(name, data);
      else for (const part of [data].flat()) merged.unshift(Object.entries(Object(part)));
    }
    return Object.fromEntries([...merged.flat(), ...entries]);
  }
  return convert(root, 0);
}

/** What copying from a web page or a chat adds: a code fence, no-break spaces, and `//` comments in JSON. */
function withoutPasteMarks(text: string): string {
  const plain = text
    .replace(/^```\w*$/gm, "")
    .replace(/^[ \u00a0]+|(?<=[:-])\u00a0/gm, (run) => " ".repeat(run.length));
  const uncommented = plain.replace(/^[ \t]*\/\/.*/gm, "");
  return /^\s*[[{]/.test(uncommented) ? uncommented : plain;
}

export function parseYaml(text: string, source: string): unknown {
  if (Buffer.byteLength(text) > LIMITS.yamlBytes)
    throw tooLarge(`${source}, not being strict JSON`, LIMITS.yamlBytes);
  const lines = withoutPasteMarks(text.replace(/\r\n?/g, "\n"));
  // The library's check for repeated keys takes quadratic time, so `toData` makes it.
  const composer = new Composer({ schema: "core", uniqueKeys: false, resolveKnownTags: false });
  let content: unknown = null;
  for (const { errors, contents } of composer.compose(
    tokensWithinLimits(lines, source),
    true,
    lines.length,
  )) {
    if (errors.length > 0) {
      // A tab derails the parser, whose own errors then point elsewhere.
      const tab = /^\s*[[{]/.test(lines) ? -1 : lines.search(/^ *\t+[^\s#]/m);
      if (tab >= 0) throw new InputError(`${source}, line ${lineAt(lines, tab)}: ${CAUSES.TAB_AS_INDENT}.`);
      const describe = ({ pos, code }: YAMLError) =>
        `${source}, line ${lineAt(lines, pos[0])}: ${CAUSES[code] ?? OTHER_CAUSE}.`;
      throw new InputError([...new Set(describeEach(errors, describe))]);
    }
    const data = toData(contents, lines, source);
    if (content !== null && data !== null) {
      throw new InputError(`${source}: it holds several YAML documents. Remove the --- between them.`);
    }
    content ??= data;
  }
  return content;
}
