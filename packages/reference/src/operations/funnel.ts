import type {
  ChannelResult,
  Diagnostics,
  Estimate,
  Fit,
  Forecast,
  Panel,
  Plan,
  PlanRequest,
  Quantity,
  Returns,
  ScheduledPlan,
} from "@mmm/core";
import {
  channelResults,
  designSecants,
  fitModel,
  forecastKpi,
  linkModel,
  periodReturns,
  posteriorDensity,
  predictStudy,
  type SpendChange,
  scalesOf,
  totalPull,
} from "@mmm/model";
import { analyzeFit, type Fitted, planFit, scheduleFit } from "@mmm/pipeline";
import { asJson, type DrawJson, fitFrom, type ModelJson, panelFrom } from "./model/json.ts";
import type { Operations } from "./operation.ts";

/**
 * A driver adds `lift · a / (a + half)` to a channel's exposure per head, where `a` is its own scaled exposure under
 * geometric carry-over, with none before the first row. `lift` has one value a region, or one for a national channel.
 */
interface DriverJson {
  name: string;
  decay: number;
  half: number;
  lift: number[];
}

interface Given extends ModelJson {
  /** The paid channels that are bought for the whole market. */
  national?: string[];
  draws: DrawJson[];
  /** Each after those of its drivers, with its drivers in each draw. The spec's `drivenBy` names them in that order. */
  links: { channel: string; draws: DriverJson[][] }[];
}

function marked(panel: Panel, national: readonly string[] = []): Panel {
  const channels = panel.channels.map((own) => ({
    ...own,
    ...(national.includes(own.name) && ({ national: true } as const)),
  }));
  return { ...panel, channels };
}

function fitOf(input: Given): Fit {
  const plain = fitFrom(input);
  const fit = { ...plain, panel: marked(plain.panel, input.national) };
  const links = input.links.map(({ channel, draws }) => {
    const scales = scalesOf(linkModel(fit.panel, fit.spec, channel));
    const each = (value: (drivers: DriverJson[]) => number | number[]) =>
      Float64Array.from(draws.flatMap(value));
    const drivers = draws[0].map(({ name }, j) => ({
      name,
      roi: each(() => 1),
      decay: each((own) => own[j].decay),
      half: each((own) => own[j].half),
      earlier: each(() => 0),
      beta: each((own) =>
        own[j].lift.map((lift, g) => lift / scales.kpi.sd / (scales.regions?.[g].size ?? 1)),
      ),
    }));
    return { channel, scales, posterior: { ...fit.posterior, channels: drivers, organic: [] } };
  });
  return { ...fit, ...(links.length > 0 && { links }) };
}

export const operations = {
  /** Each channel's direct and total returns, over all the data and by month, under the given draws. */
  "funnel.returns": (input: Given): { channels: ChannelResult[]; months: Returns["periods"] } => {
    const fit = fitOf(input);
    return { channels: channelResults(fit), months: periodReturns(fit, { by: "month" }).periods };
  },

  /** The data and the model that are fitted for the link into a channel. */
  "funnel.link": (input: ModelJson & { national?: string[]; channel: string }): unknown =>
    asJson(linkModel(marked(panelFrom(input.data), input.national), input.spec, input.channel)),

  /** What a study measures, in each draw. */
  "funnel.study": (input: Given & { quantity: Quantity }): number[] => [
    ...predictStudy(fitOf(input), input.quantity).draws,
  ],

  /** What an experiment would measure, in each draw, over a planning window of all the data. */
  "funnel.experiment": (
    input: Given & { experiment: SpendChange } & Pick<PlanRequest, "costs">,
  ): number[] => [...designSecants(fitOf(input), input.experiment, { costs: input.costs })],

  /** The log density of each draw, up to a constant, and near a mode the gradient beside central differences. */
  "funnel.density": (input: Given): Record<"logDensities" | "gradient" | "differences", number[]> => {
    const { panel, spec, evidence, links, posterior } = fitOf(input);
    const { mode, logDensity, logDensityOf } = posteriorDensity(panel, spec, { evidence, links });
    const at = mode.map((value, i) => value + 0.1 * Math.sin(i + 1));
    const gradient = new Float64Array(at.length);
    const moved = (i: number, step: number) => logDensity(at.with(i, at[i] + step), gradient);
    const differences = Array.from(at, (_, i) => (moved(i, 1e-5) - moved(i, -1e-5)) / 2e-5);
    logDensity(at, gradient);
    const logDensities = input.draws.map((_, draw) => logDensityOf(posterior, draw));
    return { logDensities, gradient: [...gradient], differences };
  },

  /** The plan for a request, under the given draws. */
  "funnel.plan": (input: Given & { request: PlanRequest }): Plan => planFit(fitOf(input), input.request).plan,

  /** In each draw, minus the slope of the log prior along a channel's total return. */
  "funnel.pull": (input: Given & { channel: number }): number[] => [
    ...totalPull(fitOf(input), input.channel),
  ],

  /** That plan, and what it would be expected to gain if the draw were known. */
  "funnel.information": async (
    input: Given & { request: PlanRequest },
  ): Promise<{ plan: Plan; evpi: Estimate }> => {
    const config = {
      experiments: { designs: { changes: [-1], shares: [0.5], periods: [1] } },
    } as Fitted["config"];
    const { analysis } = await analyzeFit(
      { fit: fitOf(input), config, plan: input.request, warnings: [] },
      { threads: 0 },
    );
    return { plan: analysis.plan, evpi: analysis.information.evpi };
  },

  /** A plan with a spend for each period. */
  "funnel.schedule": (input: Given & { request: PlanRequest }): ScheduledPlan =>
    scheduleFit(fitOf(input), input.request),

  /** The KPI on the data's own dates, if some channels had had other exposure. The rest are left to the forecast. */
  "funnel.forecast": (input: Given & { stated: { name: string; exposure: number[] }[] }): Forecast =>
    forecastKpi(fitOf(input), {
      dates: input.data.dates,
      channels: input.stated.map(({ name, exposure }) => ({ name, exposure: new Float64Array(exposure) })),
    }),

  /** The noise's sd and each channel's `roi` in every draw of a very short fit, for the KPI and then for each link. */
  "funnel.draws": async ({
    data,
    spec,
    seed,
  }: ModelJson & { seed: number }): Promise<{ diagnostics: Diagnostics; parts: number[][][] }> => {
    const sampling = { seed, chains: 2, warmup: 20, draws: 12, threads: 0 };
    const { diagnostics, posterior, links = [] } = await fitModel(panelFrom(data), spec, sampling);
    const parts = [posterior, ...links.map((link) => link.posterior)].map(({ sigma, channels }) =>
      [sigma, ...channels.map(({ roi }) => roi)].map((draws) => [...draws]),
    );
    return { diagnostics, parts };
  },

  /** Each channel's returns from a short fit of the links and the KPI. */
  "funnel.fit": async ({
    data,
    spec,
    evidence,
    seed,
  }: ModelJson & { seed: number }): Promise<ChannelResult[]> =>
    channelResults(
      await fitModel(panelFrom(data), spec, {
        evidence,
        seed,
        chains: 1,
        warmup: 100,
        draws: 150,
        threads: 0,
      }),
    ),
} satisfies Operations;
