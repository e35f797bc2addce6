import type { Analysis, Fit } from "@mmm/core";
import { allOf, identical, isTrue, property } from "@mmm/metamorphic";
import { channelNames, markets, runOf } from "./markets.ts";
import { accountsOf } from "./totals.ts";

export const defaultModel = property({
  id: "pipeline.default-model",
  claim:
    "A config that names no model gets the robust one. Its analysis adds up, and its fit gives the same numbers and plan when reloaded, on national and on regional data.",
  basis: "theorem",
  cost: "refit",
  runs: 2,
  mustSucceed: true,
  operations: ["pipeline.analyze", "pipeline.fit", "pipeline.load", "pipeline.reload"],
  source: markets,
  async check(market, { call }) {
    async function onRegions(geos: number) {
      // The data must outlast the usual carry-over, which is at least 28 days.
      const basic = runOf({
        ...market,
        geos,
        periods: market.periods + (market.cadence === "daily" ? 14 : 0),
      });
      const { model, maxLag, ...config } = basic.config;
      const run = { ...basic, config };
      const analysis = await call<Analysis>("pipeline.analyze", run);
      const { provenance, data, diagnostics, channels, plan } = analysis;
      const { saved } = await call<{ saved: string }>("pipeline.fit", run);
      return allOf({
        model: identical((await call<{ fit: Fit }>("pipeline.load", { saved })).fit.spec.model, "robust"),
        accounts: accountsOf(analysis),
        reloaded: identical(await call("pipeline.reload", { saved }), {
          provenance,
          data,
          diagnostics,
          channels,
          plan,
        }),
      });
    }
    return allOf({ national: await onRegions(1), regional: await onRegions(2) });
  },
});

export const statedShapes = property({
  id: "pipeline.stated-shapes",
  claim:
    "Under the default model, a stated `maxLag`, `hill`, `adstock` and prior bind, and another channel keeps its learned shapes.",
  basis: "theorem",
  cost: "refit",
  runs: 2,
  mustSucceed: true,
  operations: ["pipeline.analyze"],
  source: markets,
  async check(market, { call }) {
    const run = runOf(market);
    const { model, ...config } = run.config;
    const [name, other] = channelNames(run);
    const roi = [7, 7.01];
    const stated = { ...config.channels[name], hill: "fixed", adstock: "geometric", roi };
    const { channels, profiles } = await call<Analysis>("pipeline.analyze", {
      ...run,
      config: { ...config, channels: { ...config.channels, [name]: stated } },
    });
    const learned = (channel: string) =>
      Object.keys(channels.find((each) => each.name === channel) ?? {})
        .filter((key) => ["lagShape", "slope"].includes(key))
        .sort();
    const median = channels.find((each) => each.name === name)?.roi.median ?? 0;
    return allOf({
      maxLag: identical(
        profiles.map(({ carryOver }) => carryOver.length - 1),
        [config.maxLag, config.maxLag],
      ),
      shapes: identical([learned(name), learned(other)], [[], ["lagShape", "slope"]]),
      // The range is 3.3 sds wide, so 0.1 is over 30 of them.
      prior: isTrue(Math.abs(median - roi[0]) < 0.1, "the return is where its narrow prior puts it", median),
    });
  },
});
