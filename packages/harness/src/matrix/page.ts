/// <reference path="./browser.d.ts" />
import { areaOf } from "../judging/select.ts";
import { RUNS } from "./campaigns.ts";
import { curves, heatMap, SHADES, withInterval } from "./charts.ts";
import { exhibitList, exhibitSection } from "./exhibit-section.ts";
import { code, escaped, table } from "./html.ts";
import type { Matrix, Row } from "./matrix.ts";
import { chanceText } from "./measure.ts";
import script from "./search.browser";
import { catchersOf, findings } from "./summary.ts";

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 1160px; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem } p, li { max-width: 48rem } code { font-size: 13px } small { color: #566070 }
.wide { overflow-x: auto } .bad { color: #b3261e; font-weight: 600 }
table { border-collapse: collapse; font-size: 13px } td, th { text-align: left; vertical-align: top; padding: .35rem .9rem .35rem 0; border-top: 1px solid #dde1e7 }
input { width: min(24rem, 100%); box-sizing: border-box; padding: .4rem .6rem; font: inherit } output { display: block }
[hidden], .searching .overview, .searching .map { display: none !important } .wide > svg { max-width: none !important }
@media (max-width: 680px) { .area tr, .area td { display: block } .area tr:has(th) { display: none } .area td + td { border: 0; padding-top: 0 } .area .line { white-space: normal } code { overflow-wrap: anywhere }
  .area td:nth-child(3)::before { content: "Chance: " } .area td:nth-child(4)::before { content: "Example tests: " } }
.line { white-space: nowrap } summary { cursor: pointer }
svg { fill: #3a4452 } text { font: 11px ui-monospace, monospace } .named { fill: #fff; stroke: #1c2430; pointer-events: none }
.key { display: inline-block; margin-right: 1rem; font-size: 13px } .key svg { vertical-align: -2px }
.p0 { fill: #e4e7ec } .p1 { fill: #b5d4ee } .p2 { fill: #7fb4de } .p3 { fill: #4590c9 } .p4 { fill: #1c64a8 } .p5 { fill: #0a3268 } .crash { fill: #f0b866 }
pre { font-size: 13px; background: #f4f6f8; padding: .75rem; overflow-x: auto } .wide + .wide, pre + .wide { margin-top: 1rem }
.state { fill: #eaf2fa; stroke: #1c64a8 } .move { fill: none; stroke: #566070 } .tip { fill: #566070 } .halo { paint-order: stroke; stroke: #fff; stroke-width: 4px }`;

const key = (shade: string, text: string) =>
  `<span class="key"><svg width="13" height="13" aria-hidden="true"><rect class="${shade}" width="13" height="13"/></svg> ${text}</span>`;

const LEGEND = [
  key("p0", "never violated"),
  ...SHADES.slice(1).map((top, i) => key(`p${i + 1}`, `p ≤ ${100 * top}%`)),
  key("crash", "only crashed, which is no catch"),
].join("");

function flagRow(flag: Row): string[] {
  const catchers = catchersOf(flag).map(
    ({ relation, violated, cases, p }) =>
      `<span class="line">${code(relation)} ${violated}/${cases}: ${withInterval(p)}</span>`,
  );
  const count = catchersOf(flag).filter(({ relation }) => flag.caughtBy.includes(relation)).length;
  const others = catchers.slice(count);
  const { examples } = flag;
  return [
    `${code(flag.id)}<br>${escaped(flag.mistake)}<br><small>${escaped(flag.harm)}</small>`,
    catchers.slice(0, count).join("<br>") +
      (others.length > 0
        ? `<details><summary>${others.length} more</summary>${others.join("<br>")}</details>`
        : ""),
    [
      chanceText(flag.chance),
      ...flag.problems.map((problem) => `<span class="bad">${escaped(problem)}</span>`),
    ].join("<br>"),
    examples
      ? examples.caughtBy
        ? `<span title="${escaped(examples.caughtBy)}">catch it</span>`
        : '<b class="line">miss it</b>'
      : "not run",
  ];
}

function areaSection(area: string, { flags, relations }: Matrix): string {
  const own = flags.filter(({ id }) => areaOf(id) === area);
  const isShown = (id: string) =>
    own.some((flag) =>
      (areaOf(id) === area ? flag.cells : catchersOf(flag)).some(({ relation }) => relation === id),
    );
  const columns = relations.filter(({ id }) => isShown(id));
  return `<section class="area"><h3>${escaped(area)}</h3>${columns.length > 0 ? `<div class="wide map">${heatMap(own, columns, true)}</div>` : ""}
${table(["Flag", "Violated relations: cases, and p with its 95% interval", "Chance", "Example tests"], own.map(flagRow))}</section>`;
}

function campaignTable({ campaigns }: Matrix): string {
  const rows = campaigns.map(({ flag, relation, p, repeats, points }) => [
    flag && relation ? `${code(flag)}<br>by ${code(relation)}` : "Planted",
    p.toFixed(3),
    String(repeats),
    ...points.map(
      ({ caught, predicted }) =>
        `${withInterval(caught)}<br><small>predicted ${chanceText(predicted)}</small>`,
    ),
  ]);
  return table(["Defect", "p", "Runs", ...RUNS.map((runs) => `Caught at N = ${runs}`)], rows);
}

/** The matrix as one page, which needs no network. Only its search needs a script. */
export function matrixPage(matrix: Matrix): string {
  const { flags, relations, neverCaught, examples, exhibits = [] } = matrix;
  const rank = (id: string) => relations.findIndex((relation) => areaOf(relation.id) === areaOf(id));
  const ordered = flags.toSorted((a, b) => rank(a.id) - rank(b.id));
  const list = (ids: readonly string[]) => `<p>${ids.map(code).join(", ") || "None."}</p>`;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>What the relations catch</title><style>${STYLE}</style></head><body>
<h1>What the relations catch</h1>
<p>A flag switches on one plausible mistake. Its failing fraction <i>p</i> is the share of a relation's generated cases that it violates. Seed ${matrix.seed}.</p>
<p id="search" hidden><label>Find a flag or a relation<br><input type="search" placeholder="An id, or words of a mistake"></label><output></output></p>
<div class="overview"><ul>${findings(matrix)
    .map((finding) => `<li>${escaped(finding)}</li>`)
    .join("")}</ul>
${exhibitList(exhibits)}
<h2>Every flag against every relation</h2>
<p>Flags run down and relations across. A pair is blank where the relation does not run the code that the flag edits${matrix.nearRefits ? ", or refits in another area" : ""}.</p>
<div>${LEGEND}</div><div class="wide">${heatMap(ordered, relations, false)}</div>
<h2>How many cases are enough</h2>
<p>A run of <i>N</i> independent cases meets a defect with the chance 1 − (1 − <i>p</i>)<sup><i>N</i></sup>. The lines are that formula. The dots, with 95% intervals, are the share of real runs that met a planted defect of known <i>p</i>. The table adds real flags.</p>
<div class="wide">${curves(matrix.campaigns)}</div>${campaignTable(matrix)}
${examples ? `<h2>Flags that the example tests alone miss</h2>${list(examples.missed)}` : ""}
${examples?.leftOut.length ? `<p><small>${examples.leftOut.length} example tests do not pass inside a worker thread and were left out. matrix.json names them.</small></p>` : ""}
<h2>Relations that caught nothing</h2>
<p>No flag yet makes the mistake that these guard against, or too few cases were run to meet it.</p><div id="never-caught">${list(neverCaught)}</div>
${exhibits.map(exhibitSection).join("\n")}
<h2>Flag by flag</h2>
<p>A dot marks a relation that the flag names. The chance is that of a default run of those relations, from the lower ends of their intervals. A relation of another area is shown only if it was violated.</p>
<div>${LEGEND}</div></div>
${[...new Set(ordered.map(({ id }) => areaOf(id)))].map((area) => areaSection(area, matrix)).join("\n")}
<script>${script}</script></body></html>
`;
}
