// What the evidence says of each move, and the verdict's figures.
import type { Analysis, Plan } from "@mmm/core";
import { CONSTANTS } from "../../robust/constants.ts";
import { mean } from "../../sampler/targets.ts";
import type { Config } from "../cases/config.ts";
import { inAll } from "./curves.ts";
import { near } from "./expected.ts";
import { errorOf, gainsOf, type Line, total } from "./plan.ts";
import type { Posterior } from "./posterior.ts";
import { priorOf } from "./profiles.ts";
import { chanceAbove } from "./summary.ts";

const covariance = (a: readonly number[], b: readonly number[]) =>
  mean(a.map((value, d) => value * b[d])) - mean(a) * mean(b);

/** Minus the slope of the log prior in log `roi`, in each draw. */
function pullsOf({ s, draws }: Posterior, c: number): number[] {
  const { mu, sigma, pooled } = priorOf(s, c);
  const [nu, scale] = CONSTANTS.ownT;
  return draws.map(({ media, returnLevel = 0 }) => {
    const gap = Math.log(media[c].roi) - mu - (pooled ? returnLevel : 0);
    return pooled ? ((nu + 1) * gap) / (nu * scale ** 2 + gap ** 2) : gap / sigma ** 2;
  });
}

/** How far the posterior mean of the log of these returns moves when the centre of the channel's prior moves by 1. */
export const priorShareOf = (p: Posterior, c: number, returns: readonly number[]) =>
  Math.min(Math.max(covariance(returns.map(Math.log), pullsOf(p, c)), 0), 1);

export function supportOf(p: Posterior, { plan: asked = {} }: Config, lines: readonly Line[], plan: Plan) {
  const price = plan.goal === "budget" ? 0 : asked.profit ? 1 : (asked.marginalRoi ?? plan.shadowPrice);
  const paid = price * total(lines, ({ planned, current }) => planned - current);
  const channels = p.s.data.channels.map(({ name }, c) => {
    const own = lines.filter((line) => line.name === name);
    const moves = own.map(({ at, marginal, planned, current }) =>
      Math.abs(planned - current) > 1e-6 * current
        ? inAll([at(planned), at(current)], [1, -1]).map((gain) => gain / (planned - current))
        : marginal(current),
    );
    const returns = inAll(
      moves,
      own.map(({ planned, current }) => Math.max(planned, current)),
    );
    const pulls = pullsOf(p, c);
    // The slopes' error, as a share of the least return, moves each logarithm.
    const blur =
      total(own, ({ slopeError, planned, current }) => slopeError * Math.max(planned, current)) /
      Math.min(...returns);
    return {
      channel: name,
      priorShare: near(priorShareOf(p, c, returns), blur * Math.sqrt(covariance(pulls, pulls))),
    };
  });
  return {
    chance: chanceAbove(
      gainsOf(lines).map((gain) => gain - paid),
      2 * errorOf(lines),
    ),
    channels,
  };
}

/** A move is the plan's own change, unless that is too slight to be advice. */
export function movesOf({ plan, decision }: Pick<Analysis, "plan" | "decision">) {
  const size = Math.max(
    plan.budget,
    total(plan.channels, ({ current }) => current),
  );
  return decision?.moves.map(({ channel }) => {
    const { planned = Number.NaN, current = 0 } = plan.channels.find(({ name }) => name === channel) ?? {};
    const least = Math.max(1e-4 * size, Math.min(0.005 * size, 0.05 * current));
    return { change: Math.abs(planned - current) <= least ? 0 : planned - current };
  });
}
