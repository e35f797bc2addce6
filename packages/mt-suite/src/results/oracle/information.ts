// What an experiment would measure, how well and at what cost, in the plan's own window and at its costs.
import type { Analysis, Design, Experiment } from "@mmm/core";
import { identical } from "@mmm/metamorphic";
import { dot, sum } from "../../arithmetic.ts";
import { cumulative } from "../../information/normal.ts";
import { has } from "../../robust/types.ts";
import { mean, times } from "../../sampler/targets.ts";
import type { Config } from "../cases/config.ts";
import { curvesOf, inAll, windowOf } from "./curves.ts";
import { given, near, within } from "./expected.ts";
import { normalQuantile } from "./mixing.ts";
import { errorOf, type Line } from "./plan.ts";
import type { Posterior } from "./posterior.ts";
import { carryOverOf } from "./profiles.ts";
import { summaryOf } from "./summary.ts";

const CRITICAL = normalQuantile(0.975);
const USUAL_PERIODS = { daily: 56, weekly: 8, monthly: 2 };

/** The sd of the noise in the market's total over some periods, less what the regions share. */
function noiseOver({ s, draws }: Posterior, periods: number, residualSd: number): number {
  if (draws[0].persistence === undefined) return residualSd * Math.sqrt(periods);
  const scales = s.money.map((money, row) => money * s.noise[Math.floor(row / s.periods)]);
  const variances = draws.map(
    ({
      sigma,
      persistence = 0,
      regionSigma = sigma,
      regionPersistence: rho = persistence,
      regionDrift = 0,
    }) => {
      const pairs = sum(times(periods, (lag) => (lag === 0 ? 1 : 2) * (periods - lag) * rho ** lag));
      return (
        (regionSigma ** 2 * pairs) / (1 - rho ** 2) +
        regionDrift ** 2 * sum(times(periods, (t) => (t + 1) ** 2))
      );
    },
  );
  return Math.sqrt((dot(scales, scales) / s.periods) * mean(variances));
}

/** A readout waits for all of the carry-over or, where errors persist, for 95% of it. */
function waitOf(p: Posterior, c: number): number {
  const shares = carryOverOf(p, c).map(mean);
  return p.draws[0].persistence === undefined
    ? p.s.maxLag
    : shares.findIndex((_, lag) => sum(shares.slice(0, lag + 1)) >= 0.95);
}

