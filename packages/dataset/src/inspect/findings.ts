import { hasPart, type ModelSpec, type Panel, periodsPerYear, plural } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { totalColumns } from "../totals/sums.ts";
import { quote } from "../wording.ts";
import type { Finding } from "./finding.ts";
import { findOddPeriods } from "./odd-periods.ts";
import { findControlsInKpi } from "./outcome-parts.ts";
import { findOverlaps } from "./overlap.ts";
import { mainParameters } from "./parameters.ts";
import { findGaps, findOutliers, findWeakChannels } from "./series.ts";

const ROWS_PER_PARAMETER = 4;
/** Regions that differ more than this in size cannot share one saturation point and one noise level. */
const UNEQUAL_REGIONS = 3;

export const kpiTotal = ({ kpi, kpiValue }: Panel): number =>
  sum(kpi.map((value, row) => value * kpiValue[row]));

function* sizeFindings(panel: Panel, spec: ModelSpec): Generator<Finding> {
  const [rows, periods, parameters] = [panel.kpi.length, panel.dates.length, mainParameters(panel, spec)];
  if (rows < ROWS_PER_PARAMETER * parameters) {
    const message = `There are few periods for the model: ${plural(rows, "row")} for ${parameters} main parameters, where ${ROWS_PER_PARAMETER} rows each is a minimum. Expect wide intervals; add history or regions, or merge channels.`;
    yield { kind: "few-periods", names: [], message };
  }
  if (spec.seasonality > 0 && periods < periodsPerYear(panel)) {
    const message =
      "The data covers less than a year, so yearly seasons cannot be told from the trend. Add history, or set `seasonality: 0`.";
    yield { kind: "few-periods", names: [], message };
  }
  const sizes = panel.geos.map((_, g) =>
    sum(panel.kpi.subarray(g * periods, (g + 1) * periods).map(Math.abs)),
  );
  // With persistent errors, the model measures each region's size for itself.
  if (
    !hasPart(spec, "persistence") &&
    panel.population.every((value) => value === 1) &&
    Math.max(...sizes) > UNEQUAL_REGIONS * Math.min(...sizes)
  ) {
    const message =
      "The regions differ widely in size, and the model takes them as equal. Set `population` to a column of their sizes.";
    yield { kind: "no-population", names: [], message };
  }
}

function costlyChannels(panel: Panel, spec: ModelSpec): Finding[] {
  const total = kpiTotal(panel);
  // A net KPI can add up to anything.
  if (panel.kpi.some((value) => value < 0)) return [];
  return panel.channels
    .filter(({ spend }) => spec.kpiUnit !== "count" && sum(spend) > total)
    .map(({ name }) => ({
      kind: "spend-exceeds-kpi",
      names: [name],
      message: `Channel ${quote(name)} cost more than the whole KPI is worth. Check that its \`spend\` is money, not impressions; if the KPI is a count, set \`kpiValue\` or \`kpiUnit: count\`.`,
    }));
}

function totalChannels({ channels, kpi }: Panel): Finding[] {
  return totalColumns(
    kpi.length,
    new Map(channels.map(({ name, spend }) => [name, (row) => spend[row]])),
  ).map((name) => ({
    kind: "channel-is-total",
    names: [name],
    message: `The spend of ${quote(name)} is the sum of other channels', so that money counts twice. Take it out of the config, or take them out.`,
  }));
}

/** What will hurt the fit. `constant` names the controls that were left out for never varying. */
export function findWeaknesses(panel: Panel, spec: ModelSpec, constant: readonly string[]): Finding[] {
  return [
    ...sizeFindings(panel, spec),
    ...costlyChannels(panel, spec),
    ...totalChannels(panel),
    ...constant.map(
      (name): Finding => ({
        kind: "constant-control",
        names: [name],
        message: `Control ${quote(name)} is constant, so it explains nothing and is left out.`,
      }),
    ),
    ...findOverlaps(panel, spec),
    ...findControlsInKpi(panel),
    ...findOddPeriods(panel),
    ...findWeakChannels(panel),
    ...findGaps(panel),
    ...findOutliers(panel),
  ];
}
