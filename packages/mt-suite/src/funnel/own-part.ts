import { close, property, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { logPosterior } from "../robust/log-posterior.ts";
import { plausibleDraw } from "../robust/markets.ts";
import { demandOf, scaled } from "../robust/scales.ts";
import { mean, times } from "../sampler/targets.ts";
import { type Funnel, following, observed, placeOf } from "./definition.ts";
import { funnelOf, recipes, withStrength } from "./funnels.ts";
import type { Density } from "./returns.ts";

/** The share of a channel's exposure that would be left in each row without its drivers, averaged over the link's draws. */
function ownShares(funnel: Funnel, { channel, draws }: Funnel["links"][number]): number[] {
  const [c, before] = [placeOf(funnel, channel), observed(funnel)];
  const dark = new Map(draws[0].map(({ name }) => [placeOf(funnel, name), before[c].map(() => 0)]));
  const left = draws.map((_, draw) => following(funnel, draw, dark)[c]);
  return before[c].map((value, row) => mean(left.map((own) => own[row])) / value);
}

export const ownPart = property({
  id: "funnel.own-part",
  claim: "A driven channel's demand term follows its exposure less the mean volume that its drivers induce.",
  conditions:
    "The log density is compared with that under links of no strength, which has the same Jacobian.",
  basis: "theorem",
  cost: "slow",
  runs: 4,
  operations: ["funnel.density"],
  source: recipes({ periods: fc.constant(16) }),
  async check(recipe, { call, seed }) {
    const plain = funnelOf(recipe);
    const channels = plain.spec.channels?.map((own) => ({ ...own, followsDemand: true }));
    const model = { ...plain, spec: { ...plain.spec, channels } };
    const [whole, random] = [scaled(model), randomFrom(seed)];
    const funnel = { ...model, draws: times(recipe.draws, () => plausibleDraw(whole, random)) };
    const media = whole.media.map((medium, c) => {
      const link = funnel.links.find(({ channel }) => channel === medium.name);
      const left = link && ownShares(funnel, link).map((share, row) => share * whole.x[c][row]);
      return left ? { ...medium, demand: demandOf(model, whole.d, left, true) } : medium;
    });
    const [linked, apart] = [
      await call<Density>("funnel.density", funnel),
      await call<Density>("funnel.density", withStrength(funnel, 0)),
    ];
    return funnel.draws.map((draw, d) => {
      const [own, all] = [{ ...whole, media }, whole].map((s) => logPosterior(model, s, draw));
      // The oracle's dense covariance has κ up to 10⁷, which leaves nine digits of each log density.
      const atol = 1e-8 * (1 + Math.abs(own) + Math.abs(all));
      return close(linked.logDensities[d] - apart.logDensities[d], own - all, { atol });
    });
  },
});
