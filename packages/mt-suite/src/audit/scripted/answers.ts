// What the stand-in of `audit.scripted` is told to say, and what follows from that by plain arithmetic.
import type { Diagnostics, ParameterSummary, Stake } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import type { Dice } from "../../results/cases/recipe.ts";
import { type Problem, times } from "./problems.ts";
import { sheetOf } from "./sheets.ts";

export const DRAWS = 20;

type Shape = "slope" | "delay" | "lagShape" | "frequencyHalf" | "frequencySlope";
export interface SaidOfChannel
  extends Record<"roi" | "marginalRoi" | "contribution" | "decay" | "half", ParameterSummary>,
    Partial<Record<Shape, ParameterSummary>> {
  readonly prior: { readonly mu: number; readonly sigma: number };
  readonly lines: readonly number[];
  readonly falling?: number;
  readonly miscounts?: readonly [number, number];
}

export interface Said {
  readonly diagnostics: Diagnostics;
  readonly noise: number;
  readonly refusal?: string;
  readonly channels: readonly SaidOfChannel[];
  readonly controls: readonly { readonly mean: number; readonly sd: number }[];
  readonly misses: readonly number[];
  readonly regionNoise?: readonly number[];
}

export const mean = (values: readonly number[]) => sum(values) / values.length;

export function covariance(a: readonly number[], b: readonly number[]): number {
  const [centreA, centreB] = [mean(a), mean(b)];
  return mean(a.map((x, i) => (x - centreA) * (b[i] - centreB)));
}

export const correlation = (a: readonly number[], b: readonly number[]) =>
  covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));

export const descending = <T>(items: readonly T[], size: (item: T) => number) =>
  items.toSorted((a, b) => size(b) - size(a));

export function scaledBy(summary: ParameterSummary, factor: number): ParameterSummary {
  const { mean, sd, q05, median, q95 } = summary;
  const [a, b, c, d, e] = [mean, sd, q05, median, q95].map((value) => value * factor);
  return { ...summary, mean: a, sd: b, q05: c, median: d, q95: e };
}

/** A first fit. In a `calm` one, no two channels' returns trade off. */
export function firstSaid({ data }: Problem, { between, normal, oneOf, below }: Dice, calm: boolean): Said {
  const around = (value: number, spread = between(0.05, 0.4)): ParameterSummary => ({
    ...{ mean: value, sd: spread * value, median: value * between(0.8, 0.95) },
    ...{ q05: 0.5 * value, q95: 1.5 * value, ess: 100, rhat: 1 },
  });
  const shared = times(DRAWS, normal);
  const channels = times(4, (rank): SaidOfChannel => {
    const [roi, tie, spread] = [between(1, 2), calm ? 0 : between(0.5, 1), between(0.03, 0.12)];
    const drawn = shared.map((z) => (rank % 2 ? -tie : tie) * z + Math.sqrt(1 - tie ** 2) * normal());
    const shape = oneOf(
      {},
      { slope: around(between(1, 2)), delay: around(between(0, 2)) },
      { lagShape: around(between(0.7, 2)) },
    );
    return {
      ...{ roi: around(roi), marginalRoi: around(0.6 * roi), contribution: around(1000 * roi) },
      ...{ decay: around(between(0.2, 0.7)), half: around(between(0.5, 2)), ...shape },
      ...{ frequencyHalf: around(between(1, 3)), frequencySlope: around(between(1, 3)) },
      prior: { mu: calm ? 2 : between(-0.7, 0.3), sigma: between(0.3, 1) },
      lines: drawn.map((z) => roi * Math.exp(spread * z)),
    };
  });
  const swing = between(0, 6);
  return {
    diagnostics: {
      ...{ converged: below(6) > 0, maxRhat: between(1, 1.049), minEss: between(8, 40) },
      ...{ minTailEss: 5, divergences: 0 },
    },
    noise: between(2, 12) / data.geos.length,
    channels,
    controls: times(12, () => ({ mean: (calm ? 0.2 : 3) * normal(), sd: between(0.7, 1.4) })),
    misses: data.dates.map((_, t) => 3 * data.population[0] * (normal() + swing * Math.sin(t / 3))),
    ...(data.geos.length > 1 && { regionNoise: data.geos.map(() => oneOf(0.2, 1, 5)) }),
  };
}

/** The same answer, with the log of each return moved by up to `most`, and a little noise in each draw. */
export function shaken(said: Said, { between }: Dice, most: number): Said {
  const channels = said.channels.map((own) => {
    const factor = Math.exp(between(-most, most));
    return {
      ...own,
      roi: scaledBy(own.roi, factor),
      marginalRoi: scaledBy(own.marginalRoi, factor),
      lines: own.lines.map((slope) => slope * factor * Math.exp(between(-most, most) / 2)),
    };
  });
  return { ...said, channels, diagnostics: { ...said.diagnostics, minEss: between(8, 40) } };
}

interface Line {
  readonly channel: string;
  readonly current: number;
  readonly slopes: readonly number[];
}

/** The stand-in's own rule for a plan. */
export function planOn(lines: readonly Line[]) {
  const price = mean(lines.map(({ slopes }) => mean(slopes)));
  const planned = lines.map(({ current, slopes }) => {
    const ratio = mean(slopes) / price;
    return current * (1.3 - 0.6 / (1 + ratio * ratio * ratio * ratio));
  });
  return { lines, price, planned };
}

export function answerOf(said: Said, fitted: Problem, market = fitted) {
  const totals = sheetOf(fitted).channels.map(({ name, spend = [] }) => ({ name, spend: sum(spend) }));
  const ranked = descending(totals, ({ spend }) => spend);
  const channels = totals.map((own) => ({ ...said.channels[ranked.indexOf(own)], ...own }));
  const parts = market.request.byRegion ? market.data.geos.length : 1;
  const lines = sheetOf(market).channels.flatMap(({ name, spend = [] }, c) =>
    times(parts, (g) => ({
      channel: name,
      current: sum(spend.slice((g * spend.length) / parts, ((g + 1) * spend.length) / parts)),
      slopes: channels[c].lines,
    })),
  );
  return { said, channels, ...planOn(lines) };
}

export type Answer = ReturnType<typeof answerOf>;

export const effectiveDraws = ({ said }: Answer) => Math.min(said.diagnostics.minEss, DRAWS);

/** In each of an answer's draws, what one mix brings over another, with extra spend paid for at a price. */
export const gainsOf = ({ lines }: Answer, mix: readonly number[], other: readonly number[], price: number) =>
  times(DRAWS, (d) => sum(lines.map(({ slopes }, i) => (slopes[d] - price) * (mix[i] - other[i]))));

export const totalFor = ({ lines }: Answer, channel: string, mix: readonly number[]) =>
  sum(mix.filter((_, i) => lines[i].channel === channel));

/** What is lost by following one answer's plan where another is right. */
export function stakeOf(followed: Answer, right: Answer): Stake {
  const changes = right.planned.map((spend, i) => spend - followed.planned[i]);
  const gains = gainsOf(right, right.planned, followed.planned, right.price);
  const variance = covariance(gains, gains);
  return {
    moved: Math.max(...[1, -1].map((side) => sum(changes.map((change) => Math.max(side * change, 0))))),
    cost: {
      value: Math.max(mean(gains), 0),
      se: Math.sqrt(variance / effectiveDraws(followed) + variance / effectiveDraws(right)),
    },
    confidence: gains.filter((gain) => gain > 0).length / DRAWS,
    planned: followed.channels.map(({ name }) => ({
      channel: name,
      spend: totalFor(right, name, right.planned),
    })),
  };
}
