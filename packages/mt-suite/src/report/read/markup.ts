// A strict reader of HTML. What a browser would have to guess at is a fault.
import { textOf } from "../read-page.ts";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (Element | string)[];
}

const TOKEN =
  /<(script|style)\b([^>]*)>(.*?)<\/\1>|<(\/?)([a-z][a-z\d]*)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*>|[^<]+|</gs;
const VOID = ["meta", "link", "input"];

const decoded = (text: string) => (text.includes("&") ? textOf(text.replaceAll("<", "&lt;")) : text);

function elementOf(tag: string, attributes = ""): Element {
  const pairs = Array.from(attributes.matchAll(/([\w:-]+)(?:="([^"]*)")?/g), ([, name, value = ""]) => [
    name,
    decoded(value),
  ]);
  return { tag, attributes: Object.fromEntries(pairs), children: [] };
}

export function parsed(markup: string): { root: Element; faults: string[] } {
  const [open, faults] = [[elementOf("")], [] as string[]];
  for (const [token, raw, rawAttributes, content, closes, tag, attributes] of markup
    .replace(/^<!doctype html>/, "")
    .matchAll(TOKEN)) {
    const parent = open[open.length - 1];
    if (raw) parent.children.push({ ...elementOf(raw, rawAttributes), children: [content] });
    else if (token === "<") faults.push(`a broken tag in <${parent.tag}>`);
    else if (!tag) parent.children.push(decoded(token));
    else if (closes && parent.tag === tag) open.pop();
    else if (closes) faults.push(`</${tag}> in <${parent.tag}>`);
    else {
      const element = elementOf(tag, attributes);
      parent.children.push(element);
      if (!VOID.includes(tag)) open.push(element);
    }
  }
  return {
    root: open[0],
    faults: [...faults, ...open.slice(1).map(({ tag }) => `<${tag}> is never closed`)],
  };
}

export const childrenOf = ({ children }: Element): Element[] =>
  children.filter((child) => typeof child !== "string");

export const classesOf = ({ attributes }: Element): string[] => attributes.class?.split(" ") ?? [];

const descendants = new WeakMap<Element, Element[]>();

/** The elements within one, in order: all of them, or those of some tags. */
export function within(element: Element, ...tags: string[]): Element[] {
  const all = descendants.get(element) ?? [];
  const visit = (own: Element | string) => {
    if (typeof own === "string") return;
    all.push(own);
    own.children.forEach(visit);
  };
  if (!descendants.has(element)) element.children.forEach(visit);
  descendants.set(element, all);
  return tags.length === 0 ? all : all.filter(({ tag }) => tags.includes(tag));
}

export const byId = (root: Element, id: string) =>
  within(root).find(({ attributes }) => attributes.id === id);

export const plainOf = (node: Element | string): string =>
  typeof node === "string" ? node : node.children.map(plainOf).join("");

const TONES = ["up", "down", "pass", "warn", "fail", "plain"];

function marked(node: Element | string): string {
  // A backtick that reaches the reader is told apart from one that stands for code.
  if (typeof node === "string") return node.replaceAll("`", "ˋ");
  const inner = node.children.map(marked).join("");
  const tone = classesOf(node).find((name) => TONES.includes(name));
  if (node.tag === "bdi") return `⟦${inner}⟧`;
  if (node.tag === "code") return `\`${inner}\``;
  const width = /width:(.*)/.exec(node.attributes.style ?? "")?.[1] ?? "";
  return `${/^(p|h3|div|small|summary)$/.test(node.tag) ? "\n" : ""}${tone ? `‹${tone}›` : ""}${width}${inner}`;
}

/** An element's text, with what its markup tells a reader: ⟦a name⟧, `code`, a ‹tone› and the width of a bar. */
export const wordingOf = (element: Element): string =>
  marked(element)
    .replace(/\s*\n\s*/g, " ")
    .trim();
