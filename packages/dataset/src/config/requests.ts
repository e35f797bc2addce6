import type { Cadence, ChannelSpec, ExperimentRequest, ModelSpec, PlanRequest, Range } from "@mmm/core";
import type { Config, MediaConfig } from "./schema.ts";

const DEFAULT_LAG: Readonly<Record<Cadence, number>> = { daily: 28, weekly: 8, monthly: 2 };
const DEFAULT_SEASONALITY = 2;

/** Without the keys whose value is `undefined`, so that the result is the same after a trip through JSON. */
function defined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as T;
}

const toRange = (ends?: readonly number[]): Range | undefined => ends && [ends[0], ends[1]];
const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined);

function channelSpec([name, media]: [string, MediaConfig]): ChannelSpec {
  const roi = "roi" in media ? toRange(media.roi) : undefined;
  return defined({ name, hill: media.hill, adstock: media.adstock, roi, share: toRange(media.share) });
}

export function modelSpec(config: Config, cadence: Cadence): ModelSpec {
  const channels = [...Object.entries(config.channels), ...Object.entries(config.organic ?? {})].map(
    channelSpec,
  );
  return defined({
    maxLag: config.maxLag ?? DEFAULT_LAG[cadence],
    seasonality: config.seasonality ?? DEFAULT_SEASONALITY,
    knotEvery: config.knotEvery,
    kpiUnit: config.kpiUnit,
    channels: unlessEmpty(channels.filter((spec) => Object.keys(spec).length > 1)),
  });
}

/** The `plan` section, with each channel's own limits ahead of its `limits`. */
export function planRequest({ channels, plan = {} }: Config): PlanRequest {
  const { costs = {}, groups = {}, scenario = {}, limits = [], ...settings } = plan;
  const own = Object.entries(channels)
    .map(([channel, { min, max, minSpend, maxSpend }]) => defined({ channel, min, max, minSpend, maxSpend }))
    .filter((entry) => Object.keys(entry).length > 1);
  return defined({
    ...settings,
    limits: unlessEmpty([...own, ...limits]),
    groups: unlessEmpty(Object.entries(groups).map(([name, group]) => ({ name, ...group }))),
    costs: unlessEmpty(Object.entries(costs).map(([channel, multiple]) => ({ channel, multiple }))),
    scenario: unlessEmpty(
      Object.entries(scenario).map(([channel, spend]) =>
        typeof spend === "number" ? { channel, spend } : { channel, multiple: Number.parseFloat(spend) },
      ),
    ),
  });
}

/** The `experiments` section. */
export function experimentRequest({ experiments = {} }: Config): ExperimentRequest {
  const { channels = {}, ...settings } = experiments;
  const own = Object.entries(channels).map(([name, channel]) => ({ name, ...channel }));
  return defined({ ...settings, channels: unlessEmpty(own) });
}
