// Holds one part of a page to all that it should show. Anything else in it is a fault.
import { type Chart, chartFaults } from "./chart.ts";
import { childrenOf, classesOf, type Element, plainOf, within, wordingOf } from "./markup.ts";
import { figureIn, must, type Said, says, WORDS } from "./said.ts";

export interface Table {
  readonly label?: Said;
  readonly head: readonly Said[];
  readonly rows: readonly (readonly Said[])[];
  readonly total?: readonly Said[];
  /** The columns, after the first, that hold words and are set to the left. */
  readonly wordy?: readonly number[];
  /** What each row is sorted by. */
  readonly values?: readonly (readonly (number | string | undefined)[])[];
}

const TEXTS = [
  "h1",
  "h2",
  "h3",
  "scope",
  "alert",
  "p",
  "dt",
  "dd",
  "note",
  "item",
  "key",
  "summary",
  "figcaption",
  "planner",
] as const;

type Some<T> = readonly (T | false | undefined)[];

/** The blocks of each kind, in order. A heading that is not stated only needs words. */
export type Part = { readonly [Kind in (typeof TEXTS)[number]]?: Some<Said> } & {
  readonly tables?: Some<Table>;
  readonly charts?: Some<Chart>;
};

const present = <T>(items: Some<T> = []) =>
  items.filter((item): item is T => item !== false && item !== undefined);

const LISTS: Readonly<Record<string, string>> = { notes: "note", checks: "item", key: "key" };

function blocksOf(parent: Element, into = new Map<string, Element[]>()) {
  for (const child of parent.children) {
    const element =
      typeof child === "string" ? { tag: "loose text", attributes: {}, children: [child] } : child;
    if ((typeof child === "string" && child.trim() === "") || element.tag === "script") continue;
    const named = classesOf(element).find((name) => ["scope", "alert", "scroll", "planner"].includes(name));
    const kind = named ?? (element.tag === "li" ? LISTS[classesOf(parent)[0]] : element.tag);
    if (/^(header|div|ul|dl|details|figure)$/.test(kind)) {
      blocksOf(element, into);
    } else into.set(kind, [...(into.get(kind) ?? []), element]);
  }
  return into;
}

/** The digits of a column that is rounded to add up do so. */
function sumFaults(cells: readonly string[][], column: number, { total }: Table): string[] {
  const last = total?.[column];
  if (typeof last !== "object" || !("total" in last)) return [];
  const figures = cells.map((row) => figureIn(row[column] ?? ""));
  const [whole, ...parts] = figures
    .reverse()
    .map((figure) => Math.round(Number(figure?.value) / Number(figure?.digit)));
  return must(
    !Number.isSafeInteger(10 * whole) || parts.reduce((a, b) => a + b, 0) === whole,
    `column ${column + 1} does not add up as printed`,
  );
}

function tableFaults(box: Element, table: Table): string[] {
  const { label = WORDS, head, rows, total, wordy = [], values } = table;
  const found = within(box, "tr");
  const expected = [head, ...rows, ...(total ? [total] : [])];
  const cells = found.map((row) => childrenOf(row).map(wordingOf));
  if (found.length !== expected.length || cells.some((row, r) => row.length !== expected[r].length))
    return [
      `has rows of ${cells.map(({ length }) => length)} cells, and not of ${expected.map(({ length }) => length)}`,
    ];
  const headings = childrenOf(found[0]).map(plainOf);
  const isCards = wordy.length > 0 || headings.filter(Boolean).length > 4;
  const isSet = (row: Element, r: number) =>
    childrenOf(row).every(
      (cell, c) =>
        cell.attributes.scope === (r === 0 ? "col" : c === 0 ? "row" : undefined) &&
        classesOf(cell).includes("words") === wordy.includes(c) &&
        cell.attributes["data-head"] === (isCards && cell.tag === "td" ? headings[c] : undefined),
    );
  const sorted = found.flatMap(({ attributes }) =>
    attributes["data-values"] === undefined ? [] : [attributes["data-values"]],
  );
  const rounded = (rows: unknown) =>
    JSON.stringify(rows, (_, value) => (typeof value === "number" ? Number(value.toPrecision(9)) : value));
  return [
    ...says("its label", box.attributes["aria-label"], label),
    ...cells.flatMap((row, r) =>
      row.flatMap((cell, c) => says(`row ${r}, under "${headings[c]}",`, cell, expected[r][c])),
    ),
    ...head.flatMap((_, c) => sumFaults(cells.slice(1), c, table)),
    ...must(within(box, "tfoot").length === Number(Boolean(total)), "has a footer without a total"),
    ...must(
      found.every(isSet) && classesOf(box).includes("cards") === isCards,
      "has cells that lose their headings or their alignment",
    ),
    ...must(
      classesOf(box).includes("sortable") === Boolean(values),
      "can be sorted without values, or has values and cannot",
    ),
    ...must(
      rounded(sorted.map((own) => JSON.parse(own))) === rounded(values ?? []),
      `is sorted by ${sorted}, and not by ${rounded(values)}`,
    ),
  ];
}

export function partFaults(element: Element, part: Part): string[] {
  const blocks = blocksOf(element);
  function each<T>(
    kind: string,
    expected: readonly T[],
    faults: (block: Element, own: T, i: number) => string[],
  ) {
    const found = blocks.get(kind) ?? [];
    blocks.delete(kind);
    if (found.length !== expected.length)
      return [
        `there should be ${expected.length} of ${kind}, not ${found.length}: ${found.map(wordingOf).join(" | ").slice(0, 400)}`,
      ];
    return found.flatMap((block, i) =>
      faults(block, expected[i], i).map((fault) => `${kind} ${i + 1}: ${fault}`),
    );
  }
  const key = (blocks.get("key") ?? []).map((entry) => {
    const { class: shape, style } = childrenOf(entry)[0].attributes;
    return { wording: wordingOf(entry), shape, colour: style?.replace("color:", "") };
  });
  const stated = { ...(element.tag === "section" && { h2: [WORDS] }), ...part };
  const charts = present(part.charts).flatMap((chart) =>
    (chart.wide ? ["wide", "narrow"] : ["small"]).map((size) => ({ chart, size })),
  );
  return [
    ...TEXTS.flatMap((kind) =>
      each(kind, present(stated[kind]), (block, said) => says("it", wordingOf(block), said)),
    ),
    ...each("scroll", present(part.tables), tableFaults),
    ...each("svg", charts, (svg, { chart, size }) => {
      // Text is legible at its own size, in the box that the style sheet gives each kind of chart.
      const isLegible = Number(svg.attributes.viewBox?.split(" ")[2]) > 400 === (size === "wide");
      return [
        ...must(svg.attributes.class === size && isLegible, `it is not ${size}`),
        ...chartFaults(svg, chart, key),
      ];
    }),
    ...[...blocks].map(([kind, [first]]) => `a ${kind} is not expected: ${wordingOf(first)}`),
  ];
}
