import { deriveSeed, randomFrom } from "@mmm/metamorphic";
import { type Check, refitProbe, resultOf } from "../check.ts";
import { unpooled, withPanel, withPriors } from "../problem.ts";
import { largestFirst } from "../series.ts";
import { figure, freerBaseline } from "../wording.ts";

/** In sds of the prior's logarithm: its upper quartile. Data without an effect pulls the estimate down. */
const LIMIT = 0.674;

export const placebo: Check = {
  id: "placebo",
  kind: "should",
  claim: "A placebo channel earns no more than its prior explains.",
  meaning: "A made-up channel with the same pattern of spend was credited with sales too.",
  advice: ({ spec }) =>
    `The model credits spend that never happened, so it may be crediting this channel with a pattern of the baseline. Add the missing control, or ${freerBaseline(spec)}.`,
  probes(baseline) {
    const { problem, answer, priors, seed } = baseline;
    const { channels, organic, dates } = problem.panel;
    const [c] = largestFirst([...channels.keys()], (c) => answer.channels[c].spend);
    const taken = new Set([...channels, ...organic].map(({ name }) => name));
    let name = "placebo";
    while (taken.has(name)) name += "_";

    // Played backwards from a random start, a history keeps its size and rhythm, and loses its link with sales.
    const periods = dates.length;
    const start = randomFrom(deriveSeed(seed, "placebo")).below(periods);
    const replayed = (column: Float64Array) =>
      column.map((_, row) => column[row - (row % periods) + ((start + periods - (row % periods)) % periods)]);
    const changed = () => {
      const { frequency } = channels[c];
      const fake = {
        ...channels[c],
        name,
        spend: replayed(channels[c].spend),
        exposure: replayed(channels[c].exposure),
        ...(frequency && { frequency: replayed(frequency) }),
      };
      const added = withPanel(problem, { channels: [...channels, fake] });
      return { problem: withPriors(added, [...unpooled(problem, priors), priors[c]]), market: problem };
    };
    return [
      refitProbe(baseline, `A placebo patterned on ${channels[c].name}`, changed, (refit) => {
        const { mu, sigma } = priors[c];
        const earned = resultOf(refit, name).roi.median;
        const value = (Math.log(earned) - mu) / sigma;
        return {
          channels: value > LIMIT ? [channels[c].name] : [],
          detail: `The placebo is given a return of ${figure(earned)}, where its prior alone gives ${figure(Math.exp(mu))}.`,
          figures: [{ name: "abovePrior", value }],
        };
      }),
    ];
  },
};
