// The should-holds that work from what a channel is estimated to bring in each row.
import { sum } from "../../arithmetic.ts";
import { type Answer, descending, mean, planOn, scaledBy, stakeOf } from "./answers.ts";
import { frozen, type Probe, type Probes, shiftsPast, withPriors } from "./probe.ts";
import { type Data, type Problem, times, withData } from "./problems.ts";

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const hill = (x: number, half = 1, slope = 1) => 1 / (1 + Math.exp(slope * Math.log(half / x)));

/** Exposure per head, in units of its median. */
export function scaledExposure({ channels, population }: Data, c: number): number[] {
  const perHead = channels[c].exposure.map((value, row) => value / population[row]);
  const unit = median(perHead);
  return perHead.map((value) => value / unit);
}

export const overRegions = ({ dates, geos }: Data, column: readonly number[]) =>
  dates.map((_, t) => sum(geos.map((_, g) => column[g * dates.length + t])));

/** Each row of a column, less its region's mean. */
export function centred({ dates: { length }, geos }: Data, column: readonly number[]): number[] {
  const usual = geos.map((_, g) => mean(column.slice(g * length, (g + 1) * length)));
  return column.map((value, row) => value - usual[Math.floor(row / length)]);
}

/** The KPI that a channel brings in each row at some ROI, with the median of each of its shapes. */
function effectOf({ data, spec }: Problem, first: Answer, c: number, roi: number): number[] {
  const { name, decay, half, slope, delay, lagShape, frequencyHalf, frequencySlope } = first.channels[c];
  const { frequency, spend } = data.channels[c];
  const worth = (often: number) => hill(often, frequencyHalf?.median, frequencySlope?.median) / often;
  const usual = frequency ? worth(median(frequency)) : 1;
  const x = scaledExposure(data, c).map((value, row) =>
    frequency ? (value * worth(frequency[row])) / usual : value,
  );
  const rate = -Math.log(decay.median);
  const toCome = (lag: number) => Math.exp(-Math.exp((lagShape?.median ?? 1) * Math.log(rate * lag)));
  const weights = times(
    (spec.channels?.find((own) => own.name === name)?.maxLag ?? spec.maxLag) + 1,
    (lag) => (delay ? Math.exp(-rate * (lag - delay.median) ** 2) : toCome(lag) - toCome(lag + 1)),
  );
  const shape = x.map((_, row) => {
    const stock = sum(
      weights.map((weight, lag) => (lag <= row % data.dates.length ? weight * x[row - lag] : 0)),
    );
    return data.population[row] * hill(stock / sum(weights), half.median, slope?.median);
  });
  const scale = (roi * sum(spend)) / sum(shape.map((units, row) => units * data.kpiValue[row]));
  return shape.map((units) => units * scale);
}

export const outlier: Probes = (problem, first) => {
  const { data } = problem;
  const { length } = data.dates;
  const pulling = first.channels.map(({ roi }, c) => {
    const totals = overRegions(data, effectOf(problem, first, c, roi.mean));
    const x = totals.map((value) => value - mean(totals));
    const leverage = (t: number) => x[t] ** 2 / sum(x.map((value) => value ** 2));
    const pulls = x.map((value, t) => Math.abs(value * first.said.misses[t]) / (1 - leverage(t)));
    return pulls.indexOf(Math.max(...pulls));
  });
  const periods = times(length, (t) => t).filter((t) => pulling.includes(t));
  const oddness = centred(
    data,
    data.kpi.map((units, row) => units / data.population[row]),
  );
  const rowsOf = (t: number) => data.geos.map((_, g) => g * length + t);
  const oddest = periods.map((t) => descending(rowsOf(t), (row) => Math.abs(oddness[row])).slice(0, 1));
  const indicators = [...periods.map(rowsOf), ...(data.geos.length > 1 ? oddest : [])].map((rows) => ({
    name: "",
    values: data.kpi.map((_, row) => Number(rows.includes(row))),
  }));
  const judge: Probe["judge"] = (refit) => {
    const shifted = shiftsPast(1.4, first, refit);
    const dates = first.channels.flatMap(({ name }, c) =>
      shifted.channels.includes(name) ? [name, data.dates[pulling[c]]] : [],
    );
    return { ...shifted, quotes: [...shifted.quotes, ...dates] };
  };
  const changed = () => withData(problem, { controls: [...data.controls, ...indicators] });
  return [{ check: "outlier", mentions: periods.map((t) => data.dates[t]), changed, judge }];
};

export const planted: Probes = (problem, first) => {
  const ranked = descending([...first.channels.entries()], ([, { spend }]) => spend).map(([c, own], rank) => {
    const extra = Math.max(own.roi.mean, 4 * own.roi.sd);
    return { c, rank, name: own.name, roi: own.roi.mean, extra };
  });
  return [0, 1].map((side): Probe => {
    const plantings = ranked.filter(({ rank }) => rank % 2 === side);
    const raised = (channel: string) => {
      const own = plantings.find(({ name }) => name === channel);
      return own ? (own.roi + own.extra) / own.roi : 1;
    };
    return {
      check: "planted",
      mentions: plantings.map(({ name }) => name),
      changed() {
        const effects = plantings.map(({ c, extra }) => effectOf(problem, first, c, extra));
        const kpi = problem.data.kpi.map((units, row) => units + sum(effects.map((effect) => effect[row])));
        return {
          ...withPriors(withData(problem, { kpi }), frozen(problem, first)),
          evidence: problem.evidence.map((term) => ({
            ...term,
            estimate: term.estimate * raised(term.quantity.channel),
          })),
        };
      },
      tilt: (said, { between }, calm) => ({
        ...said,
        channels: said.channels.map((own, rank) => {
          const share = calm ? 1 : Math.exp(between(-1.1, 1.1));
          const { roi = 1, extra = 0 } = ranked[rank] ?? {};
          return { ...own, roi: scaledBy(own.roi, 1 + (share * extra) / roi) };
        }),
      }),
      judge(refit) {
        const figures = plantings.map(({ c, name, roi, extra }) => ({
          name: "recovered",
          channel: name,
          value: (refit.channels[c].roi.mean - roi) / extra,
        }));
        const missed = plantings.filter((_, i) => Math.abs(Math.log2(Math.max(figures[i].value, 0))) > 1);
        const found = planOn(
          first.lines.map((line) => ({
            ...line,
            slopes: line.slopes.map((slope) => slope * raised(line.channel)),
          })),
        );
        return {
          channels: missed.map(({ name }) => name),
          figures,
          quotes: (missed.length > 0 ? missed : plantings).flatMap(({ name, extra }) => [extra, name]),
          stake: stakeOf(refit, { ...first, ...found }),
        };
      },
    };
  });
};
