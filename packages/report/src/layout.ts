// The pieces that sections are made of.
import { type Content, Html, html } from "./html.ts";

/** One part of a page, with its entry in the contents. */
export interface Section {
  readonly id: string;
  /** A word or two, for the contents. */
  readonly label: string;
  readonly title: string;
  /** The period that its figures cover. */
  readonly scope?: string;
  /** What the section finds, or how to read it. */
  readonly lead: Content;
  readonly body: Content;
}

/** More rows or panels than this are folded away. */
export const SHOWN = 12;

export function fold(summary: string, body: Content): Html {
  return html`<details><summary>${summary}</summary>${body}</details>`;
}

export function notes(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul class="notes">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export interface Table {
  /** The table's name for a screen reader. */
  readonly label: string;
  readonly head: readonly Content[];
  /** The first cell of a row names it. */
  readonly rows: readonly (readonly Content[])[];
  readonly total?: readonly Content[];
  /** The columns, after the first, that hold words rather than numbers. */
  readonly wordy?: readonly number[];
  /** Each row's values, column by column. With them the reader can sort the rows, and search their names. */
  readonly values?: readonly (readonly (number | string | undefined)[])[];
}

/** As many columns of figures as fit across a phone. */
const PHONE_COLUMNS = 4;

/** Markup is already escaped, so without its tags it is safe in an attribute too. */
const withoutTags = (content: Content) => new Html(html`${content}`.markup.replace(/<[^>]*>/g, ""));

/** A table. On a phone, one that is too wide shows each row as a card, with a heading over each cell. */
export function table({ label, head, rows, total, wordy = [], values }: Table): Html {
  const cards = wordy.length > 0 || head.filter(Boolean).length > PHONE_COLUMNS;
  const align = (i: number) => wordy.includes(i) && html` class="words"`;
  const headings = head.map((cell) => cards && html` data-head="${withoutTags(cell)}"`);
  const row = (cells: readonly Content[], own?: unknown) =>
    html`<tr${own !== undefined && html` data-values="${JSON.stringify(own)}"`}>${cells.map((cell, i) => (i ? html`<td${align(i)}${headings[i]}>${cell}</td>` : html`<th scope="row">${cell}</th>`))}</tr>`;
  return html`<div class="scroll${cards && " cards"}${values && " sortable"}" role="region" aria-label="${label}" tabindex="0"><table>
<thead><tr>${head.map((cell, i) => html`<th scope="col"${align(i)}>${cell}</th>`)}</tr></thead>
<tbody>${rows.map((cells, r) => row(cells, values?.[r]))}</tbody>${total && html`<tfoot>${row(total)}</tfoot>`}</table></div>`;
}

/** A figure with a quieter one under it, such as its interval. */
export const stacked = (main: Content, aside: Content): Html => html`${main} <small>${aside}</small>`;

/** An entry of a chart's key. Shapes differ as well as colours. */
export interface KeyEntry {
  readonly shape: "dot" | "ring" | "diamond" | "line" | "dash" | "tick" | "area" | "range";
  readonly colour: string;
  readonly label: Content;
}

export function key(entries: readonly KeyEntry[]): Html {
  const item = ({ shape, colour, label }: KeyEntry) =>
    html`<li><i class="${shape}" style="color:${colour}"></i>${label}</li>`;
  return html`<ul class="key">${entries.map(item)}</ul>`;
}

export interface Panel {
  readonly name: string;
  readonly caption: Content;
  readonly chart: (width: number) => Html;
}

/** One small chart for each channel. */
export function panels(items: readonly Panel[]): Html {
  // Two or four panels fill rows of two, where rows of three would leave a hole.
  const pairs = [1, 2, 4].includes(items.length);
  const panel = ({ name, caption, chart }: Panel) =>
    html`<figure><figcaption><b><bdi>${name}</bdi></b><span>${caption}</span></figcaption>${chart(pairs ? 380 : 264)}</figure>`;
  const grid = (some: readonly Panel[]) =>
    html`<div class="panels${pairs && " pairs"}">${some.map(panel)}</div>`;
  const rest = items.slice(SHOWN);
  return html`${grid(items.slice(0, SHOWN))}${rest.length > 0 && fold(`Show ${rest.length} more`, grid(rest))}`;
}
