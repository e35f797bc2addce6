import { type FutureRows, type PaidChannel, type Panel, periodsPerYear, quotedList } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { sourcePeriod } from "../response/window.ts";
import { regionOf, regionsOf } from "../series.ts";
import { checkRows } from "./check-rows.ts";
import { type Guess, guessControl } from "./guess-control.ts";
import { periodsOf, repeated } from "./rows.ts";

/** The data and the rows to forecast as one panel, with nothing left out. Its KPI past the data means nothing. */
export interface Completed {
  readonly panel: Panel;
  /** The periods to forecast, from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  /** The controls that were guessed, by their places in the panel. */
  readonly guessed: ReadonlyMap<number, Guess>;
  readonly assumptions: readonly string[];
}

/** A channel's exposure per unit of spend: over the last year or, if it was dark then, over all the data. */
function exposurePerSpend(panel: Panel, { spend, exposure }: PaidChannel): number {
  const recent = (column: Float64Array) =>
    sum(regionsOf(column, panel.dates.length).map((own) => sum(own.subarray(-periodsPerYear(panel)))));
  return recent(spend) > 0 && recent(exposure) > 0
    ? recent(exposure) / recent(spend)
    : sum(exposure) / sum(spend);
}

export const quoted = (items: readonly { name: string }[]) =>
  quotedList(
    items.map(({ name }) => name),
    8,
  );
export const isBoughtByExposure = ({ spend, exposure }: PaidChannel) =>
  exposure.some((value, row) => value !== spend[row]);
const byName = <T extends { name: string }>(items: readonly T[] | undefined, name: string) =>
  items?.find((item) => item.name === name);

/** Lays the rows over the data. What they leave out is as observed within the data, and assumed after it. */
export function complete(data: Panel, future: FutureRows): Completed {
  const first = checkRows(data, future);
  const [known, count] = [data.dates.length, future.dates.length];
  const end = first + count;
  const length = Math.max(known, end);
  const panel = periodsOf(data, 0, length, (period) => sourcePeriod(data, period));
  const assumptions = [...(future.notes ?? [])];
  const assume = (when: boolean, text: string) => when && length > known && assumptions.push(text);
  function put(column: Float64Array, values: Float64Array | undefined, from = first): void {
    for (let g = 0; values && g < data.geos.length; g++)
      column.set(regionOf(values, g, values.length / data.geos.length), g * length + from);
  }

  for (const [key, noun] of [
    ["population", "The population"],
    ["kpiValue", "The KPI's value"],
  ] as const) {
    put(
      panel[key],
      repeated(data[key], known, length - known, () => known - 1),
      known,
    );
    put(panel[key], future[key]);
    const varies = regionsOf(data[key], known).some((own) => own.some((value) => value !== own[0]));
    assume(varies && !future[key], `${noun} stays at its last value.`);
  }

  const [absent, priced, unsaid]: { name: string }[][] = [[], [], []];
  for (const [c, fitted] of data.channels.entries()) {
    const { spend, exposure, frequency } = byName(future.channels, fitted.name) ?? {};
    const rate = exposurePerSpend(data, fitted);
    put(panel.channels[c].spend, spend ?? exposure?.map((value) => value / rate));
    put(panel.channels[c].exposure, exposure ?? spend?.map((money) => money * rate));
    const bought = panel.channels[c].frequency;
    if (bought) put(bought, frequency);
    if (bought && !frequency && (spend || exposure)) unsaid.push(fitted);
    if (!spend && !exposure) absent.push(fitted);
    else if (!(spend && exposure) && isBoughtByExposure(fitted)) priced.push(fitted);
  }
  for (const own of panel.organic) {
    const given = byName(future.organic, own.name);
    put(own.exposure, given?.exposure);
    if (!given) absent.push(own);
  }
  const season =
    known < periodsPerYear(data) ? "the data from its start" : "the same periods of the last year";
  assume(absent.length > 0, `${quoted(absent)} ${absent.length > 1 ? "repeat" : "repeats"} ${season}.`);
  if (priced.length > 0)
    assumptions.push(`An exposure of ${quoted(priced)} costs what it did on average over the last year.`);
  assume(
    unsaid.length > 0,
    `The frequency of ${quoted(unsaid)} is that of ${season}, or else the usual one.`,
  );

  const guessed = new Map<number, Guess>();
  for (const [j, { name, values }] of panel.controls.entries()) {
    const given = byName(future.controls, name);
    put(values, given?.values);
    if (given || length === known) continue;
    const guess = guessControl(data, data.controls[j].values, length - known);
    put(values, guess.values, known);
    guessed.set(j, guess);
    assumptions.push(`The control "${name}" ${guess.words}.`);
  }
  assume(
    guessed.size > 0,
    "Each control's rule is the one that would have served best in the data. The intervals allow for how far it missed.",
  );
  if (first < known) {
    assumptions.push(
      `The fit saw the dates up to ${data.dates[Math.min(end, known) - 1]}, so their values are fitted ones, and no test of the model.`,
    );
  }
  return { panel, first, end, guessed, assumptions };
}
