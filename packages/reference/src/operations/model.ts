import {
  adstock,
  adstockWeights,
  type Check,
  type Diagnostics,
  hill,
  type ModelSpec,
  marginalAt,
  type PlanRequest,
  type Quantity,
  responseAt,
} from "@mmm/core";
import {
  channelResults,
  checkFit,
  decompose,
  designSecants,
  type LeftOut,
  leaveOut,
  logLikelihood,
  periodTerms,
  posteriorDensity,
  predictStudy,
  priorWarnings,
  type ResponseOptions,
  responseDraws,
  type SimulateOptions,
  type SpendChange,
  simulate,
} from "@mmm/model";
import {
  asJson,
  type DataJson,
  type DrawJson,
  drawsFrom,
  fitFrom,
  type ModelJson,
  panelFrom,
  scalesFrom,
} from "./model/json.ts";
import type { Operations } from "./operation.ts";

type Given = ModelJson & { draws: DrawJson[] };

/** One value for each period of the window, or null where no rule sets one. */
type Limits = Record<"min" | "max", (number | null)[]>;

interface TermsJson {
  /** Periods counted from the data's first. */
  window: { first: number; last: number };
  channels: (Limits & { cost: number[]; flighting?: number[] | "usual"; frequency?: number })[];
  total: Limits;
  /** It runs on for `maxLag` periods. */
  kpiValue: (number | null)[];
  notes: string[];
}

export const operations = {
  /** A series with its carry-over: geometric, or peaking at `delay`. */
  "model.adstock": (input: { series: number[]; decay: number; maxLag: number; delay?: number }): number[] => [
    ...adstock(input.series, adstockWeights(input.decay, input.maxLag, input.delay)),
  ],

  /** The Hill curve at each value. */
  "model.hill": (input: { values: number[]; half: number; slope: number }): number[] =>
    input.values.map((value) => hill(value, input.half, input.slope)),

  /** The sampler's log density, its gradient and the parameters, at a mode plus each move. A short move ends in zeros. */
  "model.density": (
    input: ModelJson & { kernel?: "simd" | "plain"; rough?: boolean; seed?: number; moves: number[][] },
  ) => {
    const { kernel, mode, parametersAt, ...density } = posteriorDensity(panelFrom(input.data), input.spec, {
      ...input,
      scales: scalesFrom(input),
    });
    const logDensity = input.rough ? density.roughLogDensity : density.logDensity;
    const points = input.moves.map((move) => {
      const position = mode.map((value, i) => value + (move[i] ?? 0));
      const gradient = new Float64Array(mode.length);
      return {
        logDensity: logDensity(position, gradient),
        gradient: [...gradient],
        draw: drawsFrom(parametersAt(position))[0],
      };
    });
    return { kernel, points };
  },

  /** The log posterior of each draw, up to a constant, as a fit would record it. */
  "model.logPosterior": (input: Given): number[] => {
    const { panel, posterior, scales } = fitFrom(input);
    const { logDensityOf } = posteriorDensity(panel, input.spec, { ...input, scales });
    return input.draws.map((_, draw) => logDensityOf(posterior, draw));
  },

  /** What the baseline and each channel brought, under the given draws. */
  "model.results": (input: Given) => {
    const fit = fitFrom(input);
    return { channels: channelResults(fit), ...decompose(fit) };
  },

  /** Each response curve of the first draw, read at multiples of its current spend, or of `spend` where that is 0. */
  "model.response": (input: Given & { options: ResponseOptions; multiples: number[]; spend: number }) =>
    responseDraws(fitFrom(input), input.options).curves.map((curve) => {
      const amounts = input.multiples.map((multiple) => multiple * (curve.current || input.spend));
      return {
        channel: curve.channel,
        geo: curve.geo,
        current: curve.current,
        values: amounts.map((amount) => responseAt(curve, 0, amount)),
        marginals: amounts.map((amount) => marginalAt(curve, 0, amount)),
      };
    }),

  /** What the model predicts for a study, draw by draw. */
  "model.study": (input: Given & { quantity: Quantity }) => {
    const { draws, notes } = predictStudy(fitFrom(input), input.quantity);
    return { draws: [...draws], notes };
  },

  /** What an experiment in the planning window would measure, draw by draw. */
  "model.experiment": (input: Given & { experiment: SpendChange; options: ResponseOptions }): number[] => [
    ...designSecants(fitFrom(input), input.experiment, input.options),
  ],

  /** PSIS-LOO for one row, from draws of its log likelihood. */
  "model.leaveOut": (input: { logLikelihood: number[] }): LeftOut => leaveOut(input.logLikelihood),

  /** The log density of each row's KPI given the other rows, under the first draw. Past `most` rows, of a sample. */
  "model.pointwise": (input: Given & { most: number }) => {
    const { rows, at } = logLikelihood(fitFrom(input), input.most);
    return { rows, densities: [...at(0)] };
  },

  /** Every check of the given draws, which are one chain. */
  "model.checks": (input: Given & { diagnostics?: Diagnostics }): Promise<Check[]> => {
    const fit = fitFrom(input);
    return checkFit({ ...fit, diagnostics: input.diagnostics ?? fit.diagnostics }, { threads: 0 });
  },

  /** What a schedule's rules say of each period of its window. */
  "model.terms": (input: Given & { request: PlanRequest }): TermsJson =>
    asJson(periodTerms(fitFrom(input), input.request)),

  /** Data drawn from the model, and the parameters that made it. */
  "model.simulate": (options: SimulateOptions): { data: DataJson; spec: ModelSpec; truth: DrawJson } => {
    const { panel, spec, truth } = simulate(options);
    return { data: asJson(panel), spec, truth: drawsFrom(truth.posterior)[0] };
  },

  /** Warnings that the KPI's unit makes the prior absurd. */
  "model.priorWarnings": (input: ModelJson): string[] => priorWarnings(panelFrom(input.data), input.spec),
} satisfies Operations;
