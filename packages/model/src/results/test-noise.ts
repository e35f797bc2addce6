import type { Fit } from "@mmm/core";
import { mean, pow, sum } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { thinned } from "../series.ts";

const DRAWS = 200;

/**
 * Under persistent errors, a function for the sd of the noise that a test between regions must overcome: that of the
 * whole market's total over some periods, less what the regions share. National data cannot say what they share, so
 * there all shocks count, and the moving level, which a control group follows, does not.
 */
export function testNoise(fit: Fit): ((periods: number) => number) | undefined {
  const { posterior } = fit;
  const { money, regionNoise, periods: count } = designOf(fit);
  const sigma = posterior.regionSigma ?? posterior.sigma;
  const persistence = posterior.regionPersistence ?? posterior.persistence;
  if (!persistence) return undefined;
  const squares = sum(money.map((value, row) => (value * regionNoise[Math.floor(row / count)]) ** 2)) / count;
  return (periods) => {
    const variances = thinned(sigma.length, DRAWS).map((draw) => {
      const rho = persistence[draw];
      const shocks = (periods * (1 + rho) - (2 * rho * (1 - pow(rho, periods))) / (1 - rho)) / (1 - rho);
      const steps = (periods * (periods + 1) * (2 * periods + 1)) / 6;
      return (
        (sigma[draw] ** 2 / (1 - rho * rho)) * shocks + (posterior.regionDrift?.[draw] ?? 0) ** 2 * steps
      );
    });
    return Math.sqrt(squares * mean(variances));
  };
}
