import { type Cadence, type Fit, InputError, type ModelSpec, type Panel } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { createDesign } from "../design.ts";
import { posteriorOf } from "../parameters.ts";
import { measureScales } from "../scales.ts";
import { scaleOf } from "../series.ts";
import { within } from "../within.ts";
import { simulateMarket } from "./market.ts";
import { drawTruth } from "./truth.ts";

export interface SimulateOptions {
  /** Default 1. */
  readonly seed?: number;
  /** Default: three years, or 156 weeks. */
  readonly periods?: number;
  /** How many channels, or their names. Default 4. Every second one runs in bursts. */
  readonly channels?: number | readonly string[];
  /** Default 1. */
  readonly geos?: number;
  /** Default weekly. */
  readonly cadence?: Cadence;
  /** Default 2. */
  readonly controls?: number;
  /** The sd of the noise in a row, as a share of the baseline. Default 0.03. */
  readonly noise?: number;
  /** From 0, the default, to 1: how far a demand that the data does not show drives the first channel's spend. */
  readonly confounding?: number;
  readonly spec?: Partial<ModelSpec>;
}

export interface Simulation {
  readonly panel: Panel;
  readonly spec: ModelSpec;
  /** The true parameters as a fit with one draw, so every function of a fit gives its true value. */
  readonly truth: Fit;
}

const NAMES = ["search", "tv", "social", "radio", "display", "outdoor", "video", "print"];
const DEFAULTS = { daily: [1092, 28], weekly: [156, 8], monthly: [36, 2] };
/** At full confounding, the sd of the hidden demand's effect, as a share of the baseline. */
const DEMAND_SD = 0.04;
const MAX_CELLS = 5_000_000;

/** A data set drawn from the model, with the parameters that made it. */
export function simulate(options: SimulateOptions = {}): Simulation {
  const { seed = 1, cadence = "weekly", channels = 4 } = options;
  const [usualPeriods, maxLag] = DEFAULTS[cadence];
  const count = within("channels", typeof channels === "number" ? channels : channels.length, 1, 100);
  const market = {
    cadence,
    periods: within("periods", options.periods ?? usualPeriods, 8, 5000),
    geos: within("geos", options.geos ?? 1, 1, 1000),
    controls: within("controls", options.controls ?? 2, 0, 50),
    confounding: within("confounding", options.confounding ?? 0, 0, 1, false),
    names:
      typeof channels === "number"
        ? Array.from({ length: count }, (_, c) => NAMES[c] ?? `channel_${c + 1}`)
        : channels,
  };
  const noise = within("noise", options.noise ?? 0.03, 0, 1, false);
  if (market.periods * market.geos * (count + market.controls) > MAX_CELLS) {
    throw new InputError(
      "Periods × regions × (channels + controls) is over 5 million. Ask for fewer of one of them.",
    );
  }

  const random = createRandom(seed).split("simulate");
  const spec = { maxLag, seasonality: 2, ...options.spec };
  const { panel: empty, demand, perHead } = simulateMarket(market, random);
  const flat = { ...empty, kpi: empty.population.map((people) => people * perHead) };
  const design = createDesign(
    flat,
    spec,
    measureScales(flat, { ...spec, kpiScale: { mean: perHead, sd: perHead } }),
  );
  const { truth, expected } = drawTruth(design, random.split("truth"));
  const errors = random.split("noise");
  const kpi = expected.map((mean, row) => {
    const hidden = market.confounding * DEMAND_SD * demand[row % market.periods];
    return Math.round(100 * flat.kpi[row] * (1 + mean + hidden + noise * errors.normal())) / 100;
  });
  const panel = { ...empty, kpi };

  // The truth moves from shares of the baseline to the scale that a fit of this panel has.
  const { mean, sd } = spec.kpiScale ?? scaleOf(kpi.map((value, row) => value / panel.population[row]));
  truth.sigma[0] = noise;
  for (const values of [truth.sigma, truth.level, truth.gamma, ...truth.media.map(({ beta }) => beta)]) {
    values.set(values.map((value) => (value * perHead) / sd));
  }
  truth.level.set(truth.level.map((value) => value + (perHead - mean) / sd));
  const diagnostics = { converged: true, maxRhat: 1, minEss: 1, minTailEss: 1, divergences: 0 };
  const posterior = posteriorOf(design, truth, 1);
  return { panel, spec, truth: { panel, spec, evidence: [], seed, posterior, diagnostics } };
}
