import { InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";

const DRAWS = 100;
const summary = (mean, sd) => ({ mean, sd, q05: mean, median: mean, q95: mean, ess: DRAWS, rhat: 1 });

/**
 * A system for testing the audit's own logic, with answers in closed form. Each of two channels has a straight
 * response, whose slope `returnOf` gives, and the plan moves 30% of the smaller spend to the steeper one.
 */
export function straightLines(returnOf, { sd = 0.01, maxRhat = () => 1 } = {}) {
  return {
    async fit(refit) {
      const { rows, config } = refit.table;
      if (rows.length < 3) throw new InputError("Too few rows.");
      const spendsOf = (table, name) => table.rows.map((row) => row[table.config.channels[name]?.spend]);
      const channels = Object.keys(config.channels).map((name) => {
        const spends = spendsOf(refit.table, name);
        const roi = summary(returnOf({ name, spends, refit }), sd);
        const shape = { decay: summary(0.3, 0.1), half: summary(1, 0.1) };
        return { name, spend: sum(spends), contribution: roi, roi, marginalRoi: roi, ...shape };
      });
      const market = refit.market ?? refit.table;
      const curves = channels
        .filter(({ name }) => Object.hasOwn(market.config.channels, name))
        .map(({ name, spend, roi }) => {
          const current = sum(spendsOf(market, name));
          // Each draw is one sd up or down, in a rhythm that leaves the two channels uncorrelated.
          const beat = roi.mean === Math.max(...channels.map((it) => it.roi.mean)) ? 1 : 2;
          const slopes = new Float64Array(2 * DRAWS).map((_, i) => roi.mean + ((i >> 1) & beat ? sd : -sd));
          const values = slopes.map((slope, i) => (i & 1) * 2 * current * slope);
          return {
            channel: name,
            current,
            observedMax: spend,
            knots: Float64Array.of(0, 2 * current),
            values,
            slopes,
          };
        });
      const flat = [...new Set(rows.map(({ date }) => date))].map(() => 0);
      return {
        diagnostics: {
          converged: true,
          maxRhat: maxRhat(refit),
          minEss: DRAWS,
          minTailEss: DRAWS,
          divergences: 0,
        },
        channels,
        controls: (config.controls ?? []).map((name) => ({ name, mean: 0, sd: 1 })),
        noise: 1,
        response: { draws: DRAWS, window: { start: "", end: "", periods: 1 }, curves },
        detail: { actual: flat, fitted: flat, priors: channels.map(() => ({ mu: 0, sigma: 1 })) },
      };
    },
    plan({ curves }) {
      const current = curves.map((curve) => curve.current);
      const slopes = curves.map(({ slopes }) => sum(slopes));
      const move = curves.length === 2 ? 0.3 * Math.min(...current) : 0;
      const planned = current.map((spend, i) => spend + (slopes[i] === Math.max(...slopes) ? move : -move));
      return { current, planned, price: 1, optimalityGap: 0 };
    },
  };
}
