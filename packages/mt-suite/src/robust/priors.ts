// Every prior of the robust model, as a density and as a way to draw from it.
import type { Range } from "@mmm/core";
import type { Random } from "@mmm/metamorphic";
import { dot, sum } from "../arithmetic.ts";
import { mean, times } from "../sampler/targets.ts";
import { CONSTANTS } from "./constants.ts";
import { added, gross, withRoi } from "./media.ts";
import type { Scaled } from "./scales.ts";
import { type Draw, has, type Medium } from "./types.ts";

export type Source = Pick<Random, "uniform" | "normal">;

export interface Prior {
  /** Up to a constant that depends on no parameter. */
  logDensity(value: number): number;
  draw(random: Source): number;
}

const Z95 = 1.6448536269514722;
const logit = (p: number) => Math.log(p / (1 - p));

const normal = (mu: number, sd: number): Prior => ({
  logDensity: (x) => -(((x - mu) / sd) ** 2) / 2,
  draw: (random) => mu + sd * random.normal(),
});
const holding = (low: number, high: number) => normal((low + high) / 2, (high - low) / (2 * Z95));
const halfNormal = (sd: number): Prior => ({
  ...normal(0, sd),
  draw: (random) => Math.abs(sd * random.normal()),
});
const uniform = (most: number): Prior => ({
  logDensity: (x) => (x >= 0 && x <= most ? 0 : -Infinity),
  draw: (random) => most * random.uniform(),
});
/** Drawn by Bailey's polar method. */
const student = (mu: number, [nu, scale]: readonly [number, number]): Prior => ({
  logDensity: (x) => (-(nu + 1) / 2) * Math.log(1 + ((x - mu) / scale) ** 2 / nu),
  draw: ({ uniform }) =>
    mu + scale * Math.sqrt(nu * (uniform() ** (-2 / nu) - 1)) * Math.cos(2 * Math.PI * uniform()),
});
const logistic = (mu: number, scale: number): Prior => ({
  logDensity: (x) => -2 * Math.log(Math.cosh((x - mu) / (2 * scale))),
  draw: (random) => mu + scale * logit(random.uniform()),
});
const ofLog = (prior: Prior): Prior => ({
  logDensity: (x) => prior.logDensity(Math.log(x)) - Math.log(x),
  draw: (random) => Math.exp(prior.draw(random)),
});
const within = ([low, high]: readonly [number, number], prior: Prior): Prior => ({
  logDensity: (x) => (x >= low && x <= high ? prior.logDensity(x) : -Infinity),
  draw(random) {
    for (;;) {
      const x = prior.draw(random);
      if (x >= low && x <= high) return x;
    }
  },
});
const plus = (least: number, prior: Prior): Prior => ({
  logDensity: (x) => prior.logDensity(x - least),
  draw: (random) => least + prior.draw(random),
});
const ofLogit = (prior: Prior): Prior => ({
  logDensity: (x) => prior.logDensity(logit(x)) - Math.log(x * (1 - x)),
  draw: (random) => 1 / (1 + Math.exp(-prior.draw(random))),
});

function statedRange(s: Scaled, c: number): Range | undefined {
  const { own } = s.media[c];
  const share = own?.share ?? (c < s.data.channels.length ? undefined : [0.005, 0.15]);
  const perShare = s.kpiTotal / s.totals[c];
  return own?.roi ?? (share && [share[0] * perShare, share[1] * perShare]);
}

/** The centre of log `roi` where no prior is stated, and under pooling the prior of the market's level about it. */
export function marketLevel({ spec, data, totals, kpiTotal }: Scaled) {
  const byShare = Math.log((0.2 * kpiTotal) / sum(totals.slice(0, data.channels.length)));
  const usual = spec.kpiUnit === "count" ? byShare : has(spec, "pooling") ? CONSTANTS.usualLogRoi : 0.2;
  const mixed = has(spec, "pooling") && !spec.kpiScale && data.kpi.every((kpi) => kpi >= 0);
  const guesses = mixed ? [usual, byShare] : [usual, usual];
  const weights = [1 - CONSTANTS.shareWeight, CONSTANTS.shareWeight];
  const mu = dot(weights, guesses);
  const between = dot(
    weights,
    guesses.map((guess) => (guess - mu) ** 2),
  );
  const [freedom, scale] = CONSTANTS.levelT;
  return { mu, levelT: [freedom, Math.sqrt(scale ** 2 + between)] as const };
}

/** The parameters that belong to no channel, by name. */
export function marketPriors(s: Scaled): Record<string, Prior> {
  const sigma = halfNormal(1);
  const persistence = uniform(CONSTANTS.mostPersistence);
  const drift = halfNormal(CONSTANTS.driftSd * Math.sqrt(s.d / 7));
  const regional = { regionSigma: sigma, regionPersistence: persistence, regionDrift: drift };
  const pooled = has(s.spec, "pooling") && s.media.some((_, c) => !statedRange(s, c));
  return {
    sigma,
    ...(has(s.spec, "persistence") && { persistence, drift, ...(s.noise.length > 1 && regional) }),
    ...(pooled && { returnLevel: student(0, marketLevel(s).levelT) }),
  };
}

type Market = Omit<Draw, "media" | "level" | "gamma">;

