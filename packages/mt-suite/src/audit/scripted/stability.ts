// The should-holds that ask whether the decision stands.
import { withinErrors } from "@mmm/metamorphic";
import { sum } from "../../arithmetic.ts";
import { type Answer, descending, gainsOf, mean, totalFor } from "./answers.ts";
import { frozen, type Probe, type Probes, shiftsOf, withPriors } from "./probe.ts";
import { cropped, withData } from "./problems.ts";

const decision =
  (first: Answer, onlyIfSure = false): Probe["judge"] =>
  (refit, { moved, cost, confidence }) => {
    const today = first.lines.map(({ current }) => current);
    const [promised, kept] = [first, refit].map((own) =>
      mean(gainsOf(own, first.planned, today, first.price)),
    );
    const figures = [
      { name: "promisedGain", value: promised },
      { name: "refitGain", value: kept },
    ];
    const backfires = !onlyIfSure && confidence >= 0.75 && promised > 0 && kept < 0;
    const material = moved > 0.02 * sum(first.planned) && cost.value > 3 * cost.se;
    if (!material || !(confidence >= 0.95 || backfires)) return { channels: [], figures };
    const shifts = shiftsOf(first, refit);
    const moving = shifts.filter(
      ({ channel }) =>
        Math.abs(totalFor(first, channel, refit.planned) / totalFor(first, channel, first.planned) - 1) > 0.1,
    );
    const suspects = moving.length > 0 ? moving : shifts;
    const blamed = suspects.filter(({ value }) => 2 * Math.abs(value) >= Math.abs(suspects[0].value));
    return {
      channels: blamed.map(({ channel }) => channel),
      figures,
      quotes: [confidence >= 0.95 ? "95% sure" : "worse than", ...blamed.flatMap(({ quotes }) => quotes)],
    };
  };

export const lastPeriods: Probes = (problem, first) => {
  const { dates, geos, cadence } = problem.data;
  const count = Math.min(Math.round(dates.length / 10), { daily: 91, weekly: 13, monthly: 3 }[cadence]);
  const changed = () => cropped(problem, [...geos.keys()], dates.length - count);
  const mentions = count > 1 ? [`${count} `] : [];
  return [{ check: "last-periods", mentions, changed, ownMarket: true, judge: decision(first) }];
};

export const region: Probes = (problem, first) => {
  const { dates, geos, channels } = problem.data;
  const spent = (g: number) =>
    sum(channels.flatMap(({ spend }) => spend.slice(g * dates.length, (g + 1) * dates.length)));
  const largest = geos.length > 1 ? descending([...geos.keys()], spent).slice(0, 3) : [];
  return largest.map((g) => ({
    check: "region",
    mentions: [geos[g]],
    changed: () => cropped(problem, [...geos.keys()].toSpliced(g, 1), dates.length),
    ownMarket: true,
    judge: decision(first),
  }));
};

export const control: Probes = (problem, first) => {
  const { controls } = problem.data;
  const strongest = descending(controls, (own) => Math.abs(first.said.controls[controls.indexOf(own)].mean));
  return strongest.slice(0, 4).map((dropped) => ({
    check: "control",
    mentions: [dropped.name],
    changed: () => withData(problem, { controls: controls.filter((own) => own !== dropped) }),
    judge: decision(first, true),
  }));
};

export const priors: Probes = (problem, first) => {
  const wider = first.channels.map(({ prior }) => ({ ...prior, sigma: 2 * prior.sigma }));
  return [{ check: "priors", changed: () => withPriors(problem, wider), judge: decision(first) }];
};

export const noise: Probes = (problem, first) => [
  {
    check: "noise",
    changed: ({ kpi }) => withPriors(withData(problem, { kpi }), frozen(problem, first)),
    also({ kpi }) {
      const { data } = problem;
      const { noise, regionNoise } = first.said;
      const squares = kpi.map((units, row) => {
        const sd = noise * data.population[row] * (regionNoise?.[Math.floor(row / data.dates.length)] ?? 1);
        return ((units - data.kpi[row]) / (sd / 4)) ** 2;
      });
      // The log of a mean of n squared normals has an sd of √(2/n). The slack is for its long lower tail.
      return withinErrors(Math.log(mean(squares)), 0, Math.sqrt(2 / kpi.length), { slack: 8 / kpi.length });
    },
    judge: decision(first),
  },
];
