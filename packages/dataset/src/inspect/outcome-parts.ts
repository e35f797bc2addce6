import type { Panel } from "@mmm/core";
import { dot } from "@mmm/numerics";
import { piecesOf, plain, WORDS } from "../guess/vocabulary.ts";
import { quote } from "../wording.ts";
import type { Finding } from "./finding.ts";

/** Fewer changes than this correlate by chance. */
const FEWEST_CHANGES = 15;
/** Correlations of changes: above these, a column is surely or perhaps a share of the KPI, or bears out its name. */
const TRACKS = { surely: 0.9, perhaps: 0.75, named: 0.2 };

/** How a column's changes from period to period follow the KPI's, both in logs. A fixed share has a slope of 1. */
function tracking(
  values: ArrayLike<number>,
  kpi: ArrayLike<number>,
  periods: number,
): { r: number; slope: number } {
  const [x, y]: number[][] = [[], []];
  for (let row = 0; row < kpi.length; row++) {
    const [dx, dy] = [values, kpi].map((series) => Math.log(series[row] / series[row - 1]));
    if (row % periods === 0 || !Number.isFinite(dx + dy)) continue;
    x.push(dx);
    y.push(dy);
  }
  const [xs, ys] = [Float64Array.from(x), Float64Array.from(y)];
  const slope = dot(xs, ys) / dot(ys, ys);
  const isEnough = x.length >= Math.max(FEWEST_CHANGES, kpi.length / 2);
  return { r: isEnough ? dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys)) : Number.NaN, slope };
}

/**
 * Whether a column is part of the KPI or follows from it, as tax does, by its name and by its numbers. Both series
 * run in order of date, in regions of `periods` rows.
 */
export function partOfKpi(
  name: string,
  values: ArrayLike<number>,
  kpi: ArrayLike<number>,
  periods: number,
): "surely" | "perhaps" | undefined {
  const words = piecesOf(name).map(plain);
  const says = (vocabulary: ReadonlySet<string>) => words.some((word) => vocabulary.has(word));
  if (says(WORDS.rival)) return undefined;
  const { r, slope } = tracking(values, kpi, periods);
  // A rate of tax, a depth of discount or a flag for free shipping is a cause, where their amounts are effects.
  const amounts = new Set(Array.from(values).slice(0, 1000));
  const isAmount =
    !says(WORDS.rate) &&
    !name.includes("%") &&
    amounts.size > 8 &&
    [...amounts].some((value) => Math.abs(value) > 1);
  if (isAmount && says(WORDS.charges)) return "surely";
  const isMoney = [...amounts].some((value) => value < 0 || value > 100);
  if (isAmount && isMoney && says(WORDS.discounts) && r > TRACKS.named) return "surely";
  if (Math.abs(slope - 1) > 0.25 || !(r > TRACKS.perhaps)) return undefined;
  return r > TRACKS.surely ? "surely" : "perhaps";
}

export function findControlsInKpi({ controls, kpi, dates }: Panel): Finding[] {
  // A large panel is judged on its first regions.
  const rows = dates.length * Math.ceil(5_000 / dates.length);
  return controls
    .filter(
      ({ name, values }) =>
        partOfKpi(name, values.subarray(0, rows), kpi.subarray(0, rows), dates.length) === "surely",
    )
    .map(({ name }) => ({
      kind: "control-in-kpi",
      names: [name],
      message: `Control ${quote(name)} looks like a part of the KPI, or a result of it, as taxes and refunds are. If advertising moves it, it takes the channels' credit: leave it out.`,
    }));
}
