import { type History, PERIODS_PER_YEAR } from "@mmm/core";
import { createLog } from "../problems.ts";
import { isBlank } from "../values/number.ts";
import { ONE_CURRENCY } from "../values/numbers.ts";
import { distinctDays } from "../values/spacing.ts";
import type { Binding } from "./bind.ts";
import { numbersOf } from "./cells.ts";
import { type Context, rowsOf } from "./context.ts";
import type { Frame } from "./frame.ts";
import { type Layout, layOut } from "./layout.ts";
import { isNational, splitByPopulation } from "./national.ts";
import { gatherMedia } from "./series.ts";

/** The longest carry-over that a config may ask for. */
const MOST_PERIODS = 366;

export interface Medium {
  readonly name: string;
  readonly binding: Binding;
  /** As the panel has it. */
  readonly exposure: Float64Array;
}

/** Whether each place of a layout holds an amount that can be trusted. */
function readablePlaces(binding: Binding, layout: Layout, cells: Float64Array, context: Context): Uint8Array {
  const { config, bindings } = context;
  const { place, order, stepCount, regionCount } = layout;
  const isLenient = config.emptySpend === "zero";
  const readable = new Uint8Array(regionCount * stepCount);
  for (const row of order) readable[place[row]] = 1;
  // As in the panel, a file of spend alone may then skip its dates with none, but only once it has begun.
  if (isLenient && binding.source !== bindings.kpi?.source) {
    const begun = order.reduce((least, row) => Math.min(least, place[row] % stepCount), stepCount);
    for (let g = 0; g < regionCount; g++) readable.fill(1, g * stepCount + begun, (g + 1) * stepCount);
  }
  const labels = bindings.labels.get(binding.source)?.keys;
  const seen = new Set<string>();
  for (const row of rowsOf(binding, context)) {
    const key = `${place[row]} ${labels?.[row]}`;
    const isRepeat = seen.has(key) && !bindings.summed.has(binding.column);
    if (isRepeat || !(cells[row] >= 0 || (isLenient && isBlank(binding.column.cell(row)))))
      readable[place[row]] = 0;
    seen.add(key);
  }
  return readable;
}

/** A channel on a frame that starts `lead` periods early, and how many of them, counted back, are known. */
function readEarlier(
  { binding, exposure }: Medium,
  population: Float64Array,
  frame: Frame,
  lead: number,
  context: Context,
) {
  const layout = context.layouts.get(binding.source);
  const rows = rowsOf(binding, context);
  if (!layout || !rows.some((row) => layout.slot[row] % frame.length < lead)) return undefined;
  const log = createLog();
  const cells = numbersOf(binding, { ...context, log, numbers: new Map() });
  if ([...log.problems].some((problem) => problem.endsWith(ONE_CURRENCY))) return undefined;
  const length = frame.length - lead;
  const whole = gatherMedia(binding, cells, layout, frame, { ...context, log });
  const values = isNational(binding, context)
    ? splitByPopulation(whole, frame.length, (g, t) => population[g * length + Math.max(t - lead, 0)])
    : whole;
  // The earlier cells have a say in the decimal mark, and must not have changed it.
  if (exposure.some((value, row) => value !== values[row + lead * (Math.floor(row / length) + 1)]))
    return undefined;

  let known = lead - 1 - values.subarray(0, lead).findLastIndex(Number.isNaN);
  readablePlaces(binding, layout, cells, context).forEach((isReadable, place) => {
    if (isReadable) return;
    const t =
      frame.periods.containing(layout.steps.start(layout.firstStep + (place % layout.stepCount))) -
      frame.first;
    if (t < lead) known = Math.min(known, lead - 1 - t);
  });
  return { values, known };
}

/** What the files hold from before the panel's first period. Nothing that is wrong there is an error. */
export function readHistory(
  media: readonly Medium[],
  population: Float64Array,
  frame: Frame,
  context: Context,
): History | undefined {
  const keys = [...new Set(media.flatMap(({ binding }) => context.layouts.get(binding.source)?.keys ?? []))];
  const earliest = Math.min(...keys.map(({ days }) => distinctDays(days)[0] ?? Infinity));
  const lead = Math.min(MOST_PERIODS, frame.first - frame.periods.containing(earliest));
  if (!(lead > 0)) return undefined;
  const longer = { ...frame, first: frame.first - lead, length: frame.length + lead };
  const layouts = new Map(keys.map((each) => [each.source, layOut(each, longer, createLog())]));
  const read = media.flatMap((medium) => {
    const earlier = readEarlier(medium, population, longer, lead, { ...context, frame: longer, layouts });
    return earlier?.known ? [{ name: medium.name, ...earlier }] : [];
  });
  if (read.length === 0) return undefined;

  // The channels share one length, so a short run either cuts the others or is left out: whichever keeps more of
  // the periods that are near enough to carry over.
  const near = Math.max(context.config.maxLag ?? 0, PERIODS_PER_YEAR[frame.periods.cadence] / 4);
  const kept = (periods: number) => read.filter(({ known }) => known >= periods);
  const worth = (periods: number) => kept(periods).length * Math.min(periods, near);
  const [periods] = read.map(({ known }) => known).sort((a, b) => worth(b) - worth(a) || a - b);
  return {
    periods,
    exposure: kept(periods).map(({ name, values }) => ({
      name,
      values: new Float64Array(frame.geos.length * periods).map(
        (_, at) => values[Math.floor(at / periods) * longer.length + lead - periods + (at % periods)],
      ),
    })),
  };
}
