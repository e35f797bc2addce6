import { BLUE, INK, MUTED, ORANGE } from "./charts/colours.ts";

const BASE = `
:root { --ink: ${INK}; --muted: ${MUTED}; --blue: ${BLUE}; --orange: ${ORANGE}; --line: #dde2e7; --wash: #f4f7fa;
  --serif: Charter, "Bitstream Charter", "Iowan Old Style", Georgia, serif; color-scheme: only light; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 888px; margin: 0 auto; padding: 40px 24px 56px; color: var(--ink); background: #fff;
  font: 16px/1.55 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
  overflow-wrap: break-word; -webkit-text-size-adjust: 100%; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1, h2 { font-family: var(--serif); font-weight: 600; letter-spacing: -0.01em; }
h1 { margin: 30px 0 26px; font-size: 38px; line-height: 1.16; text-wrap: balance; }
h2 { margin: 0 0 8px; font-size: 27px; line-height: 1.2; }
h3 { margin: 30px 0 8px; font-size: 16px; }
p { margin: 0 0 12px; }
a, summary { color: var(--blue); text-underline-offset: 3px; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; }
code { font-size: 0.92em; }
small { color: var(--muted); font-size: 13px; font-weight: 400; }
section { margin-top: 60px; scroll-margin-top: 20px; }
section > header p { max-width: 46em; margin-bottom: 20px; }
section > header .scope { margin: -2px 0 10px; color: var(--muted); font-size: 14px; }
details { margin-top: 14px; }
summary { width: fit-content; padding: 4px 0; font-size: 14px; cursor: pointer; }
nav ul, .key { display: flex; flex-wrap: wrap; gap: 4px 18px; margin: 0; padding: 0; list-style: none; font-size: 13px; }
nav { margin-top: 10px; padding-top: 16px; border-top: 1px solid var(--line); }
nav ul { column-gap: 14px; }
nav a { display: block; padding: 2px 0; text-decoration: none; }
nav a:hover { text-decoration: underline; }
footer { margin-top: 60px; padding-top: 16px; border-top: 1px solid var(--line); }
footer, .notes { color: var(--muted); font-size: 14px; }
.notes { margin: 16px 0 0; padding-left: 18px; }
.notes li { margin-top: 4px; }
`;

const OPENING = `
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 24px; padding-bottom: 12px;
  border-bottom: 2px solid var(--ink); font-size: 14px; }
.masthead b { min-width: 0; }
.masthead span { color: var(--muted); }
.alert { margin-bottom: 24px; padding: 14px 18px; border: 2px solid var(--orange); border-radius: 6px; background: #fdf4ec; }
.brief { margin: 0; }
.brief div { display: grid; grid-template-columns: 180px minmax(0, 1fr); gap: 2px 20px; padding: 13px 0;
  border-top: 1px solid var(--line); }
.brief dt { color: var(--muted); font-size: 15px; font-weight: 600; line-height: 25px; }
.brief dd { margin: 0; }
.brief dd p { margin: 0; }
.brief dd p + p { margin-top: 6px; }
.verdict { width: fit-content; margin: 28px 0 0; padding: 3px 14px; border: 2px solid; border-radius: 20px; }
.verdict + h1 { margin-top: 14px; }
`;

const TABLES = `
.scroll { overflow-x: auto; background: linear-gradient(to left, #fff 12px, #fff0) right / 36px 100% no-repeat local,
  linear-gradient(to left, #0002, #0000) right / 10px 100% no-repeat scroll; }
table { width: 100%; border-collapse: collapse; font-size: 14px; line-height: 1.35; font-variant-numeric: tabular-nums; }
th, td { padding: 9px 0 9px 16px; border-bottom: 1px solid var(--line); text-align: right; vertical-align: baseline; }
td, td small { white-space: nowrap; }
td small, th small { display: block; font-size: 12px; }
th small bdi { display: inline; }
#studies tbody th { min-width: 130px; }
th:first-child { padding-left: 0; text-align: left; }
th bdi { display: inline-block; max-width: 220px; vertical-align: top; }
thead th { border-color: var(--ink); color: var(--muted); font-size: 13px; font-weight: 600; vertical-align: bottom; }
tbody th, tfoot { font-weight: 600; }
tfoot tr > * { border-top: 2px solid var(--line); border-bottom: 0; }
.words { min-width: 150px; padding-left: 24px; text-align: left; white-space: normal; }
.words small { white-space: normal; }
.up { color: var(--blue); }
.down { color: var(--orange); }
.move { position: relative; display: block; width: 250px; height: 12px; margin-left: auto; }
.move::after { content: ""; position: absolute; inset: -4px auto -4px 50%; border-left: 1px solid var(--muted); }
.move i { position: absolute; height: 100%; background: currentColor; }
.move.up i { left: 50%; }
.move.down i { right: 50%; }
.checks { margin: 0; padding: 0; list-style: none; }
.checks > li { display: grid; grid-template-columns: 112px minmax(0, 1fr); gap: 2px 16px; padding: 14px 0;
  border-top: 1px solid var(--line); font-size: 15px; }
.checks h3, .checks p { margin: 0 0 4px; font-size: inherit; }
.status { color: var(--orange); font-size: 14px; font-weight: 600; }
.status.pass { color: var(--blue); }
.status.plain { color: var(--muted); }
.caveat { margin: 24px 0 0; padding: 14px 18px; border-radius: 6px; background: var(--wash); }
.sortable { max-height: 620px; overflow-y: auto; }
.sortable thead { position: sticky; top: 0; background: #fff; }
th button { margin: 0; padding: 0; border: 0; background: none; font: inherit; text-align: inherit; }
th[aria-sort] button { text-decoration: underline; }
th[aria-sort="ascending"] button::before { content: "▲ "; }
th[aria-sort="descending"] button::before { content: "▼ "; }
input[type="search"] { width: 220px; margin: 16px 0 4px; padding: 7px 10px; border: 1px solid var(--muted); border-radius: 6px; font: inherit; }
`;

