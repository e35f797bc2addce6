/// <reference path="./saxen.d.ts" />
import { decodeXML } from "entities/decode";
import { Parser } from "saxen";
import { LIMITS } from "../limits.ts";

type Attributes = Readonly<Partial<Record<string, string>>>;

/** Names come without their namespace prefix. Attributes are parsed only when asked for, and are still escaped. */
export interface Visitor {
  open?(name: string, attributes: () => Attributes, parent: string): void;
  close?(name: string, text: string, parent: string): void;
}

/** More sheets, links or styles than Excel itself allows. */
const MOST_ELEMENTS = 100_000;

/** A part is parsed in pieces of about this many bytes, so that it is never held as one string. */
const PIECE = 1 << 20;

/** The shortest names, which are the commonest, have no room for a prefix. */
const local = (name: string) => (name.length < 3 ? name : name.slice(name.indexOf(":") + 1));

function illFormed(cause: Error): never {
  throw new RangeError("the XML is not well formed", { cause });
}

/** Visits each element of a part in turn. XML that is not well formed throws a RangeError. */
export function walk(xml: Buffer | undefined, { open, close }: Visitor): void {
  if (!xml) return;
  const parser = new Parser();
  const path = [""];
  let depth = 0;
  let text = "";
  parser.on("openTag", (name, attributes) => {
    if (++depth > LIMITS.nesting) throw new RangeError("elements nest too deeply");
    path[depth] = local(name);
    open?.(path[depth], attributes, path[depth - 1]);
    text = "";
  });
  parser.on("text", (raw) => (text += raw.includes("&") ? decodeXML(raw) : raw));
  parser.on("cdata", (raw) => (text += raw));
  parser.on("closeTag", () => {
    close?.(path[depth], text, path[depth - 1]);
    depth--;
  });
  parser.on("error", illFormed);
  // The parser skips an attribute that it warns of, and a cell without its type would be misread.
  parser.on("warn", illFormed);
  // A cut before "<" splits no character and no attribute.
  for (let start = 0, end = 0; start < xml.length; start = end) {
    end = xml.indexOf("<", start + PIECE);
    if (end < 0) end = xml.length;
    parser.write(xml.toString("utf8", start, end));
  }
  parser.end();
}

/** The attributes of each element of a name: within any element, or directly within `parent`. */
export function elementsOf(xml: Buffer | undefined, name: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, {
    open(each, attributes, within) {
      if (each !== name || (parent && within !== parent)) return;
      const plain = Object.entries(attributes()).map(([key, value = ""]) => [local(key), decodeXML(value)]);
      if (found.push(Object.fromEntries(plain)) > MOST_ELEMENTS) throw new RangeError(`too many of ${name}`);
    },
  });
  return found;
}

/** Whether an element is a run of a string's text, and not of the pronunciation guide that may follow it. */
export const isRun = (name: string, parent: string): boolean => name === "t" && parent !== "rPh";

/** Excel writes control characters as `_x000D_`. */
export const plainText = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .trim();
