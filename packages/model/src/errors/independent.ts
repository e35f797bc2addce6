import { halfNormal } from "../parameter.ts";
import { createColumns } from "../terms/columns.ts";
import type { ErrorModel } from "./error-model.ts";
import { createBaseline } from "./linear-baseline.ts";

/** Every row's error is Normal(0, σ), whatever the others are. */
export const independent: ErrorModel = {
  parameters: () => [halfNormal("sigma", 1)],

  likelihood(design, kernel, remainder) {
    const columns = createColumns(design, kernel, remainder);
    const baseline = createBaseline(design);
    const last = { sigma: 0.5 };
    return {
      // The baseline sits at its conditional mode, so its own movement adds nothing to the gradient.
      evaluate(values, gradient) {
        const sigma = values[0];
        last.sigma = sigma;
        columns.project(baseline.regionSums, baseline.termSums);
        baseline.solve(sigma, baseline.silence);
        columns.add(-1, baseline.level, baseline.gamma);
        const misfit = kernel.dot(remainder, remainder) / (sigma * sigma);
        kernel.scale(remainder, 0, 1 / (sigma * sigma), remainder);
        gradient[0] = (misfit + baseline.freedom - remainder.length) / sigma;
        return baseline.logDensity - 0.5 * misfit - remainder.length * Math.log(sigma);
      },
      drawBaseline(random, level, gamma) {
        const noise = baseline.silence.map(() => random.normal());
        baseline.solve(last.sigma, noise);
        level.set(baseline.level);
        gamma.set(baseline.gamma);
      },
    };
  },

  errors({ periods, money }) {
    const squares = new Float64Array(periods);
    for (let row = 0; row < money.length; row++) squares[row % periods] += money[row] * money[row];
    return {
      marketVariance: (values, period) => values[0] * values[0] * squares[period],
      leaveOut(values, residual, miss, sd) {
        miss.set(residual);
        sd.fill(values[0]);
      },
      innovations: (_, shocks, out) => out.set(shocks),
      forecast(values, residual, known, random) {
        for (let row = 0; row < residual.length; row++)
          if (row % periods >= known) residual[row] = values[0] * random.normal();
      },
    };
  },
};
