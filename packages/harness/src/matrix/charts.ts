import { percent } from "@mmm/core";
import { detectionChance } from "@mmm/metamorphic";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";
import { areaOf } from "../judging/select.ts";
import { type Campaign, FRACTIONS, RUNS } from "./campaigns.ts";
import type { Matrix, Row } from "./matrix.ts";
import type { Cell } from "./measure.ts";

const { document } = parseHTML("<html></html>");
const draw = (options: Plot.PlotOptions) => Plot.plot({ document, ...options }).outerHTML;

export const withInterval = ({ value, lower, upper }: Cell["p"]) =>
  `${percent(value, 1)} (${percent(lower, 1)} to ${percent(upper, 1)})`;

/** The upper ends of the heat map's classes of p. */
export const SHADES = [0, 0.03, 0.1, 0.3, 0.7, 1];
const shadeOf = ({ p, errored }: Cell) =>
  p.value === 0 && errored > 0 ? "crash" : `p${SHADES.findIndex((top) => p.value <= top)}`;

/** The middle of each area's ids, where its name goes, and the last, where its rule does. */
function bandsOf(ids: readonly string[]) {
  const areas = [...new Set(ids.map(areaOf))].map((area) => ids.filter((id) => areaOf(id) === area));
  return { middles: areas.map((own) => own[own.length >> 1]), ends: areas.map((own) => own.at(-1)) };
}

/** Flags down, relations across. In detail it names each of them; as an overview, only their areas. */
export function heatMap(flags: readonly Row[], relations: Matrix["relations"], detailed: boolean): string {
  const [rows, columns] = [flags.map(({ id }) => id), relations.map(({ id }) => id)];
  const step = detailed ? 16 : Math.max(3, Math.min(16, Math.floor(1000 / columns.length)));
  const name = (id: string) => (detailed ? id : areaOf(id));
  const room = (ids: readonly string[]) =>
    Math.ceil(12 + 6.7 * Math.max(...ids.map((id) => name(id).length)));
  const axis = (domain: string[]) => {
    const ticks = detailed ? domain : bandsOf(domain).middles;
    return { type: "band", domain, ticks, tickFormat: name, tickSize: 0, padding: 0, label: null } as const;
  };
  const cells = flags
    .flatMap(({ id, cells, caughtBy }) => cells.map((cell) => ({ ...cell, id, caughtBy })))
    .filter(({ relation }) => columns.includes(relation));
  const named = cells.filter(({ caughtBy, relation }) => detailed && caughtBy.includes(relation));
  const title = ({ id, relation, violated, cases, p, errored }: (typeof cells)[number]) =>
    `${id} × ${relation}: ${violated} of ${cases}, p = ${withInterval(p)}${errored ? `; ${errored} errored` : ""}`;
  const at = { x: "relation", y: "id" };
  const [marginLeft, marginTop] = [room(rows), room(columns)];
  return draw({
    ariaLabel: "The failing fraction of each relation under each flag",
    width: marginLeft + step * columns.length + (marginTop >> 1),
    height: marginTop + step * rows.length + 4,
    marginLeft,
    marginTop,
    marginRight: marginTop >> 1,
    marginBottom: 4,
    x: { ...axis(columns), axis: "top", tickRotate: -60 },
    y: axis(rows),
    marks: [
      Plot.ruleX(bandsOf(columns).ends, { dx: step / 2, strokeOpacity: 0.15 }),
      Plot.ruleY(bandsOf(rows).ends, { dy: step / 2, strokeOpacity: 0.15 }),
      [...new Set(cells.map(shadeOf))].map((className) =>
        Plot.cell(
          cells.filter((cell) => shadeOf(cell) === className),
          { ...at, className, inset: 0.5, ...(detailed && { title }) },
        ),
      ),
      Plot.dot(named, { ...at, r: 2.5, className: "named" }),
    ],
  });
}

/** `1 − (1 − p)^N`, with the share of planted campaigns that met the defect, and its interval, laid over it. */
export function curves(campaigns: readonly Campaign[]): string {
  const series = FRACTIONS.map((p, i) => {
    const colour = ["#b4500f", "#1c64a8", "#17704a"][i];
    const line = Array.from({ length: Math.max(...RUNS) + 1 }, (_, runs) => detectionChance(p, runs));
    const points = (campaigns.find((campaign) => !campaign.flag && campaign.p === p)?.points ?? []).map(
      ({ runs, caught }) => ({ runs, ...caught }),
    );
    const x = [60, 32, 50][i];
    return [
      Plot.lineY(line, { stroke: colour }),
      Plot.ruleX(points, { x: "runs", y1: "lower", y2: "upper", stroke: colour }),
      Plot.dot(points, { x: "runs", y: "value", r: 5 - i, fill: colour, title: withInterval }),
      Plot.text([[x, line[x]]], {
        text: [`p = ${p.toFixed(2)}`],
        fill: colour,
        dx: 34,
        dy: i < 2 ? 12 : -10,
      }),
    ];
  });
  return draw({
    ariaLabel: "The chance of catching a defect against the number of cases",
    height: 330,
    marginBottom: 36,
    x: { label: "N, the cases in one run", ticks: [0, ...RUNS] },
    y: { label: "Chance of a catch", grid: true, ticks: 4, tickFormat: "%" },
    marks: series,
  });
}
