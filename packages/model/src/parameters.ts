// The table of parameters. Sampling, diagnostics, simulation, saving and export all follow it.
import { type ChannelDraws, namedDraws, type Posterior } from "@mmm/core";
import type { Design, Medium } from "./design.ts";
import { ERROR_MODELS } from "./errors/index.ts";
import { shapeParameters } from "./media/index.ts";
import { type Parameter, student } from "./parameter.ts";
import { POOLED } from "./priors.ts";

/** Draws of every parameter, with paid and organic channels still in one list. */
export interface Draws extends Omit<Posterior, "chains" | "draws" | "channels" | "organic" | "terms"> {
  readonly media: readonly ChannelDraws[];
}

/** One array of draws. */
export interface Entry {
  readonly name: string;
  /** How many numbers it has in each draw. */
  readonly width: number;
  /** Whether a fit counts as converged only when this has. */
  readonly watched: boolean;
}

const watched = ({ name }: { name: string }): Entry => ({ name, width: 1, watched: true });
const derived = (name: string, width = 1): Entry => ({ name, width, watched: false });

export function channelEntries({ regions, maxLag }: Design, medium: Medium): Entry[] {
  return [
    ...[{ name: "roi" }, ...shapeParameters(medium, maxLag)].map(watched),
    ...(medium.demand ? [derived("demand"), derived("lasting")] : []),
    ...(regions > 1 ? [derived("spread")] : []),
    derived("beta", regions),
  ];
}

export function errorParameters(design: Design): readonly Parameter[] {
  return ERROR_MODELS[design.errors].parameters(design);
}

export function poolingParameters({ media }: Design): readonly Parameter[] {
  const pooled = media.find(({ prior }) => prior.pooled)?.prior;
  const scale = pooled?.levelScale ?? POOLED.level.scale;
  return pooled ? [student("returnLevel", { ...POOLED.level, scale })] : [];
}

export function marketEntries(design: Design): Entry[] {
  return [
    ...[...errorParameters(design), ...poolingParameters(design)].map(watched),
    derived("level", design.regions),
    derived("gamma", design.terms.length),
  ];
}

const STATS = ["logDensity", "acceptance", "stepSize", "treeDepth", "leapfrogs", "divergent", "energy"];

export function emptyDraws(design: Design, count: number): Draws {
  const arrays = (entries: readonly Entry[]) =>
    Object.fromEntries(entries.map(({ name, width }) => [name, new Float64Array(count * width)]));
  return {
    media: design.media.map((medium) => ({ name: medium.name, ...arrays(channelEntries(design, medium)) })),
    ...arrays(marketEntries(design)),
    stats: arrays(STATS.map((name) => derived(name))),
  } as unknown as Draws;
}

/** A parameter's draws, by its name in the table. */
export function drawsOf(holder: ChannelDraws | Draws, { name }: { readonly name: string }): Float64Array {
  return Reflect.get(holder, name);
}

/** Every array of the draws, in a fixed order. */
export function columnsOf(draws: Draws): Float64Array[] {
  return [...draws.media, draws, draws.stats].flatMap(namedDraws).map(([, values]) => values);
}

/** A posterior's paid channels, then its organic ones: the order of the design's media. */
export function unsplit(posterior: Posterior): Draws {
  return { ...posterior, media: [...posterior.channels, ...posterior.organic] };
}

export function posteriorOf({ terms, paid }: Design, { media, ...rest }: Draws, chains: number): Posterior {
  const draws = rest.sigma.length / chains;
  return { chains, draws, channels: media.slice(0, paid), organic: media.slice(paid), terms, ...rest };
}
