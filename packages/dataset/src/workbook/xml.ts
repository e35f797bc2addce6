// A workbook's parts are held as Latin-1 strings, a byte to a character, and text is decoded when it is asked for.

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

function character(entity: string): string | undefined {
  const code = Number(`0${entity.slice(1)}`);
  return entity.startsWith("#") && code <= 0x10ffff && Number.isInteger(code)
    ? String.fromCodePoint(code)
    : ENTITIES.get(entity);
}

/** XML's escapes, and the `_x000D_` kind that Excel adds for control characters. */
export function decodeText(raw: string): string {
  if (!/[&\x80-\xff]|_x/.test(raw)) return raw;
  return Buffer.from(raw, "latin1")
    .toString()
    .replace(/&(#?\w{1,8});/g, (whole, entity: string) => character(entity) ?? whole)
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function attribute(tag: string, name: string): string | undefined {
  const found = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(tag);
  return found ? decodeText(found[1] ?? found[2]) : undefined;
}

/** More sheets, links or styles than Excel itself allows. */
const MOST_TAGS = 100_000;

/** The opening tags of an element, under any namespace prefix. */
export function tagsOf(xml: string, name: string): string[] {
  const tags: string[] = [];
  for (const [tag] of xml.matchAll(new RegExp(`<(?:\\w+:)?${name}[\\s/>][^<]*`, "g"))) {
    if (tags.push(tag) > MOST_TAGS) throw new RangeError(`too many ${name} elements`);
  }
  return tags;
}

/** What lies within the first element of a name. */
export function contentOf(xml: string, name: string): string {
  const open = new RegExp(`<(\\w+:)?${name}(?:\\s[^<>]*)?(?<!/)>`).exec(xml);
  if (!open) return "";
  const end = xml.indexOf(`</${open[1] ?? ""}${name}>`, open.index);
  if (end < 0) throw new RangeError(`${name} is not closed`);
  return xml.slice(open.index + open[0].length, end);
}

/** The text of a string that may be in runs of several fonts, without the pronunciation guide that may follow. */
export function richText(xml: string): string {
  const [text] = xml.split(/<(?:\w+:)?rPh[\s>]/, 1);
  let raw = "";
  for (const run of text.matchAll(/<(?:\w+:)?t(?:\s[^<>]*)?(?<!\/)>([^<]*)/g)) raw += run[1];
  return decodeText(raw).trim();
}