const CHARTS = `
svg { display: block; width: 100%; height: auto; overflow: visible; fill: currentColor; font-size: 12px;
  text-anchor: middle; font-variant-numeric: tabular-nums; direction: ltr; }
svg.small { font-size: 11px; }
svg.narrow { display: none; max-width: 460px; }
figure { margin: 0; }
figcaption b { display: block; font-size: 15px; }
figcaption span { display: block; margin-bottom: 4px; color: var(--muted); font-size: 13px; line-height: 1.4; }
.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr)); gap: 24px; margin-top: 16px; }
.panels figure { display: flex; flex-direction: column; justify-content: space-between; max-width: 400px; }
.pairs { grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); column-gap: 56px; }
svg + .scroll { margin-top: 20px; }
.key { margin-bottom: 6px; color: var(--muted); font-size: 13px; }
.key li { min-width: 0; }
.key i { display: inline-block; width: 10px; height: 10px; margin-right: 7px; background: currentColor; }
.key .dot, .key .ring { border-radius: 50%; }
.key .ring { border: 2px solid; background: none; }
.key .diamond { transform: rotate(45deg) scale(0.85); }
.key .line, .key .dash { width: 18px; height: 4px; border-top: 2px solid; background: none; vertical-align: 1px; }
.key .tick { width: 2px; height: 13px; vertical-align: -2px; }
.key .range { width: 22px; height: 3px; opacity: 0.5; vertical-align: 3px; }
.key .dash { border-top-style: dashed; }
`;

const SLIDERS = `
.planner { padding: 4px 24px 20px; border-radius: 8px; background: var(--wash); }
.tiles { position: sticky; top: 0; z-index: 1; display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 20px;
  padding: 16px 0; border-bottom: 1px solid var(--line); background: var(--wash); }
.tiles span, .tiles small { display: block; color: var(--muted); font-size: 13px; line-height: 1.35; }
.tiles b { display: block; font-size: 28px; font-weight: 600; line-height: 1.3; font-variant-numeric: tabular-nums; }
.slider { display: grid; grid-template-columns: 150px minmax(0, 1fr) 200px; gap: 0 20px; align-items: center; min-height: 40px; font-size: 15px; }
.slider label { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.slider input { width: 100%; height: 28px; margin: 0; accent-color: var(--blue); cursor: pointer; scroll-margin-top: 140px; }
.slider > span { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.slider.budget { margin-bottom: 8px; padding: 12px 0; border-bottom: 1px solid var(--line); font-weight: 600; }
.planner p { min-height: 3.1em; margin: 12px 0; font-size: 14px; white-space: pre-line; }
button { margin: 4px 6px 0 0; padding: 9px 14px; border: 1px solid var(--blue); border-radius: 6px; background: #fff; color: var(--blue);
  font: inherit; font-size: 14px; cursor: pointer; }
button:disabled { opacity: 0.45; cursor: default; }
`;

const PHONE = `
@media screen and (max-width: 680px) {
  body { padding: 20px 16px 40px; }
  h1 { margin: 20px 0; font-size: 28px; }
  h2 { font-size: 23px; }
  section { margin-top: 44px; }
  svg.wide, .move { display: none; }
  svg.narrow { display: block; }
  .brief div, .checks > li { grid-template-columns: minmax(0, 1fr); }
  th, td { padding-left: 10px; }
  th bdi { max-width: 110px; }
  .panels:not(.pairs) svg { max-width: 300px; }
  .cards table, .cards thead, .cards tbody, .cards tfoot { display: block; }
  .cards tr { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 8px 10px; padding: 12px 0; border-top: 1px solid var(--line); }
  .cards tr > * { min-width: 0; padding: 0; border: 0; text-align: left; white-space: normal; }
  .cards td small { white-space: normal; }
  .cards tr > th[scope="row"], .cards td.words { grid-column: 1 / -1; }
  .cards th bdi { max-width: 100%; }
  .cards td::before { content: attr(data-head); display: block; color: var(--muted); font-size: 12px; font-weight: 400; }
  .cards td:empty, .cards thead:not(:has(button)) { display: none; }
  .cards thead tr { display: flex; flex-wrap: wrap; gap: 6px 14px; }
  .cards thead tr::before { content: "Sort by"; color: var(--muted); font-size: 13px; }
  .cards thead small { display: none; }
  #plan td:empty, #plan thead th:empty, #plan td:has(.move) { padding: 0; }
  .planner { margin: 0 -16px; padding: 0 16px 16px; border-radius: 0; }
  .tiles { gap: 10px; padding: 10px 0; }
  .tiles b { font-size: 21px; }
  .tiles span, .tiles small { font-size: 12px; }
  .slider { grid-template-columns: minmax(0, 1fr) auto; padding-top: 6px; }
  .slider input { grid-area: 2 / 1 / 3 / 3; }
}
`;

const PRINT = `
@page { margin: 16mm 14mm; }
@media print {
  body { width: 840px; max-width: none; padding: 0; zoom: 0.8; }
  nav, summary, input, #sliders { display: none; }
  section { margin-top: 40px; }
  #audit { break-before: page; }
  h3, section > header, .key { break-after: avoid; }
  section > header, figure, svg, tr, .checks > li, .notes li, footer { break-inside: avoid; }
  tfoot { display: table-row-group; }
  a { color: inherit; text-decoration: none; }
  .scroll { max-height: none; overflow: visible; background: none; }
}
`;

export const STYLE = [BASE, OPENING, TABLES, CHARTS, SLIDERS, PHONE, PRINT].join("");
