import { marginalAt, type Panel } from "@mmm/core";
import { mean } from "@mmm/numerics";
import type { Answer } from "../answer.ts";
import { type Baseline, type Check, type Outcome, type Probe, refitProbe } from "../check.ts";
import { scaledExposure } from "../effect.ts";
import { unpooled, withPriors } from "../problem.ts";
import { correlation, largestFirst } from "../series.ts";
import { figure } from "../wording.ts";

/** Of returns. Unrelated histories of two years reach about −0.5 by chance, and those within 10% of each other −0.9. */
const TRADING_OFF = -0.6;
/** Of histories. Where the data knows little even of two channels' total, their returns do not trade off. */
const ALIKE = 0.9;
/** The most pairs that are refitted. The rest are named all the same. */
const MOST_REFITS = 3;

/** Two channels by their places, the one with the higher marginal return first, and their correlations. */
interface Pair {
  readonly high: number;
  readonly low: number;
  readonly returns: number;
  readonly histories: number;
}

/** Draw by draw, what a channel would bring from a little more of its current mix, up to a constant factor. */
function marginalDraws({ response, plan }: Answer, name: string): Float64Array {
  const totals = new Float64Array(response.draws);
  for (const [i, curve] of response.curves.entries()) {
    if (curve.channel !== name) continue;
    const spend = plan.current[i] || plan.planned[i];
    for (let draw = 0; draw < totals.length; draw++) totals[draw] += spend * marginalAt(curve, draw, spend);
  }
  return totals;
}

/** A channel's exposure less its region's mean. */
function swings(panel: Panel, c: number): Float64Array {
  const periods = panel.dates.length;
  const exposure = scaledExposure(panel, c);
  const usual = panel.geos.map((_, g) => mean(exposure.subarray(g * periods, (g + 1) * periods)));
  return exposure.map((value, row) => value - usual[Math.floor(row / periods)]);
}

/** Those whose returns trade off most come first. */
function pairsOf({ problem, answer }: Baseline): Pair[] {
  const draws = answer.channels.map(({ name }) => marginalDraws(answer, name));
  const series = answer.channels.map((_, c) => swings(problem.panel, c));
  const ranked = largestFirst([...draws.keys()], (c) => answer.channels[c].marginalRoi.mean);
  const pairs = ranked.flatMap((high, i) =>
    ranked.slice(i + 1).map((low) => ({
      high,
      low,
      returns: correlation(draws[high], draws[low]),
      histories: correlation(series[high], series[low]),
    })),
  );
  return largestFirst(pairs, ({ returns }) => -returns);
}

function outcomeOf({ answer }: Baseline, { high, low, returns, histories }: Pair, tangled: boolean) {
  const names = [high, low].map((c) => answer.channels[c].name);
  const verdict = tangled ? "The data can hardly tell apart" : "The closest are";
  return {
    status: tangled ? "violated" : "held",
    channels: tangled ? names : [],
    detail: `${verdict} ${names.join(" and ")}: their histories have a correlation of ${figure(histories)}, and their returns of ${figure(returns)}.`,
    figures: [
      { name: "histories", value: histories },
      { name: "returns", value: returns },
    ],
  } satisfies Outcome;
}

/** Prices a tangled pair by a prior that leans the other way. The finding stands even if that refit does not settle. */
function priced(baseline: Baseline, { high, low }: Pair, outcome: ReturnType<typeof outcomeOf>): Probe {
  const leaning = (c: number, by: number) => ({ ...baseline.priors[c], mu: baseline.priors[c].mu + by });
  const priors = unpooled(baseline.problem, baseline.priors)
    .with(high, leaning(high, -Math.LN2))
    .with(low, leaning(low, Math.LN2));
  const { change, run } = refitProbe(
    baseline,
    `The prior halved for ${outcome.channels[0]} and doubled for ${outcome.channels[1]}`,
    () => ({ problem: withPriors(baseline.problem, priors) }),
    () => outcome,
  );
  return { change, run: async () => ({ ...(await run()), ...outcome }) };
}

/** Channels that move together pass every test of stability, because the prior steadily splits their total. */
export const separation: Check = {
  id: "separation",
  kind: "should",
  claim: "The data tells the channels apart.",
  meaning: "The data cannot tell it apart from another channel.",
  advice: "Merge these channels in the model, or let their spend differ for a while, or test one of them.",
  probes(baseline) {
    const studied = new Set(baseline.problem.evidence.map(({ quantity }) => quantity.channel));
    const isStudied = (c: number) => studied.has(baseline.answer.channels[c].name);
    const pairs = pairsOf(baseline);
    const tangled = pairs.filter(
      ({ high, low, returns, histories }) =>
        returns < TRADING_OFF || (histories > ALIKE && !isStudied(high) && !isStudied(low)),
    );
    const any = tangled.length > 0;
    return (any ? tangled : pairs.slice(0, 1)).map((pair, i) => {
      const outcome = outcomeOf(baseline, pair, any);
      if (any && i < MOST_REFITS) return priced(baseline, pair, outcome);
      return { change: "Channels compared in pairs", run: async () => outcome };
    });
  },
};
