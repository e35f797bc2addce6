// The prior's share of a return, against its definition: move the prior's centre, and see how far the posterior follows.
import type { Check } from "@mmm/core";
import { anchor, close, logReal, randomFrom, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { figuresOf } from "../results/oracle/checks.ts";
import { CONSTANTS } from "../robust/constants.ts";
import { modelOf, plausibleDraw, recipes } from "../robust/markets.ts";
import { marketLevel } from "../robust/priors.ts";
import { scaled } from "../robust/scales.ts";
import { times } from "../sampler/targets.ts";
import { withLateChannel } from "./verdicts.ts";

const DRAWS = 400;
const STEP = 0.004;
/** Log `roi`, less the prior's centre. */
const GRID = times(6000, (i) => (i + 0.5) * STEP - 12);

interface Measured {
  readonly gap: number;
  readonly se: number;
}

/** The posterior on the grid, from a normal measurement of log `roi` and the pooled prior, moved by `shift`. */
function massesOf({ gap, se }: Measured, shift = 0): number[] {
  const [nu, scale] = CONSTANTS.ownT;
  const masses = GRID.map((x) =>
    Math.exp(-(((x - gap) / se) ** 2) / 2 - ((nu + 1) / 2) * Math.log1p(((x - shift) / scale) ** 2 / nu)),
  );
  const whole = sum(masses);
  return masses.map((mass) => mass / whole);
}

function quantilesOf(masses: readonly number[]): number[] {
  let [i, below] = [0, 0];
  return times(DRAWS, (q) => {
    const wanted = (q + 0.5) / DRAWS;
    while (below + masses[i] < wanted) below += masses[i++];
    return GRID[i] + ((wanted - below) / masses[i] - 0.5) * STEP;
  });
}

export const priorShare = anchor({
  id: "model.check-prior-share",
  claim:
    "The prior's share of a return is how far the posterior mean of its log follows the prior's centre, even far out in the prior's tail.",
  conditions:
    "The draws are 400 quantiles of a posterior found by quadrature. They miss under 1% of a covariance of this size, so the share is held to 0.02.",
  basis: "theorem",
  cost: "slow",
  runs: 4,
  operation: "model.checks",
  source: fc.record({
    recipe: recipes({ parts: fc.constant(["pooling"]), geos: fc.constant(1), options: fc.constant([]) }),
    gap: real(-5, 2),
    se: logReal(0.3, 1.5),
  }),
  input: ({ recipe, ...measured }) => {
    const plain = modelOf(recipe);
    const model = { ...plain, data: withLateChannel(plain.data) };
    const s = scaled(model);
    const draw = plausibleDraw(s, randomFrom(recipe.seed));
    const centre = marketLevel(s).mu + (draw.returnLevel ?? 0);
    const draws = quantilesOf(massesOf(measured)).map((x) => ({
      ...draw,
      media: draw.media.with(0, { ...draw.media[0], roi: Math.exp(centre + x) }),
    }));
    return { ...model, draws };
  },
  expect: (checks: Check[], measured, { data }) => {
    const [down, up] = [-1e-3, 1e-3].map((shift) => dot(massesOf(measured, shift), GRID));
    const shares = figuresOf(checks.find(({ id }) => id === "prior") as Check);
    return close(shares[data.channels[0].name], Math.min(Math.max((up - down) / 2e-3, 0), 1), { atol: 0.02 });
  },
});
