import { detectionChance } from "@mmm/metamorphic";
import { areaOf } from "../judging/select.ts";
import { type Campaign, FRACTIONS, RUNS } from "./campaigns.ts";
import { escaped, label, svg } from "./html.ts";
import type { Matrix, Row } from "./matrix.ts";
import type { Cell } from "./measure.ts";

const percent = (share: number) => `${Number((100 * share).toFixed(1))}%`;
export const withInterval = ({ value, lower, upper }: Cell["p"]) =>
  `${percent(value)} (${percent(lower)} to ${percent(upper)})`;

/** The upper ends of the heat map's classes of p. */
export const SHADES = [0, 0.03, 0.1, 0.3, 0.7, 1];
const shadeOf = ({ p, errored }: Cell) =>
  p.value === 0 && errored > 0 ? "crash" : `p${SHADES.findIndex((top) => p.value <= top)}`;

/** Where each area starts and ends in a list of ids. */
function bandsOf(ids: readonly string[]) {
  const areas = ids.map(areaOf);
  return [...new Set(areas)].map((area) => ({
    area,
    from: areas.indexOf(area),
    to: areas.lastIndexOf(area) + 1,
  }));
}

/** Flags down, relations across. In detail it names each of them; as an overview, only their areas. */
export function heatMap(flags: readonly Row[], relations: Matrix["relations"], detailed: boolean): string {
  const [rows, columns] = [flags.map(({ id }) => id), relations.map(({ id }) => id)];
  const step = detailed ? 16 : Math.max(4, Math.min(16, Math.floor(1000 / columns.length)));
  const room = (ids: readonly string[]) =>
    12 + 6.7 * Math.max(...ids.map((id) => (detailed ? id : areaOf(id)).length));
  const [left, top] = [Math.ceil(room(rows)), Math.ceil(room(columns) * 0.87)];
  const [right, bottom] = [left + step * columns.length, top + step * rows.length];
  const names = (ids: readonly string[]) =>
    detailed ? ids.map((area, i) => ({ area, from: i, to: i + 1 })) : bandsOf(ids);
  const cells = flags.flatMap((flag, row) =>
    flag.cells
      .filter(({ relation }) => columns.includes(relation))
      .map((cell) => {
        const [x, y] = [left + step * columns.indexOf(cell.relation), top + step * row];
        const box = `<rect class="${shadeOf(cell)}" x="${x}" y="${y}" width="${step - 1}" height="${step - 1}"`;
        if (!detailed) return `${box}/>`;
        const tip = `${flag.id} × ${cell.relation}: ${cell.violated} of ${cell.cases}, p = ${withInterval(cell.p)}${cell.errored ? `; ${cell.errored} errored` : ""}`;
        const dot = flag.caughtBy.includes(cell.relation)
          ? `<circle class="named" cx="${x + 7.5}" cy="${y + 7.5}" r="2.5"/>`
          : "";
        return `${box}><title>${escaped(tip)}</title></rect>${dot}`;
      }),
  );
  return svg(
    right + Math.ceil(top * 0.6),
    bottom + 4,
    "The failing fraction of each relation under each flag",
    [
      ...bandsOf(rows).map(({ to }) => `<path class="rule" d="M${left} ${top + step * to - 0.5}H${right}"/>`),
      ...bandsOf(columns).map(
        ({ to }) => `<path class="rule" d="M${left + step * to - 0.5} ${top}V${bottom}"/>`,
      ),
      ...names(rows).map(({ area, from, to }) =>
        label(left - 6, top + (step * (from + to)) / 2 + 3, area, 'text-anchor="end"'),
      ),
      ...names(columns).map(({ area, from, to }) =>
        label(
          0,
          0,
          area,
          `transform="translate(${left + (step * (from + to)) / 2 + 2} ${top - 5}) rotate(-60)"`,
        ),
      ),
      ...cells,
    ],
    detailed ? "" : 'class="fit"',
  );
}

/** `1 − (1 − p)^N`, with the share of planted campaigns that met the defect, and its interval, laid over it. */
export function curves(campaigns: readonly Campaign[]): string {
  const most = Math.max(...RUNS);
  const x = (runs: number) => 48 + (560 * runs) / most;
  const y = (chance: number) => Number((290 - 270 * chance).toFixed(1));
  const series = FRACTIONS.map((p, i) => {
    const line = Array.from(
      { length: most + 1 },
      (_, n) => `${x(n).toFixed(1)} ${y(detectionChance(p, n))}`,
    ).join("L");
    const points = (campaigns.find((campaign) => !campaign.flag && campaign.p === p)?.points ?? []).map(
      ({ runs, caught }) =>
        `<path d="M${x(runs)} ${y(caught.lower)}V${y(caught.upper)}"/><circle cx="${x(runs)}" cy="${y(caught.value)}" r="${5 - i}"><title>${withInterval(caught)}</title></circle>`,
    );
    const at = [60, 32, 26][i];
    const name = label(
      x(at) + (i === 2 ? -14 : 10),
      y(detectionChance(p, at)) + (i === 2 ? -4 : 14),
      `p = ${p.toFixed(2)}`,
      i === 2 ? 'text-anchor="end"' : "",
    );
    return `<g class="s${i}"><path d="M${line}"/>${points.join("")}${name}</g>`;
  });
  return svg(
    640,
    330,
    "The chance of catching a defect against the number of cases",
    [
      ...[0, 0.25, 0.5, 0.75, 1].map(
        (chance) =>
          `<path class="rule" d="M${x(0)} ${y(chance)}H${x(most)}"/>${label(42, y(chance) + 4, percent(chance), 'text-anchor="end"')}`,
      ),
      ...[0, ...RUNS].map((runs) => label(x(runs), 306, String(runs), 'text-anchor="middle"')),
      label(x(most / 2), 324, "N, the cases in one run", 'text-anchor="middle"'),
      ...series,
    ],
    'class="fit"',
  );
}
