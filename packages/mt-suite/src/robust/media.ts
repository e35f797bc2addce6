// What a channel brings, with any carry-over and with exposure before the first row.
import type { Quantity } from "@mmm/core";
import { dot, sum } from "../arithmetic.ts";
import { baselineOf, type Span, slopeAt, spanOf, spendIn } from "../model/definition.ts";
import { times } from "../sampler/targets.ts";
import { impressionWorth, strengthAt } from "./features.ts";
import type { Scaled } from "./scales.ts";
import { type Draw, has, type Medium } from "./types.ts";

type Exposure = (g: number, t: number) => number;

export function lagWeights({ decay, delay, lagShape }: Medium, maxLag: number): number[] {
  const survival = (lag: number, shape: number) => Math.exp(-((-lag * Math.log(decay)) ** shape));
  const raw = times(maxLag + 1, (lag) => {
    if (lagShape !== undefined) return survival(lag, lagShape) - survival(lag + 1, lagShape);
    return decay ** (delay === undefined ? lag : (lag - delay) ** 2);
  });
  return raw.map((weight) => weight / sum(raw));
}

/** `β · h` in each region's first `count` periods, when `x` gives the exposure from the first row on. A varying effect is that of `shift` periods later. */
export function saturated(
  s: Scaled,
  c: number,
  medium: Medium,
  count: number,
  x: Exposure,
  shift = 0,
): number[][] {
  const { maxLag, known, usual, delivery, waves } = s.media[c];
  const weighted: Exposure = (g, t) => {
    const own = x(g, t);
    if (!delivery) return own;
    return (
      own * impressionWorth(delivery, medium, Math.max(delivery.bought(g, t), delivery.least(g, t, own)))
    );
  };
  const weights = lagWeights(medium, maxLag);
  const { half, slope = 1, earlier = 0 } = medium;
  return medium.beta.map((beta, g) => {
    const at = (t: number) => (t >= 0 ? weighted(g, t) : (known[g][-1 - t] ?? earlier * usual[g]));
    return times(count, (t) => {
      const a = weights.reduce((total, weight, lag) => total + weight * at(t - lag), 0);
      return (beta * strengthAt(waves, s.periods, medium, t + shift)) / (1 + (half / a) ** slope);
    });
  });
}

/** In every row, with what was carried in. */
export const gross = (s: Scaled, c: number, medium: Medium): number[] =>
  saturated(s, c, medium, s.periods, (g, t) => s.x[c][g * s.periods + t]).flat();

/** In every row, less what the exposure before the first row would bring alone. */
export function net(s: Scaled, c: number, medium: Medium): number[] {
  const alone = saturated(s, c, medium, s.periods, () => 0).flat();
  return gross(s, c, medium).map((value, row) => value - alone[row]);
}

export const contribution = (s: Scaled, c: number, medium: Medium) => dot(s.money, net(s, c, medium));

/** The medium with its coefficients scaled so that its contribution is `roi` times its total. */
export function withRoi(s: Scaled, c: number, medium: Medium): Medium {
  const k = (medium.roi * s.totals[c]) / contribution(s, c, medium);
  return { ...medium, beta: medium.beta.map((factor) => k * factor) };
}

export const added = (columns: readonly number[][]) =>
  columns[0].map((_, row) => sum(columns.map((own) => own[row])));

/** The coefficients of a demand term's two signals. */
export const demandWeights = ({ demand = 0, lasting = 0 }: Medium) => [
  demand * (1 - lasting),
  demand * lasting,
];

/** The demand that each channel with such a term follows, in every row. */
export const followed = (s: Scaled, media: readonly Medium[]): number[][] =>
  s.media.flatMap(({ demand }, c) =>
    demand ? [added(demand.z.map((signal, k) => signal.map((z) => z * demandWeights(media[c])[k])))] : [],
  );

/** What is left of `y` after the media and the demand that they follow. */
export function remainder(s: Scaled, media: readonly Medium[]): number[] {
  const explained = added([...media.map((medium, c) => gross(s, c, medium)), ...followed(s, media)]);
  return s.y.map((value, row) => value - explained[row]);
}

/** What is left after the level and the terms too. */
export function errorsOf(s: Scaled, draw: Draw): number[] {
  const baseline = baselineOf(s, draw);
  return remainder(s, draw.media).map((left, row) => left - baseline[row]);
}

/** `R(x, W)`. */
export function responseAt(
  s: Scaled,
  c: number,
  medium: Medium,
  span: Span,
  multiple: number,
  shift = 0,
): number {
  const { periods, money } = s;
  const effects = saturated(
    s,
    c,
    medium,
    span.through + 1,
    (g, t) =>
      t >= periods ? 0 : (t >= span.first && t <= span.last ? multiple : 1) * s.x[c][g * periods + t],
    shift,
  );
  const inMoney = (g: number) =>
    effects[g].map((value, t) => value * money[g * periods + Math.min(t, periods - 1)]).slice(span.first);
  return sum(span.regions.flatMap(inMoney));
}

/** Of a quantity inside the data. */
export function prediction(s: Scaled, media: readonly Medium[], quantity: Quantity): number {
  const c = s.data.channels.findIndex(({ name }) => name === quantity.channel);
  const cut = spanOf(s, quantity);
  const everything = cut.first === 0 && cut.last === s.periods - 1;
  const runsOn = has(s.spec, "history") && !quantity.through && !everything;
  const span = runsOn ? { ...cut, through: cut.last + s.maxLag } : cut;
  const R = (multiple: number) => responseAt(s, c, media[c], span, multiple);
  const { from, to } = quantity;
  return (
    (quantity.estimand === "tangent" ? slopeAt(R, 1) : (R(to) - R(from)) / (to - from)) / spendIn(s, c, span)
  );
}
