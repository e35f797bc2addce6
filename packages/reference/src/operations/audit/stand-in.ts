// A system that answers from a script, so that the audit's own logic can be judged exactly and without a fit.
import {
  type Auditee,
  type ChannelResult,
  type ConfiguredRows,
  type CurvePlan,
  InputError,
  type Refit,
  type RefitResult,
  type ResponseDraws,
} from "@mmm/core";
import { mean, sum } from "@mmm/numerics";

interface ScriptedChannel extends Omit<ChannelResult, "name" | "spend"> {
  readonly prior: { readonly mu: number; readonly sigma: number };
  /** Its response is a straight line, with one of these slopes in each draw. */
  readonly lines: readonly number[];
  /** In this many draws the response turns down at its end. */
  readonly falling?: number;
  /** What its spend, and that in the planning window, are wrongly multiplied by. */
  readonly miscounts?: readonly [number, number];
}

export interface ScriptedAnswer extends Pick<RefitResult, "diagnostics" | "noise"> {
  readonly refusal?: string;
  /** For the table's channels by their total spend, the largest first. */
  readonly channels: readonly ScriptedChannel[];
  /** For its controls in turn, and the fit's misses in its periods. */
  readonly controls: readonly { readonly mean: number; readonly sd: number }[];
  readonly misses: readonly number[];
  readonly regionNoise?: readonly number[];
  /** A channel whose spend holds every one of these amounts has a falling response. */
  readonly poison?: readonly number[];
}

interface Columns {
  readonly date: string;
  readonly geo?: string;
  readonly start?: string;
  readonly channels: Readonly<Record<string, { readonly spend: string }>>;
  readonly controls?: readonly string[];
}

function read(table: ConfiguredRows) {
  const { date, geo = "", start = "", channels, controls = [] } = table.config as unknown as Columns;
  const rows = table.rows.filter((row) => String(row[date]) >= start);
  const distinct = (column: string) => [...new Set(rows.map((row) => String(row[column])))].sort();
  const spends = (name: string, region?: string) =>
    rows
      .filter((row) => !region || String(row[geo]) === region)
      .map((row) => Number(row[channels[name].spend]));
  return { names: Object.keys(channels), controls, dates: distinct(date), geos: distinct(geo), spends };
}

export function scriptedFit(
  said: ScriptedAnswer,
  { table, market = table, request, detailed }: Refit,
): RefitResult {
  if (said.refusal) throw new InputError(said.refusal);
  const [fitted, planned] = [read(table), read(market)];
  const ranked = fitted.names.toSorted((a, b) => sum(fitted.spends(b)) - sum(fitted.spends(a)));
  const own = (name: string) => said.channels[ranked.indexOf(name)];
  const curves = planned.names.flatMap((channel) =>
    (request.byRegion ? planned.geos : [undefined]).map((geo) => {
      const { lines, falling = 0, miscounts } = own(channel);
      const spends = planned.spends(channel, geo);
      const bent = said.poison?.every((amount) => spends.includes(amount)) ? 1 : falling;
      const current = sum(spends) * (miscounts?.[1] ?? 1);
      return {
        ...{ channel, geo, current, observedMax: current },
        knots: Float64Array.of(0, 2 * current),
        values: Float64Array.from(lines.flatMap((slope) => [0, 2 * current * slope])),
        slopes: Float64Array.from(lines.flatMap((slope, d) => [slope, d < bent ? -5 * slope : slope])),
      };
    }),
  );
  const { dates } = fitted;
  const detail = {
    actual: dates.map((_, t) => 100 + said.misses[t]),
    fitted: dates.map(() => 100),
    priors: fitted.names.map((name) => own(name).prior),
    regionNoise: said.regionNoise,
  };
  return {
    diagnostics: said.diagnostics,
    noise: said.noise,
    channels: fitted.names.map((name) => ({
      ...own(name),
      name,
      spend: sum(fitted.spends(name)) * (own(name).miscounts?.[0] ?? 1),
    })),
    controls: fitted.controls.map((name, j) => ({ name, ...said.controls[j] })),
    response: {
      draws: said.channels[0].lines.length,
      window: { start: dates[0], end: dates[dates.length - 1], periods: dates.length },
      curves,
    },
    ...(detailed && { detail }),
  };
}

/** The price is the mean of the lines' mean slopes. With `r` as (slope / price)⁴, spend grows by 0.7 + 0.6·r / (1 + r). */
export const scriptedPlan: Auditee["plan"] = ({ curves }: ResponseDraws): CurvePlan => {
  const slopes = curves.map((curve) => mean(curve.slopes.filter((_, i) => i % 2 === 0)));
  const price = mean(slopes);
  const planned = curves.map(({ current }, i) => {
    const r = ((slopes[i] / price) ** 2) ** 2;
    return current * (0.7 + (0.6 * r) / (1 + r));
  });
  return { current: curves.map(({ current }) => current), planned, price, optimalityGap: 0 };
};
