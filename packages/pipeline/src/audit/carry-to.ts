import { type ChannelDraws, type Fit, type Panel, quantile } from "@mmm/core";
import { mean, variance } from "@mmm/numerics";

/** The mean and sd that a fit standardised the KPI per head by. */
export function kpiScaleOf({ panel, spec }: Fit): { mean: number; sd: number } {
  const perHead = panel.kpi.map((units, row) => units / panel.population[row]);
  return spec.kpiScale ?? { mean: mean(perHead), sd: Math.sqrt(variance(perHead)) };
}

/** The exposure per head that a channel's `half` is a multiple of. */
function unitOf({ channels, population }: Panel, name: string): number {
  const exposure = channels.find((channel) => channel.name === name)?.exposure ?? new Float64Array();
  const perHead = exposure.map((value, row) => value / population[row]);
  return quantile(perHead.filter((value) => value > 0).sort(), 0.5);
}

/**
 * A fit's paid channels, set on other rows so that their response curves can be drawn there. The rest of its
 * posterior is not carried over. A region that was not fitted takes the coefficient of each other region in turn.
 */
export function carryTo(fit: Fit, panel: Panel): Fit {
  const fitted = fit.panel.geos;
  const places = panel.geos.map((geo) => fitted.indexOf(geo));
  function carried(channel: ChannelDraws): ChannelDraws {
    const units = unitOf(fit.panel, channel.name) / unitOf(panel, channel.name);
    const beta = new Float64Array(channel.roi.length * places.length).map((_, i) => {
      const [draw, place] = [Math.floor(i / places.length), places[i % places.length]];
      return channel.beta[draw * fitted.length + (place < 0 ? draw % fitted.length : place)];
    });
    return { ...channel, half: channel.half.map((half) => half * units), beta };
  }
  const channels = panel.channels.flatMap(({ name }) =>
    fit.posterior.channels.filter((channel) => channel.name === name).map(carried),
  );
  const known = new Set([...panel.channels, ...panel.organic].map(({ name }) => name));
  const options = fit.spec.channels?.filter(({ name }) => known.has(name));
  const spec = { ...fit.spec, channels: options, kpiScale: kpiScaleOf(fit) };
  return { ...fit, panel, spec, posterior: { ...fit.posterior, channels } };
}
