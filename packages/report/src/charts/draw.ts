import { type PlotOptions, plot } from "@observablehq/plot";
// linkedom as one file, which loads in a third of the time of its main entry.
import { parseHTML } from "linkedom/worker";
import { escapeText, Html, html } from "../html.ts";

const { document } = parseHTML("<!doctype html><html><body></body></html>");

const TEXT_NODE = 3;
const GEOMETRY = /^(d|transform|width|height|r|c?[xy][12]?)$/;

/** The style sheet and the root's one label replace these. */
const DROPPED = /^(class|aria-label|aria-hidden|font-family|font-variant)$/;

/** A tenth of a pixel is finer than a screen or a printer shows, and takes half the bytes. */
const toTenths = (geometry: string) =>
  geometry.replace(/\d+\.\d{2,}(?:e-\d+)?/g, (number) => String(Math.round(10 * Number(number)) / 10));

function attributesOf(element: Element): string {
  let markup = "";
  for (const { name, value } of Array.from(element.attributes)) {
    if (DROPPED.test(name)) continue;
    markup += ` ${name}="${GEOMETRY.test(name) ? toTenths(value) : escapeText(value)}"`;
  }
  return markup;
}

/** Written out here, so that a chart's text is escaped by the same rule as the rest of the page. */
function childrenOf(parent: Element): string {
  let markup = "";
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const element = node as Element;
    if (node.nodeType === TEXT_NODE) markup += escapeText(node.textContent ?? "");
    else if (element.localName !== "style") {
      markup += `<${element.localName}${attributesOf(element)}>${childrenOf(element)}</${element.localName}>`;
    }
  }
  return markup;
}

/** A plot as SVG that scales with its box. `label` says what it shows to those who cannot see it. */
export function draw(label: string, options: PlotOptions, className = "small"): Html {
  const svg = plot({ ...options, document });
  const box = svg.getAttribute("viewBox") ?? "";
  return html`<svg class="${className}" role="img" aria-label="${label}" viewBox="${box}">${new Html(childrenOf(svg))}</svg>`;
}

/** The size of a chart that spans the page. */
export interface Frame {
  readonly width: number;
  readonly narrow: boolean;
}

/** A chart drawn twice, for a page and for a phone: text that is scaled down to fit cannot be read. */
export function drawWide(label: string, options: (frame: Frame) => PlotOptions): Html {
  const at = (frame: Frame) =>
    draw(label, { width: frame.width, ...options(frame) }, frame.narrow ? "narrow" : "wide");
  return html`${at({ width: 840, narrow: false })}${at({ width: 360, narrow: true })}`;
}