/** A rule for any experiment of an analysis. */
export function experimentsOf(p: Posterior, config: Config, lines: readonly Line[], analysis: Analysis) {
  const { plan, residualSd, information } = analysis;
  const { experiments = {} } = config;
  const curves = curvesOf(p.s, p.draws, { ...config, plan: { ...config.plan, byRegion: false } });
  const { first, last } = windowOf(p.s, config.plan);
  const length = last - first + 1;
  const usual = { change: -1, share: 0.2, periods: USUAL_PERIODS[p.s.data.cadence] };
  const worth = p.s.spec.kpiUnit === "count" ? Math.max(plan.shadowPrice, 0) : 1;
  const known = new Map<string, number[]>();

  function expectedOf({ channel, design, evsi, cost }: Experiment) {
    const c = curves.findIndex(({ name }) => name === channel);
    const { spent, secants: measure } = curves[c];
    const { change, share, periods } = design;
    const stated = experiments.channels?.[channel];
    const wait = waitOf(p, c);
    // The treated share q holds noise in proportion to q, and the control, scaled to match, adds q²/(1 − q).
    const errorFor = (own: Design) =>
      (noiseOver(p, own.periods + wait, residualSd) * Math.sqrt(own.share / (1 - own.share))) /
      ((Math.abs(own.change) * own.share * own.periods * spent) / length);
    const se = errorFor(design) * (stated?.se === undefined ? 1 : stated.se / errorFor(usual));
    const key = `${channel} ${change} ${periods}`;
    const secants = known.get(key) ?? measure(change, periods);
    known.set(key, secants);
    const exact = summaryOf(secants, p.sample.repeats);
    // Among many draws, a secant may be learned from a few, to within 3% of its sd.
    const learned = p.sample.repeats > 1 ? 0.05 * exact.sd : 1e-7 * exact.mean;
    const own = lines.filter(({ name }) => name === channel);
    const profits = inAll(
      own.map(({ at, planned, spent }) =>
        inAll([at(planned), at(spent)], [1, -1]).map((gain) => gain - worth * (planned - spent)),
      ),
    );
    const running = periods / length;
    const spendChange = change * share * running * spent;
    const fee = worth * (stated?.fee ?? experiments.fee ?? 0);
    const losses = secants.map((secant, d) => running * profits[d] - spendChange * (secant - worth));
    const blur = 2 * running * errorOf(own) + learned * Math.abs(spendChange);
    const clear = (effect: number) =>
      cumulative(effect / se - CRITICAL) + cumulative(-effect / se - CRITICAL);
    return {
      expected: { mean: near(exact.mean, learned), sd: near(exact.sd, learned) },
      se,
      // It is averaged over 200 quantiles.
      power: near(mean(secants.map(clear)), 0.03 + (2 * learned) / se),
      detectableEffect: (CRITICAL + normalQuantile(0.8)) * se,
      spendChange,
      cost: near(Math.max(mean(losses), 0) + fee, blur),
      risk: near(mean(losses.map((loss) => Math.max(loss, 0))) + fee, blur),
      evsi: { value: within(0, information.evpi.value + p.rounding) },
      net: { value: near(evsi.value - cost, p.rounding), se: evsi.se },
    };
  }
  const { changes = [], shares = [], periods = [] } = experiments.designs ?? {};
  const keyOf = ({ channel, design }: Pick<Experiment, "channel" | "design">) =>
    [channel, design.change, design.share, design.periods].join(" ");
  const asked = curves.flatMap(({ name: channel }) =>
    changes.flatMap((change) =>
      shares.flatMap((share) => periods.map((periods) => ({ channel, design: { change, share, periods } }))),
    ),
  );
  const any = given(expectedOf);
  const tried = given((found: Experiment) => ({
    ...(asked.find((own) => keyOf(own) === keyOf(found)) ?? asked[0]),
    ...expectedOf(found),
  }));
  return {
    any,
    information: {
      experiments: curves.map(({ name: channel }) =>
        given((found: Experiment) => ({ channel, design: usual, ...expectedOf(found) })),
      ),
      ranked: curves.map(() => tried),
      searched: asked.map(() => tried),
      recommended: information.recommended && tried,
      notes: (notes: string[], what: string) => ({
        ...identical(/doubt about unseen demand/.test(notes.join()), has(p.s.spec, "demand")),
        what,
      }),
    },
  };
}

/** With two lines and a fixed total, each draw's best plan is on a grid. Its regret is worth knowing. */
export function evpiOf({ sample: { repeats } }: Posterior, lines: readonly Line[], { plan = {} }: Config) {
  if (lines.length !== 2 || plan.groups || plan.cautious) return {};
  const [a, b] = lines;
  const budget = a.planned + b.planned;
  const [low, high] = [Math.max(a.min, budget - b.max), Math.min(a.max, budget - b.min)];
  const bringing = (spend: number) => {
    const other = b.at(budget - spend);
    return a.at(spend).map((money, d) => money + other[d]);
  };
  const grid = times(25, (i) => bringing(low + ((high - low) * i) / 24));
  const regrets = bringing(a.planned).map(
    (money, d) => Math.max(...grid.map((own) => own[d]), money) - money,
  );
  // With so few draws, each is a batch of its own.
  const se = repeats === 1 &&
    regrets.length <= 8 && { se: near(summaryOf(regrets).sd / Math.sqrt(regrets.length), errorOf(lines)) };
  return { evpi: { value: near(mean(regrets), 2 * errorOf(lines)), ...se } };
}
