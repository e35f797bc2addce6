// Enough of an HTML reader to see a page as a browser would divide it into markup and text.

const NAMED = new Map([
  ["amp", "&"],
  ["lt", "<"],
  ["gt", ">"],
  ["quot", '"'],
]);

/** What a reader sees of some markup. */
export function textOf(markup: string): string {
  return markup
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);|&(\w+);/g, (whole, code, name) =>
      code ? String.fromCodePoint(Number(code)) : (NAMED.get(name) ?? whole),
    );
}

/** The inner markup of each such element. They must not nest. */
export function elements(markup: string, tag: string): string[] {
  return Array.from(markup.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs")), (match) => match[1]);
}

/** The page without the content of its scripts, each of which ends at the first `</script`, whatever it is in. */
export const withoutScripts = (page: string): string =>
  page.replace(/(<script\b[^>]*>).*?<\/script/gis, "$1</script");

const sectionOf = (page: string, id: string): string =>
  new RegExp(`<section id="${id}">(.*?)</section>`, "s").exec(withoutScripts(page))?.[1] ?? "";

/** How often each tag, with the names of its attributes, occurs outside charts, and which tags occur inside them. */
export function skeletonOf(page: string) {
  const tags = (markup: string) =>
    Array.from(markup.matchAll(/<[a-z!/](?:"[^"]*"|[^>])*>/gi), ([tag]) => tag.replace(/="[^"]*"/g, ""));
  const markup = withoutScripts(page);
  const inCharts = elements(markup, "svg")
    .flatMap(tags)
    .map((tag) => /\w+/.exec(tag)?.[0]);
  return {
    page: tags(markup.replace(/(<svg\b[^>]*>).*?<\/svg>/gs, "$1")).join(""),
    // A label that is cut short gains a title.
    charts: [...new Set(inCharts)].filter((tag) => tag !== "title").sort(),
  };
}

/** A section's small charts, each under the name in its caption. */
export function panelsOf(page: string, section: string) {
  return elements(sectionOf(page, section), "figure").map((figure) => ({
    name: textOf(elements(figure, "b")[0] ?? ""),
    caption: textOf(elements(figure, "span")[0] ?? ""),
    chart: elements(figure, "svg").join(""),
  }));
}

/** The cells of one of a section's tables, row by row, without the header. */
export function rowsOf(page: string, section: string, place = 0): string[][] {
  const table = elements(sectionOf(page, section), "table")[place] ?? "";
  return elements(table, "tr")
    .slice(1)
    .map((row) => elements(row, "t[hd]").map(textOf));
}

const MULTIPLES = new Map([
  ["k", 1e3],
  ["M", 1e6],
  ["bn", 1e9],
  ["tn", 1e12],
]);

/** Each number in a text, such as −1,234.5 or 1.20M. */
export function numbersIn(text: string): number[] {
  return Array.from(
    text.matchAll(/(−?)(\d[\d,]*(?:\.\d+)?(?:e[-+]\d+)?)(k|M|bn|tn)?/g),
    ([, minus, digits, suffix]) =>
      (minus ? -1 : 1) * Number(digits.replaceAll(",", "")) * (MULTIPLES.get(suffix) ?? 1),
  );
}
