import type { Cadence, ModelSpec } from "@mmm/core";
import {
  allOf,
  anchor,
  atLeast,
  atMost,
  close,
  identical,
  property,
  real,
  seeds,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { periodStart } from "../calendar.ts";
import { mean, times } from "../sampler/targets.ts";
import { baselineOf, effect, inMoney, remainder, scaled, scaleOf } from "./definition.ts";
import { REFUSALS } from "./refusals.ts";
import type { Data, Draw } from "./types.ts";
import { refuses } from "./words.ts";

interface Simulation {
  readonly data: Data;
  readonly spec: ModelSpec;
  readonly truth: Draw;
}

/** What the truth leaves of each row's `y`. */
function residualsOf({ truth, ...model }: Simulation): number[] {
  const s = scaled(model);
  const baseline = baselineOf(s, truth);
  return remainder(s, truth.media).map((left, row) => left - baseline[row]);
}

const PER_YEAR = { daily: 364, weekly: 52, monthly: 12 };

const truthful = anchor({
  id: "model.simulation-true",
  claim:
    "Simulated data follows the model's equations under the stated truth, with noise of the stated size. Its baseline is about a million a week, and its spend a sixth of that.",
  basis: "statistical",
  cost: "slow",
  runs: 12,
  operation: "model.simulate",
  source: fc.record({
    cadence: fc.constantFrom<Cadence>("daily", "weekly", "monthly"),
    geos: fc.constantFrom(1, 3, 11),
    channels: fc.constantFrom(2, 3, 9),
    controls: fc.integer({ min: 0, max: 3 }),
    noise: fc.oneof(fc.constant(0), real(0.01, 0.05)),
    periods: fc.integer({ min: 40, max: 50 }),
    spec: fc.record({ maxLag: fc.nat(3), seasonality: fc.nat(1) }),
  }),
  input: (options, seed) => ({ ...options, seed }),
  expect: (simulation: Simulation, options) => {
    const { data, spec, truth } = simulation;
    const { cadence, periods, geos, noise } = options;
    const s = scaled(simulation);
    const [residuals, usual] = [residualsOf(simulation), (52e6 / PER_YEAR[cadence]) * periods];
    const names = [data.geos, data.channels.map(({ name }) => name), data.controls.map(({ name }) => name)];
    const baseline = sum(
      inMoney(
        s,
        baselineOf(s, truth).map((value) => value + s.scale.mean / s.scale.sd),
      ),
    );
    const spend = sum(data.channels.flatMap((own) => own.spend));
    // The KPI is rounded to cents.
    const cent = 0.01 / Math.min(...s.money);
    return allOf({
      dates: identical(
        data.dates,
        times(periods, (t) => periodStart(data.dates[0], cadence, t)),
      ),
      names: identical(
        names.map((own) => new Set(own.filter(Boolean)).size),
        [geos, options.channels, options.controls],
      ),
      regions: identical([data.geos.toSorted(), spec, data.organic], [data.geos, options.spec, []]),
      returns: close(
        truth.media.map((own, c) => sum(inMoney(s, effect(s, c, own))) / s.totals[c]),
        truth.media.map(({ roi }) => roi),
        { rtol: 1e-9 },
      ),
      sigma: close(truth.sigma * sum(s.money), noise * usual, { rtol: 1e-9 }),
      noise: withinErrors(
        Math.sqrt(dot(residuals, residuals) / residuals.length),
        truth.sigma,
        truth.sigma / Math.sqrt(2 * residuals.length),
        { slack: cent },
      ),
      // A region's level has an sd of a tenth of the baseline, and the terms together under half of that.
      baseline: withinErrors(baseline / usual, 1, geos > 1 ? 0.1 : 0.04),
      // A channel's budget, its swings and its time on air each move its logarithm by about a quarter.
      spend: withinErrors(Math.log(spend / usual), Math.log(1 / 6), 0.43 / Math.sqrt(options.channels)),
      "always on": atLeast(
        data.channels.flatMap((own, c) => (c % 2 === 0 ? own.spend : own.spend.slice(0, 2))),
        0.01,
      ),
      shapes: [
        atLeast(
          truth.media.map(({ decay }) => decay),
          0.1,
        ),
        atMost(
          truth.media.map(({ decay }) => decay),
          0.7,
        ),
      ],
    });
  },
});

const PERIODS = 1500;

function correlation(a: readonly number[], b: readonly number[]): number {
  const [x, y] = [a, b].map(scaleOf);
  return mean(a.map((value, t) => (value - x.mean) * (b[t] - y.mean))) / x.sd / y.sd;
}

const series = anchor({
  id: "model.simulation-series",
  claim:
    "The hidden demand moves the KPI, and the first channel's spend as far as `confounding` says, and no other's. Every second channel runs in bursts, and controls wander about 100.",
  basis: "statistical",
  cost: "slow",
  runs: 4,
  operation: "model.simulate",
  source: fc.record({ confounding: real(0.4, 0.9), geos: fc.integer({ min: 1, max: 2 }) }),
  input: (options, seed) => ({
    ...options,
    seed,
    periods: PERIODS,
    channels: 3,
    controls: 1,
    noise: 0,
    spec: { maxLag: 0, seasonality: 0 },
  }),
  expect: (simulation: Simulation, { confounding }) => {
    const { channels, controls, population, geos } = simulation.data;
    const own = (column: readonly number[]) => column.slice(0, PERIODS);
    const perHead = 1e6 / sum(geos.map((_, g) => population[g * PERIODS]));
    const { sd } = scaled(simulation).scale;
    const hidden = own(residualsOf(simulation)).map((value) => (value * sd) / perHead);
    const [first, bursts, third] = channels.map(({ spend }) => own(spend).map(Math.log));
    const [onAir, control] = [bursts.map((log) => Number(log > -Infinity)), own(controls[0].values)];
    // No series has an autocorrelation over 0.7, so a mean of each is as good as one of a sixth as many independent values.
    const se = Math.sqrt(6 / PERIODS);
    const sdIs = (values: number[], sd: number) => withinErrors(scaleOf(values).sd / sd, 1, se / 2);
    return allOf({
      demand: sdIs(hidden, 0.04 * confounding),
      follows: withinErrors(correlation(first, hidden), confounding, se * (1 - confounding ** 2)),
      "does not": withinErrors(correlation(third, hidden), 0, se),
      swings: [sdIs(first, 0.55), sdIs(third, 0.55)],
      bursts: [
        withinErrors(mean(onAir), 0.625, se / 2),
        withinErrors(correlation(onAir.slice(1), onAir.slice(0, -1)), 0.52, se / 2),
      ],
      control: [
        withinErrors(mean(control), 100, 5 * se),
        sdIs(control, 5),
        withinErrors(correlation(control.slice(1), control.slice(0, -1)), 0.7, se / 2),
      ],
      price: channels.map(({ spend, exposure }) => close(sum(spend) / sum(exposure), 0.01, { atol: 0.0061 })),
    });
  },
});

const refused = property({
  ...REFUSALS,
  id: "model.simulation-refused",
  claim:
    "A simulation has three years by default, and one of a size out of range is refused by the option's name.",
  operations: ["model.simulate"],
  source: seeds(),
  async check(seed, trial) {
    const lengths = [];
    for (const cadence of ["daily", undefined, "monthly"])
      lengths.push(
        (await trial.call<Simulation>("model.simulate", { cadence, seed, channels: 1 })).data.dates.length,
      );
    return [
      identical(lengths, [3 * 364, 3 * 52, 3 * 12]),
      await refuses(
        trial,
        "model.simulate",
        { periods: 8, seed },
        {
          periods: [{}, { periods: 7 }, "`periods` is 7"],
          channels: [{ channels: ["tv"] }, { channels: [] }, "`channels` is 0"],
          geos: [undefined, { geos: 1.5 }, "`geos` is 1.5", /whole number/],
          controls: [{ controls: 50 }, { controls: 51 }, "`controls` is 51"],
          confounding: [{ confounding: 1 }, { confounding: 1.1 }, "`confounding` is 1.1", /a number/],
          noise: [undefined, { noise: -0.1 }, "`noise` is -0.1"],
          size: [undefined, { periods: 5000, geos: 200, channels: 3, controls: 3 }, "5 million"],
        },
      ),
    ];
  },
});

export const simulations = [truthful, series, refused];
