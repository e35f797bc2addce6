import { addPeriods } from "@mmm/core";
import * as Plot from "@observablehq/plot";
// linkedom as one file, which loads in a third of the time of its main entry.
import { parseHTML } from "linkedom/worker";
import { cumulative } from "./estimate.ts";
import { METHOD_NAMES } from "./read-out.ts";
import type { Method, Readout } from "./types.ts";

const { document } = parseHTML("<html></html>");
const SVG = "http://www.w3.org/2000/svg";
const [WIDTH, HEADING, PANEL] = [860, 60, 300];
/** Okabe and Ito's colours, which differ in every kind of colour vision. */
const COLOURS = { observed: "#222", synthetic: "#0072b2", did: "#d55e00", placebo: "#888" };
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 6 });

/** A line of text, placed from the top left of the frame. */
const words = (text: string, options: Plot.TextOptions) =>
  Plot.text([text], { frameAnchor: "top-left", ...options });

const draw = (options: Plot.PlotOptions) =>
  Plot.plot({
    document,
    width: WIDTH,
    marginLeft: 72,
    marginRight: 40,
    style: { fontSize: "12px" },
    ...options,
  });

/** A chart against time, under its title and key, `top` pixels down the page. */
function panel(top: number, title: string, key: Record<string, string>, marks: Plot.Markish[]) {
  const svg = draw({
    height: PANEL,
    marginTop: 56,
    marginBottom: 40,
    x: { type: "utc", ticks: 7 },
    y: { grid: true, nice: true, ticks: 5, label: null, tickFormat: COMPACT.format },
    marks: [
      words(title, { dy: -50, fontSize: 14, fontWeight: 600 }),
      Object.entries(key).map(([name, fill], k) => words(`━ ${name}`, { dx: 190 * k, dy: -26, fill })),
      marks,
    ],
  });
  svg.setAttribute("y", String(top));
  return svg;
}

function levels({ dates, observed, did, synthetic, start, end }: Readout) {
  const line = (y: readonly number[], stroke: string, strokeWidth: number) =>
    Plot.lineY(y, { x: dates, stroke, strokeWidth });
  const key = {
    Observed: COLOURS.observed,
    [METHOD_NAMES.synthetic]: COLOURS.synthetic,
    [METHOD_NAMES.did]: COLOURS.did,
  };
  return panel(HEADING, "KPI in the test regions, and what it would have been", key, [
    Plot.rectX([0], { x1: [start], x2: [end], fill: "#e6cf73", fillOpacity: 0.3 }),
    words("test", { x: [start], dx: 4, dy: 4 }),
    line(did.counterfactual, COLOURS.did, 1.2),
    line(synthetic.counterfactual, COLOURS.synthetic, 1.2),
    line(observed, COLOURS.observed, 2),
  ]);
}

function cumulativeLift(readout: Readout, method: Method) {
  const { counterfactual, placebos, lift } = readout[method];
  const first = readout.dates.indexOf(readout.start);
  const gaps = readout.observed.map((kpi, t) => kpi - counterfactual[t]).slice(first);
  // Each total stands on its period's last day, so that a test of one day has a length too.
  const x = [...readout.dates.slice(first).map((date) => addPeriods(date, "daily", -1)), readout.through];
  const line = (path: readonly number[], stroke: string, strokeWidth: number) =>
    Plot.lineY([0, ...path], { x, stroke, strokeWidth });
  const key = { "Test regions": COLOURS[method], "Each control, as a placebo": COLOURS.placebo };
  return panel(HEADING + PANEL, "Cumulative lift, ending in its 90% interval", key, [
    Plot.ruleY([0]),
    placebos.map(({ path }) => line(path, COLOURS.placebo, 0.5)),
    line(cumulative(gaps), COLOURS[method], 2.5),
    Plot.ruleX([readout.through], { y1: lift.low, y2: lift.high, stroke: COLOURS[method], strokeWidth: 5 }),
  ]);
}

/** A self-contained SVG: the KPI against both counterfactuals, and one method's lift among its placebos. */
export function liftChart(readout: Readout, method: Method = "synthetic"): string {
  // XML cannot hold control characters, even as entities.
  const channel = readout.channel.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  const { roas, checks } = readout[method];
  const figure = (value: number) => String(Number(value.toPrecision(3))).replace(/^-/, "−");
  const name = [...channel].length > 32 ? `${[...channel].slice(0, 31).join("")}…` : channel;
  const title = `${name}: incremental ROAS ${figure(roas.value)} (90%: ${figure(roas.low)} to ${figure(roas.high)})`;
  const failed = checks.filter(({ status }) => status === "fail").map((check) => check.title.toLowerCase());
  const subtitle = `${METHOD_NAMES[method]}, ${readout.start} to ${readout.end}.`;
  const alarm = { dy: 38, fill: "#b00020", fontWeight: 600 };
  const page = draw({
    height: HEADING + 2 * PANEL,
    style: { fontSize: "12px", background: "#fff" },
    marks: [
      words(title, { dy: 14, fontSize: 18, fontWeight: 600 }),
      failed.length > 0
        ? words(`${subtitle} Not reliable. Failed: ${failed.join("; ")}.`, alarm)
        : words(subtitle, { dy: 38 }),
    ],
  });
  page.prepend(Object.assign(document.createElementNS(SVG, "title"), { textContent: title }));
  page.append(levels(readout), cumulativeLift(readout, method));
  page.setAttribute("xmlns", SVG);
  page.setAttribute("role", "img");
  return `${page.outerHTML}\n`;
}
