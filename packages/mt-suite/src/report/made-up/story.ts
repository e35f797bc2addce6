// Results that are made up need no fit. Their parts need not agree, and each figure is its own, so a swap shows.
import type { Cadence, Decision, Summary } from "@mmm/core";
import { logReal, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { diceFor } from "../../results/cases/recipe.ts";

export interface Story {
  readonly money: boolean;
  readonly cadence: Cadence;
  readonly channels: number;
  /** 0 for national data. */
  readonly regions: number;
  readonly verdict: Decision["status"];
  /** The first channel drives the second. */
  readonly funnel: boolean;
  /** About what a channel spends. */
  readonly scale: number;
  readonly seed: number;
}

export type Overrides = { [Key in keyof Story]?: fc.Arbitrary<Story[Key]> };

export const stories = (overrides: Overrides = {}) =>
  fc.record<Story>({
    money: fc.constantFrom(true, true, false),
    cadence: fc.constantFrom("weekly", "daily", "monthly"),
    channels: fc.constantFrom(2, 3, 1),
    regions: fc.constantFrom(0, 2, 3),
    verdict: fc.constantFrom("act", "act", "test-first", "test-first", "withheld"),
    funnel: fc.constant(false),
    scale: logReal(0.1, 1e10),
    seed: seeds(),
    ...overrides,
  });

/** Without digits, which would pass for figures. */
const CHANNELS =
  "tv web radio print video audio cinema social mail apps posters games maps stores events blogs".split(" ");
const REGIONS = "north south east west coast".split(" ");

export const namesOf = ({ channels, seed }: Story) => shuffled(CHANNELS, seed).slice(0, channels);
export const regionsOf = ({ regions, seed }: Story) => shuffled(REGIONS, seed).slice(0, regions);
export const periodOf = ({ cadence }: Pick<Story, "cadence">) =>
  ({ daily: "day", weekly: "week", monthly: "month" })[cadence];
export const letters = (i: number) => String.fromCharCode(97 + (i % 26)).repeat(1 + Math.floor(i / 26));
export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** A sentence that the page only passes on. It has a word of code. */
export const message = (about: string) => `«The ${about} has \`--code\`».`;
export const messages = (about: string, count: number) =>
  times(count, (i) => message(`${about} ${letters(i)}`));

export function makerFor(story: Pick<Story, "seed">, purpose: string) {
  const dice = diceFor(story, purpose);
  const { between, below, oneOf } = dice;
  const around = (mean: number, width = Math.abs(mean) * between(0.2, 0.6)): Summary => ({
    mean,
    sd: width * between(0.5, 0.7),
    q05: mean - width * between(0.7, 0.9),
    median: mean - width * between(0.1, 0.2),
    q95: mean + width * between(1.1, 1.4),
  });
  return {
    ...dice,
    around,
    /** True one time in `odds`. */
    coin: (odds = 2) => below(odds) === 0,
    /** Of about this size. */
    some: (size: number) => around(size * between(0.5, 2)),
    /** Surely above 0, likely above it, or below it. */
    either: (size: number) => around(size * between(0.5, 1) * oneOf(1, 1, 1, -1), size * oneOf(0.3, 2)),
    chance: () => oneOf(0.003, 0.01, between(0.05, 0.5), between(0.5, 0.95), between(0.5, 0.95), 0.99, 0.997),
  };
}

export type Maker = ReturnType<typeof makerFor>;
