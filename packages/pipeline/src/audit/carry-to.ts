import type { ChannelDraws, Fit, Panel } from "@mmm/core";

/**
 * A fit's paid channels, set on other rows so that their response curves can be drawn there. The rest of its
 * posterior is not carried over. A region that was not fitted takes the coefficient of each other region in turn.
 */
export function carryTo(fit: Fit, panel: Panel): Fit {
  const fitted = fit.panel.geos;
  const places = panel.geos.map((geo) => fitted.indexOf(geo));
  function carried(channel: ChannelDraws): ChannelDraws {
    const beta = new Float64Array(channel.roi.length * places.length).map((_, i) => {
      const [draw, place] = [Math.floor(i / places.length), places[i % places.length]];
      return channel.beta[draw * fitted.length + (place < 0 ? draw % fitted.length : place)];
    });
    return { ...channel, beta };
  }
  const channels = panel.channels.flatMap(({ name }) =>
    fit.posterior.channels.filter((channel) => channel.name === name).map(carried),
  );
  return {
    ...fit,
    panel: { ...panel, organic: [], controls: [] },
    posterior: { ...fit.posterior, channels },
  };
}