function logRoiPrior(s: Scaled, c: number, { returnLevel = 0 }: Market): Prior {
  const range = statedRange(s, c);
  if (range) return holding(Math.log(range[0]), Math.log(range[1]));
  const { mu } = marketLevel(s);
  return has(s.spec, "pooling") ? student(mu + returnLevel, CONSTANTS.ownT) : normal(mu, 0.9);
}

/** A channel's parameters by name, given the market's. The regions' `u` are not among them. */
export function mediumPriors(s: Scaled, c: number, market: Market): Record<string, Prior> {
  const { own, adstock, learned, maxLag, someUnknown, demand, delivery, waves } = s.media[c];
  const { sigma, persistence: rho = 0, drift = 0 } = market;
  const V = (shock: number) =>
    sigma ** 2 * (rho ** 2 / (1 - rho ** 2) + shock ** 2) + (drift ** 2 * CONSTANTS.demandDays) / s.d;
  const slope =
    own?.hill === "learned"
      ? ofLog(normal(0, 0.5))
      : within(CONSTANTS.slopeRange, ofLog(student(CONSTANTS.slopeCentre, CONSTANTS.slopeT)));
  const half =
    learned && !own?.hill
      ? within(CONSTANTS.halfRange, ofLog(student(0, CONSTANTS.halfT)))
      : ofLog(delivery && !own?.hill ? normal(1.4, 1.2) : normal(0, 0.7));
  const usualDecay =
    adstock === "weibull" && s.d === 1 ? ofLogit(normal(...CONSTANTS.dailyDecay)) : uniform(1);
  return {
    roi: ofLog(logRoiPrior(s, c, market)),
    decay: own?.decay ? ofLogit(holding(logit(own.decay[0]), logit(own.decay[1]))) : usualDecay,
    half,
    ...(delivery && {
      frequencyHalf: plus(0.1, ofLog(normal(0.7, 0.4))),
      frequencySlope: ofLog(normal(0.7, 0.4)),
    }),
    ...(waves.length > 0 && { variation: halfNormal(0.5) }),
    ...(learned && { slope }),
    ...(adstock === "delayed" && { delay: uniform(maxLag) }),
    ...(adstock === "weibull" && {
      lagShape: within(CONSTANTS.lagShapeRange, ofLog(student(0, CONSTANTS.lagShapeT))),
    }),
    ...(someUnknown && { earlier: uniform(CONSTANTS.mostEarlier) }),
    ...(demand && {
      demand: ofLog(logistic(Math.log(demand.median * Math.sqrt(V(demand.shock))), CONSTANTS.demandScale)),
      lasting: uniform(1),
    }),
    ...(s.noise.length > 1 && { spread: halfNormal(0.5) }),
  };
}

/** The weights of a varying effect's waves by name, given its `variation`. */
export function wavePriors(s: Scaled, c: number, variation = Number.NaN): Record<string, Prior> {
  const prior = (sd: number): Prior => ({
    ...normal(0, sd),
    logDensity: (x) => normal(0, sd).logDensity(x) - Math.log(sd),
  });
  return Object.fromEntries(s.media[c].waves.map((scale, i) => [`wave${i + 1}`, prior(scale * variation)]));
}

/** For each block of the floor, the weights that turn the media's effect in every row into its share. */
export function blockWeights({ data, spec, periods, d, wild, money }: Scaled): number[][] {
  if (!has(spec, "floor") || data.kpi.some((kpi) => kpi < 0)) return [];
  const count = Math.max(1, Math.round((periods * d) / CONSTANTS.floorDays));
  const blocks = times(count, (q) =>
    money
      .map((_, row) => row % periods)
      .map((t) => Number(Math.floor((t * count) / periods) === q && !wild.includes(t))),
  );
  const kpi = data.kpi.map((units, row) => units * data.kpiValue[row]);
  const totals = blocks.map((rows) => dot(rows, kpi));
  return blocks.map((rows, q) =>
    rows.map((inside, row) => (inside * money[row]) / Math.max(totals[q], mean(totals) / 4)),
  );
}

/** What the floor adds to the log prior. */
export function logFloor(s: Scaled, media: readonly Medium[]): number {
  const effect = added(media.map((medium, c) => gross(s, c, medium)));
  const excess = blockWeights(s).map((weights) => Math.max(dot(weights, effect) - CONSTANTS.floorShare, 0));
  return -dot(excess, excess) / (2 * CONSTANTS.floorSd ** 2);
}

/** From the prior without its floor. Flat levels are drawn as the basic model's are. */
export function priorDraw(s: Scaled, random: Source): Draw {
  const from = (priors: Record<string, Prior>) =>
    Object.fromEntries(Object.entries(priors).map(([name, prior]) => [name, prior.draw(random)]));
  const market = from(marketPriors(s)) as Market;
  const media = s.media.map(({ name }, c) => {
    const own = from(mediumPriors(s, c, market));
    const beta = s.noise.map(() => Math.exp((own.spread ?? 0) * random.normal()));
    return withRoi(s, c, { name, ...own, ...from(wavePriors(s, c, own.variation)), beta } as Medium);
  });
  const coefficient = () => 5 * random.normal();
  return { ...market, media, level: s.noise.map(coefficient), gamma: s.terms.map(coefficient) };
}
