import { type Check, percent, quantile } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { type Contrast, foldStarts } from "./contrast.ts";
import { noiseOf, rootMeanSquare, scoreOf, studentCritical, totalsOf } from "./placebos.ts";
import type { Phases } from "./schedule.ts";

const median = (values: readonly number[]) => quantile(Float64Array.from(values).sort(), 0.5);

/** A quotient that is always finite, as JSON needs. Its parts are shares of a region's size, or scores. */
const ratio = (value: number, unit: number) => Math.abs(value) / Math.max(unit, 1e-9);

/** A check on one figure, which is worse the larger it is. */
function graded(
  value: number,
  [warn, fail]: [number, number],
  words: Omit<Check, "status" | "channels" | "figures">,
): Check {
  const status = value > fail ? "fail" : value > warn ? "warn" : "pass";
  return { ...words, status, channels: [], figures: [{ name: "ratio", value }] };
}

function fit(test: Contrast, placebos: readonly Contrast[]): Check {
  const [error, usual] = [noiseOf(test), median(placebos.map((placebo) => noiseOf(placebo)))];
  return graded(ratio(error, usual), [2, 5], {
    id: "fit",
    title: "Pre-period fit",
    finding: `Before the test, the counterfactual missed by ${percent(error, 1)} a period; a typical placebo's missed by ${percent(usual, 1)}.`,
    advice:
      "The controls do not resemble the test regions. Add regions that do, or set `since` to after a break in the data.",
  });
}

/** The last quarter of the pre-period was held out from a fit to the rest, so it is a test in which nothing was done. */
function drift(test: Contrast, placebos: readonly Contrast[], { start }: Pick<Phases, "start">): Check {
  const seams = foldStarts(start);
  const late = ({ heldOut: { kpi } }: Contrast) => {
    // Against the steps within each quarter: the gaps themselves would grow with a drift, and hide it.
    const steps = kpi.map((gap, t) => gap - kpi[t - 1]).filter((_, t) => !seams.includes(t));
    return ratio(sum(kpi.subarray(seams.at(-1))), rootMeanSquare(steps));
  };
  const errors = ratio(late(test), Math.max(rootMeanSquare(placebos.map(late)), 0.01));
  const critical = (level: number) => studentCritical(level, placebos.length - 1);
  return graded(errors, [critical(0.95), critical(0.99)], {
    id: "drift",
    title: "No effect before the start",
    finding: `In the last quarter of the pre-period, the test regions lay ${errors.toFixed(1)} standard errors from their counterfactual.`,
    advice:
      "They were already moving apart, and that would be read as lift. Check `start`, and what else happened there.",
  });
}

function dose(test: Contrast, phases: Phases): Check {
  const wobble = rootMeanSquare(test.heldOut.spend) * Math.sqrt(phases.end - phases.start);
  const share = wobble / Math.abs(totalsOf(test, phases).spend);
  return graded(share, [1 / 4, 1 / 2], {
    id: "spend",
    title: "A clear change in spend",
    finding: `Ordinary swings in spend come to ${percent(share, 1)} of the change that was found.`,
    advice:
      "A ratio to so uncertain a change means little. Check the test regions, the dates and the spend column.",
  });
}

function shocks(placebos: readonly Contrast[], phases: Phases): Check {
  const scores = placebos.map((placebo) => Math.abs(scoreOf(placebo, phases)));
  const largest = Math.max(...scores);
  const { name } = placebos[scores.indexOf(largest)].region;
  const times = ratio(largest, Math.max(median(scores), 0.01));
  // The median is two thirds of a standard deviation, so 8 medians are over 5 of them.
  return graded(times, [8, Infinity], {
    id: "controls",
    title: "Undisturbed controls",
    finding: `During the test, "${name}" strayed furthest of the controls: ${times.toFixed(1)} times as far as a typical one.`,
    advice:
      "That widens the interval. If you know of something else that happened there, list the region in `exclude`.",
  });
}

/** The checks that need only the pre-period, and so can be made before a test is run. */
export function checksBefore(
  test: Contrast,
  placebos: readonly Contrast[],
  phases: Pick<Phases, "start">,
): Check[] {
  return [fit(test, placebos), drift(test, placebos, phases)];
}

export function checksOf(test: Contrast, placebos: readonly Contrast[], phases: Phases): Check[] {
  return [...checksBefore(test, placebos, phases), dose(test, phases), shocks(placebos, phases)];
}
