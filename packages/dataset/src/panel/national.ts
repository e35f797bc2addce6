import { isoDate } from "@mmm/core";
import { quote } from "../wording.ts";
import type { Binding } from "./bind.ts";
import type { Context } from "./context.ts";

/** Whether a channel's figures in regional data are the whole market's: its config says so, or its file has no regions. */
export function isNational({ source, national }: Binding, { frame, layouts }: Context): boolean {
  return frame !== undefined && frame.geos.length > 1 && (national ?? layouts.get(source)?.regionCount === 1);
}

/**
 * The whole market's amount of each period, which every region repeats or one of them holds, shared out by
 * population. A period in which the regions give different amounts is NaN.
 */
export function splitByPopulation(
  values: Float64Array,
  periods: number,
  populationAt: (g: number, t: number) => number,
): Float64Array {
  const regions = Array.from({ length: values.length / periods }, (_, g) => g);
  const split = new Float64Array(values.length);
  for (let t = 0; t < periods; t++) {
    const [amount = 0, other] = new Set(
      regions.map((g) => values[g * periods + t]).filter((value) => value !== 0),
    );
    const people = regions.reduce((total, g) => total + populationAt(g, t), 0);
    for (const g of regions)
      split[g * periods + t] = other === undefined ? (amount * populationAt(g, t)) / people : Number.NaN;
  }
  return split;
}

/** A channel's spend or exposure in each region. */
export function byRegion(
  values: Float64Array,
  binding: Binding,
  channel: string,
  population: Float64Array,
  context: Context,
): Float64Array {
  const { frame, config, log } = context;
  if (!frame || !isNational(binding, context)) return values;
  const { source } = binding.source.table;
  const why = binding.national
    ? `channel ${quote(channel)} is \`national\``
    : `it has no column ${quote(config.geo ?? "")}, so channel ${quote(channel)} is national`;
  if (config.population === undefined)
    log.problems.add(
      `${source}: ${why}, and must be split among the regions. Set \`population\` to a column of their sizes.`,
    );
  else if (!binding.national)
    log.notes.add(`${source}: ${why}, and is split among the regions by population.`);

  const split = splitByPopulation(values, frame.length, (g, t) => population[g * frame.length + t] || 1);
  const clash = split.findIndex(Number.isNaN);
  if (clash >= 0) {
    log.problems.add(
      `${source}, column ${quote(binding.column.name)}: ${why}, but its regions differ on ${isoDate(frame.periods.start(frame.first + clash))}. ` +
        "Give each the whole market's figure, or remove `national`.",
    );
  }
  return split;
}
