import { type OrganicChannel, type Panel, plural } from "@mmm/core";
import { pow } from "@mmm/numerics";
import { inWords, quote } from "../wording.ts";
import type { Finding } from "./finding.ts";

/** Below this coefficient of variation, a channel is hard to tell from the baseline. */
const LITTLE_VARIATION = 0.1;
const FEW_ACTIVE = 5;
/** A slipped decimal mark or a doubled export passes both; an ordinary peak season seldom does. */
const OUTLIER = { spreads: 3, times: 3, mostTimes: 20 };

const regionOf = ({ dates }: Panel, values: Float64Array, g: number) =>
  values.subarray(g * dates.length, (g + 1) * dates.length);

function when({ dates, geos }: Panel, row: number): string {
  return (
    dates[row % dates.length] + (geos.length > 1 ? ` in ${quote(geos[Math.floor(row / dates.length)])}` : "")
  );
}

function rowsWhere(panel: Panel, test: (row: number) => boolean): number[] {
  const rows: number[] = [];
  for (let row = 0; row < panel.kpi.length; row++) if (test(row)) rows.push(row);
  return rows;
}

const listRows = (panel: Panel, rows: readonly number[]) =>
  inWords(
    rows.map((row, i) => (i < 3 ? when(panel, row) : "")),
    3,
  );

/**
 * Spend is skewed, and a small flight is no mistake, so only its top is fenced. In log-normal spend the middle 80%
 * spans 2.56 sd, and 1.5 such spans above it lie 5.1 sd from the median.
 */
function fencesOf(sorted: Float64Array, isMedia: boolean): [least: number, most: number] {
  const [low, high] = [0.1, 0.9].map((p) => sorted[Math.round(p * (sorted.length - 1))]);
  if (sorted.length < 10) return [-Infinity, Infinity];
  if (isMedia) return [0, high * Math.min(Math.max(OUTLIER.times, pow(high / low, 1.5)), OUTLIER.mostTimes)];
  const reach = OUTLIER.spreads * (high - low);
  const least = low > 0 ? low / OUTLIER.times : low * OUTLIER.times;
  return [Math.min(low - reach, least), Math.max(high + reach, high * OUTLIER.times)];
}

/** Rows far outside the middle 80% of their region's values, zeros apart. */
function outlyingRows(panel: Panel, values: Float64Array, isMedia: boolean): number[] {
  const rows: number[] = [];
  const periods = panel.dates.length;
  const buffer = new Float64Array(periods);
  for (let start = 0; start < values.length; start += periods) {
    let count = 0;
    for (let row = start; row < start + periods; row++) if (values[row] !== 0) buffer[count++] = values[row];
    const [least, most] = fencesOf(buffer.subarray(0, count).sort(), isMedia);
    for (let row = start; row < start + periods; row++) {
      if (values[row] !== 0 && (values[row] < least || values[row] > most)) rows.push(row);
    }
  }
  return rows;
}

export function findOutliers(panel: Panel): Finding[] {
  const found = (subject: string, names: string[], rows: readonly number[]): Finding[] => {
    const message = `${subject} has ${plural(rows.length, "outlier")}, on ${listRows(panel, rows)}. Check for a slip of units; a real event may need a control.`;
    return rows.length > 0 ? [{ kind: "outlier", names, message }] : [];
  };
  const media = ({ name, exposure, spend }: OrganicChannel & { spend?: Float64Array }) => {
    const costly = new Set(spend ? outlyingRows(panel, spend, true) : []);
    const others =
      exposure === spend ? [] : outlyingRows(panel, exposure, true).filter((row) => !costly.has(row));
    return [
      ...found(`The spend of ${quote(name)}`, [name], [...costly]),
      ...found(`The exposure of ${quote(name)}`, [name], others),
    ];
  };
  return [
    ...found("The KPI", [], outlyingRows(panel, panel.kpi, false)),
    ...[...panel.channels, ...panel.organic].flatMap(media),
    ...panel.controls.flatMap(({ name, values }) =>
      found(`Control ${quote(name)}`, [name], outlyingRows(panel, values, false)),
    ),
  ];
}

/** Zeros that are more likely to be missing data than the truth. */
export function findGaps(panel: Panel): Finding[] {
  const findings: Finding[] = [];
  const zeros = rowsWhere(panel, (row) => panel.kpi[row] === 0);
  if (zeros.length > 0 && zeros.length < 0.1 * panel.kpi.length) {
    findings.push({
      kind: "gap",
      names: [],
      message: `The KPI is 0 on ${listRows(panel, zeros)}. If that is a gap in the data, fill it in.`,
    });
  }
  const dark = rowsWhere(panel, (row) => panel.channels.every(({ spend }) => spend[row] === 0));
  const periods = panel.dates.length;
  const isDark = new Set(dark);
  const edge = [0, periods - 1].filter((t) => panel.geos.every((_, g) => isDark.has(g * periods + t)));
  if (panel.channels.length > 2 && edge.length > 0) {
    const message = `No channel has any spend on ${inWords(edge.map((t) => panel.dates[t]))}. If the spend data has a gap there, set \`start\` or \`end\`.`;
    findings.push({ kind: "gap", names: [], message });
  }
  for (const { name, spend, exposure } of panel.channels) {
    const rows = rowsWhere(panel, (row) => spend[row] > 0 && exposure[row] === 0);
    const message = `Channel ${quote(name)} has spend but no exposure on ${listRows(panel, rows)}, so that money counts as wasted. Check the exposure.`;
    if (rows.length > 0) findings.push({ kind: "spend-without-exposure", names: [name], message });
  }
  return findings;
}

/** The standard deviation within regions, per head, as a share of the mean. */
export function variation(panel: Panel, exposure: Float64Array): number {
  const perHead = exposure.map((value, row) => value / panel.population[row]);
  let [total, squares] = [0, 0];
  panel.geos.forEach((_, g) => {
    const values = regionOf(panel, perHead, g);
    const sum = values.reduce((a, b) => a + b);
    total += sum;
    for (const value of values) squares += (value - sum / values.length) ** 2;
  });
  return Math.sqrt(squares * perHead.length) / total;
}

/** How many periods have exposure in some region. */
export function activePeriods({ dates, geos }: Panel, exposure: Float64Array): number {
  return dates.filter((_, t) => geos.some((_, g) => exposure[g * dates.length + t] > 0)).length;
}

export function findWeakChannels(panel: Panel): Finding[] {
  return [...panel.channels, ...panel.organic].flatMap(({ name, exposure }): Finding[] => {
    const [active, spread] = [activePeriods(panel, exposure), variation(panel, exposure)];
    const outcome = "so its result will be mostly the prior";
    if (active < FEW_ACTIVE) {
      const message = `Channel ${quote(name)} is active in only ${plural(active, "period")}, ${outcome}. Merge it with a similar one.`;
      return [{ kind: "rarely-active", names: [name], message }];
    }
    const message = `Channel ${quote(name)} varies by only ${(100 * spread).toFixed(0)}% of its mean, ${outcome}. Vary its spend, or run an experiment.`;
    return spread < LITTLE_VARIATION ? [{ kind: "little-variation", names: [name], message }] : [];
  });
}
