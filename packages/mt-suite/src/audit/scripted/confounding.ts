// The should-holds that look for something other than a channel behind its return.
import { sum } from "../../arithmetic.ts";
import { type Answer, correlation, covariance, descending } from "./answers.ts";
import { centred, hill, overRegions, scaledExposure } from "./effects.ts";
import { frozen, type Probe, type Probes, shiftsPast, withPriors } from "./probe.ts";
import { times, withData } from "./problems.ts";
import { sheetOf } from "./sheets.ts";

export const placebo: Probes = (problem, first) => {
  const { data } = problem;
  const [largest] = descending(first.channels, ({ spend }) => spend);
  const real = data.channels[first.channels.indexOf(largest)];
  const { length } = data.dates;
  const backwards = (column: readonly number[], from: number) =>
    column.map(
      (_, row) => column[length * Math.floor(row / length) + ((from + length - (row % length)) % length)],
    );
  const changed: Probe["changed"] = (sent) => {
    const { name = "", spend = [] } = sent.channels[data.channels.length] ?? {};
    const shown = sheetOf(problem).channels[data.channels.indexOf(real)].spend ?? [];
    const from = times(length, (t) => t).find((t) => backwards(shown, t).join() === spend.join()) ?? 0;
    const fake = {
      ...{ name, spend: backwards(real.spend, from), exposure: backwards(real.exposure, from) },
      frequency: real.frequency && backwards(real.frequency, from),
    };
    const national = problem.national.includes(real.name) ? [real.name, name] : problem.national;
    const added = { ...withData(problem, { channels: [...data.channels, fake] }), national };
    return withPriors(added, [...frozen(problem, first), largest.prior]);
  };
  const judge: Probe["judge"] = (refit) => {
    const { median } = refit.channels[data.channels.length].roi;
    const value = (Math.log(median) - largest.prior.mu) / largest.prior.sigma;
    return {
      channels: value > 0.674 ? [real.name] : [],
      figures: [{ name: "abovePrior", value }],
      quotes: [median, Math.exp(largest.prior.mu)],
    };
  };
  return [{ check: "placebo", mentions: [real.name], changed, ownMarket: true, judge }];
};

const lagOne = (series: readonly number[]) => correlation(series.slice(1), series.slice(0, -1));

export const futureSpend: Probes = (problem) => {
  const { data, spec } = problem;
  const { length } = data.dates;
  const series = data.channels.map((_, c) => {
    const now = scaledExposure(data, c).map((x) => hill(x));
    const swings = centred(data, now);
    const at = (row: number, lead: number) =>
      (row % length) + lead < length ? now[row + lead] : now[row] - swings[row];
    return { now, ahead: now.map((_, row) => (4 * at(row, 1) + 2 * at(row, 2) + at(row, 3)) / 7) };
  });
  /** The basic model takes its errors to be independent, and so understates a coefficient's variance by this. */
  function understatement({ said: { misses, noise } }: Answer, c: number): number {
    if (spec.model === "robust") return 1;
    const [now, ahead] = [overRegions(data, series[c].now), overRegions(data, series[c].ahead)];
    const news = ahead.map((value, t) => value - (now[t] * covariance(now, ahead)) / covariance(now, now));
    const both = Math.min(Math.max(lagOne(misses) * lagOne(news), 0), 0.99);
    const modelled = sum(data.population.map((people, row) => (people * data.kpiValue[row] * noise) ** 2));
    return (Math.max(sum(misses.map((miss) => miss ** 2)) / modelled, 1) * (1 + both)) / (1 - both);
  }
  const judge: Probe["judge"] = (refit) => {
    const figures = data.channels.map(({ name }, c) => {
      const { mean, sd } = refit.said.controls[data.controls.length + c];
      return { name: "z", channel: name, value: mean / sd / Math.sqrt(understatement(refit, c)) };
    });
    const ranked = descending(figures, ({ value }) => Math.abs(value));
    const linked = ranked.filter(({ value }) => value > 2.33 || value < -3.09);
    const quoted = linked.length > 0 ? linked : ranked.slice(0, 1);
    return {
      channels: linked.map(({ channel }) => channel),
      figures,
      quotes: quoted.flatMap(({ channel, value }) => [channel, Math.abs(value)]),
    };
  };
  const controls = [...data.controls, ...series.map(({ ahead }) => ({ name: "", values: ahead }))];
  return [{ check: "future-spend", changed: () => withData(problem, { controls }), judge }];
};

export const drift: Probes = (problem, first) => {
  const knotEvery = { daily: 42, weekly: 6, monthly: 4 }[problem.data.cadence];
  if ((problem.spec.knotEvery ?? Infinity) <= knotEvery) return [];
  return [
    {
      check: "drift",
      mentions: [
        `${knotEvery} ${{ daily: "days", weekly: "weeks", monthly: "months" }[problem.data.cadence]}`,
      ],
      changed: () => ({ ...problem, spec: { ...problem.spec, knotEvery } }),
      tilt: (said, { between }) => ({ ...said, noise: said.noise * between(0.85, 1.02) }),
      judge(refit) {
        const value = refit.said.noise / first.said.noise;
        const shifted = shiftsPast(value < 0.93 ? 1 : 2, first, refit);
        return { ...shifted, figures: [...shifted.figures, { name: "noiseRatio", value }] };
      },
    },
  ];
};

export const separation: Probes = (problem, first) => {
  const ranked = descending([...first.channels.keys()], (c) => first.channels[c].marginalRoi.mean);
  const history = (c: number) => centred(problem.data, scaledExposure(problem.data, c));
  const studied = (c: number) =>
    problem.evidence.some(({ quantity }) => quantity.channel === first.channels[c].name);
  const pairs = ranked
    .flatMap((high, i) => ranked.slice(i + 1).map((low) => [high, low]))
    .map((pair) => {
      const returns = correlation(first.channels[pair[0]].lines, first.channels[pair[1]].lines);
      const histories = correlation(history(pair[0]), history(pair[1]));
      return {
        pair,
        returns,
        histories,
        tangled: returns < -0.6 || (histories > 0.9 && !pair.some(studied)),
      };
    })
    .sort((a, b) => a.returns - b.returns);
  const named = pairs.some(({ tangled }) => tangled)
    ? pairs.filter(({ tangled }) => tangled)
    : pairs.slice(0, 1);
  return named.map(({ pair, returns, histories, tangled }) => {
    const names = pair.map((c) => first.channels[c].name);
    const leaning = frozen(problem, first).map((prior, c) => {
      const { mu, sigma } = first.channels[c].prior;
      return pair.includes(c) ? { mu: mu + Math.log(c === pair[0] ? 0.5 : 2), sigma } : prior;
    });
    return {
      check: "separation",
      stands: true,
      ...(tangled && { mentions: names, changed: () => withPriors(problem, leaning) }),
      judge: () => ({
        channels: tangled ? names : [],
        figures: [
          { name: "histories", value: histories },
          { name: "returns", value: returns },
        ],
        quotes: [...names, histories, returns],
      }),
    };
  });
};
