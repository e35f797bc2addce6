import type { Panel } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Config } from "../config/schema.ts";
import { quote } from "../wording.ts";
import type { Finding } from "./finding.ts";

/** Regions that differ more than this in size would hardly be given the same money in every period. */
const UNEQUAL = { population: 1.1, kpi: 1.25 };

/** The channels whose spend looks like one national figure, repeated in each region. */
export function findRepeatedSpend(
  { dates, geos, channels, population, kpi }: Panel,
  config: Config,
): Finding[] {
  const periods = dates.length;
  const [size, limit] =
    config.population === undefined ? [kpi, UNEQUAL.kpi] : [population, UNEQUAL.population];
  const sizes = geos.map((_, g) => sum(size.subarray(g * periods, (g + 1) * periods).map(Math.abs)));
  if (Math.max(...sizes) <= limit * Math.min(...sizes)) return [];
  return channels
    .filter(
      ({ name, spend }) =>
        config.channels[name].national === undefined &&
        spend.every((value, row) => value === spend[row % periods]),
    )
    .map(({ name }) => ({
      kind: "repeated-spend",
      names: [name],
      message:
        `Channel ${quote(name)} has identical spend in ${geos.length} regions of unequal size. Is that the whole market's spend, now counted ${geos.length} times? ` +
        "If so, give the channel `national: true`, to split it by population. If each region had that much, give it `national: false`.",
    }));
}
