import { InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { coordinatesOf } from "../density/coordinates.ts";
import type { Design } from "../design.ts";
import { columnsOf, emptyDraws } from "../parameters.ts";
import { within } from "../within.ts";

export interface SamplingOptions {
  /** Default 1. */
  readonly seed?: number;
  /** Default 4. */
  readonly chains?: number;
  /** Iterations of warm-up per chain. Default 300, or as few as 160 for a small national model. */
  readonly warmup?: number;
  /** Kept draws per chain. Without it, sampling starts with 1,000 and goes on until the fit converges. */
  readonly draws?: number;
}

export interface Settings extends Required<SamplingOptions> {
  /** The most draws per chain that sampling may go on to. */
  readonly maxDraws: number;
}

const FIRST_DRAWS = 1000;
const MAX_EXTENDED_DRAWS = 16_000;
/** The most numbers that a posterior may hold: 1.6 GB. */
const MAX_NUMBERS = 200_000_000;

/** Half of a warm-up teaches the metric, which needs two draws for each coordinate. More than that hardly improves it. */
const WARMUP = { least: 160, most: 300, perCoordinate: 4.4 };

function usualWarmup(design: Design): number {
  const enough = 10 * Math.ceil((WARMUP.perCoordinate * coordinatesOf(design).global) / 10);
  return design.regions > 1 ? WARMUP.most : Math.min(Math.max(enough, WARMUP.least), WARMUP.most);
}

export function settingsOf(design: Design, options: SamplingOptions): Settings {
  const seed = within("seed", options.seed ?? 1, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const chains = within("chains", options.chains ?? 4, 1, 64);
  const warmup = within("warmup", options.warmup ?? usualWarmup(design), 0, 20_000);
  const draws = within("draws", options.draws ?? FIRST_DRAWS, 4, 100_000);
  const perDraw = sum(columnsOf(emptyDraws(design, 1)).map(({ length }) => length));
  const room = Math.floor(MAX_NUMBERS / (perDraw * chains));
  if (draws > room) {
    throw new InputError(
      `${chains} chains of ${draws} draws would take over 1.6 GB for this model. Ask for ${room} \`draws\` or fewer, or for fewer \`chains\`.`,
    );
  }
  // Extending holds the parts beside their join, so it keeps well inside the limit.
  const extended = Math.max(draws, Math.min(MAX_EXTENDED_DRAWS, Math.floor(room / 4)));
  return { seed, chains, warmup, draws, maxDraws: options.draws ?? extended };
}
