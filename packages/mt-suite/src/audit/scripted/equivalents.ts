// The must-holds: other ways to state the same problem, as docs/using/audit.md gives them.
import { type Expectation, isTrue } from "@mmm/metamorphic";
import { type Said, scaledBy } from "./answers.ts";
import { type Problem, withData } from "./problems.ts";
import type { Sheet } from "./sheets.ts";

const RATE = 1 / 1372.5;

const by = (factor: number, column: readonly number[]) => column.map((value) => value * factor);

/** Each channel's exposure, in and before the data, times its own factor. */
function exposed(problem: Problem, factor: (name: string) => number): Problem {
  const { channels, organic, history } = problem.data;
  return withData(problem, {
    channels: channels.map((own) => ({ ...own, exposure: by(factor(own.name), own.exposure) })),
    organic: organic.map((own) => ({ ...own, exposure: by(factor(own.name), own.exposure) })),
    history: history && {
      ...history,
      exposure: history.exposure.map(({ name, values }) => ({ name, values: by(factor(name), values) })),
    },
  });
}

/** A count has no currency, so a return in counts changes with that of spend. */
const returnRate = ({ spec }: Problem) => (spec.kpiUnit === "count" ? 1 / RATE : 1);

function currency(problem: Problem): Problem {
  const { spec, evidence, request } = problem;
  const rate = returnRate(problem);
  const inMoney = (name: string) =>
    problem.data.channels.some((own) => own.name === name && own.exposure === own.spend);
  const { data } = exposed(problem, (name) => (inMoney(name) ? RATE : 1));
  const factors: Record<string, number> = {
    ...{ budget: RATE, minSpend: RATE, maxSpend: RATE, target: rate * RATE },
    ...{ marginalRoi: rate, roi: rate, costPerUnit: 1 / rate },
  };
  const valued = data.kpiValue[0] === 1 ? "kpi" : "kpiValue";
  return {
    ...problem,
    data: {
      ...data,
      [valued]: by(rate * RATE, data[valued]),
      channels: data.channels.map((own) => ({ ...own, spend: by(RATE, own.spend) })),
    },
    spec: {
      ...spec,
      channels: spec.channels?.map((own) => ({
        ...own,
        roi: own.roi && [rate * own.roi[0], rate * own.roi[1]],
      })),
    },
    evidence: evidence.map((term) => ({
      ...term,
      estimate: term.estimate * rate,
      precision: term.precision / rate ** 2,
    })),
    request: JSON.parse(JSON.stringify(request), (key, value) =>
      key in factors ? value * factors[key] : value,
    ),
  };
}

function units(problem: Problem, sent: Sheet): Problem {
  const { geos, population, channels, controls } = problem.data;
  const people = geos.length > 1 ? 1e-3 : 1;
  const hasReach = (name: string) => channels.some((own) => own.name === name && own.frequency);
  return withData(
    exposed(problem, (name) => (hasReach(name) ? people : 1e-9)),
    {
      population: by(people, population),
      // Any other straight scale will do: the one through the two extremes, between which no rounding is magnified.
      controls: controls.map(({ name, values }, j) => {
        const [low, high] = [Math.min(...values), Math.max(...values)];
        const [a, b] = [low, high].map((value) => sent.controls[j]?.[values.indexOf(value)]);
        return { name, values: values.map((value) => a + ((b - a) * (value - low)) / (high - low)) };
      }),
    },
  );
}

function names(problem: Problem, sent: Sheet): Problem {
  const [before, after] = [problem.data, sent].map(({ channels, organic }) =>
    [...channels, ...organic].map(({ name }) => name),
  );
  return JSON.parse(JSON.stringify(problem), (_, value) => after[before.indexOf(value)] ?? value);
}

function reversedNames({ data }: Problem, sent: Sheet): Expectation {
  const [before, after] = [data, sent].map(({ channels }) => channels.map(({ name }) => name));
  return isTrue(before[0] < before[1] === after[0] > after[1], "the new names sort the other way", after);
}

export interface Equivalent {
  readonly check: string;
  changed(problem: Problem, sent: Sheet): Problem;
  also?(problem: Problem, sent: Sheet): Expectation;
}

const seed: Equivalent = { check: "seed", changed: (problem) => problem };

export const EQUIVALENTS: readonly Equivalent[] = [
  ...[seed, seed, seed],
  { check: "currency", changed: currency },
  { check: "units", changed: units },
  { ...seed, check: "row-order" },
  {
    check: "channel-order",
    changed: (problem) => withData(problem, { channels: problem.data.channels.toReversed() }),
  },
  { check: "names", changed: names, also: reversedNames },
];

/** What a sound system says of the problem that a check sends, given what it says of the first. */
export function inTermsOf(check: string, problem: Problem, said: Said): Said {
  const rate = check === "currency" ? returnRate(problem) : 1;
  const channels = said.channels.map((own) => ({
    ...own,
    roi: scaledBy(own.roi, rate),
    marginalRoi: scaledBy(own.marginalRoi, rate),
    lines: by(rate, own.lines),
  }));
  return { ...said, channels };
}
