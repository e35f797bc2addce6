// EVSI by its definition: simulate a result, refit the model with it, plan again, and average the gain.
// Usage: pnpm campaign evsi-refits [RESULTS]
import { type Estimate, type Fit, type Quantity, summarise } from "@mmm/core";
import { priceExperiments } from "@mmm/evpi";
import { fitModel, predictStudy, responseDraws, simulate } from "@mmm/model";
import { createRandom, mean } from "@mmm/numerics";
import { compareMix, planBudget } from "@mmm/optimizer";

const RESULTS = 2 * Math.ceil(Number(process.argv[2] ?? 80) / 2);
/** The study's standard error, as a share of the posterior sd of what it measures. */
const NOISES = [2, 0.5, 0.05];
/** With 18 comparisons, this many standard errors raise a false alarm about once in 1,000 runs. */
const LIMIT = 4;

const { panel, spec } = simulate({ seed: 1, periods: 52, channels: 3, controls: 0 });
const fitWith = (options: Parameters<typeof fitModel>[2]) =>
  fitModel(panel, spec, { threads: 0, ...options });
const curvesOf = (fit: Fit) => responseDraws(fit, { draws: fit.posterior.chains * fit.posterior.draws });
const planOf = (fit: Fit) => {
  const response = curvesOf(fit);
  return { response, plan: planBudget(response, { min: 0.25, max: 2 }, { frontier: false }) };
};

// Results are simulated from a long fit, and the estimator works from one of the usual size.
const [long, usual] = [await fitWith({ seed: 1, draws: 5000 }), await fitWith({ seed: 2, draws: 500 })];
const today = planOf(long).plan.channels.map(({ planned }) => planned);

function estimated(fit: Fit, quantity: Quantity, se: number): Estimate {
  const { draws } = predictStudy(fit, quantity);
  const { experiments } = priceExperiments(
    { ...planOf(fit), secants: () => draws, residualSd: 1, maxLag: spec.maxLag, cadence: panel.cadence },
    { channels: [{ name: quantity.channel, se }], designs: { changes: [-1], shares: [0.2], periods: [8] } },
  );
  return experiments.filter(({ channel }) => channel === quantity.channel)[0].evsi;
}

/** Two results from each of `RESULTS / 2` equally likely strata. The gaps within pairs give the standard error. */
async function refitted(quantity: Quantity, se: number): Promise<Estimate> {
  const random = createRandom(1).split(`${quantity.channel} ${se}`);
  const results = predictStudy(long, quantity).draws.map((value) => value + se * random.normal());
  results.sort();
  const gains: number[] = [];
  for (let k = 0; k < RESULTS; k++) {
    const estimate = results[Math.floor(((2 * (k >> 1) + 2 * random.uniform()) / RESULTS) * results.length)];
    const evidence = [{ quantity, estimate, precision: se ** -2 }];
    const { response, plan } = planOf(await fitWith({ evidence, seed: 3 + k, draws: 500 }));
    const after = plan.channels.map(({ planned }) => planned);
    gains.push(compareMix(response, after, today).gain.mean);
  }
  const gaps = gains.flatMap((gain, k) => (k % 2 ? [gain - gains[k - 1]] : []));
  return { value: mean(gains), se: Math.hypot(...gaps) / RESULTS };
}

const show = ({ value, se }: Estimate) => `${value.toFixed(0)} ± ${se.toFixed(0)}`.padStart(16);
console.log(
  `channel   se/sd     2,000 draws    20,000 draws${`${RESULTS} refits`.padStart(16)}  gap in errors`,
);
for (const { name } of panel.channels) {
  const [start, end] = [panel.dates[panel.dates.length - 24], panel.dates[panel.dates.length - 17]];
  const quantity: Quantity = { channel: name, estimand: "secant", start, end, from: 0, to: 1 };
  for (const noise of NOISES) {
    const se = noise * summarise(predictStudy(long, quantity).draws).sd;
    const estimates = [usual, long].map((fit) => estimated(fit, quantity, se));
    const brute = await refitted(quantity, se);
    const gaps = estimates.map((each) => (each.value - brute.value) / Math.hypot(each.se, brute.se));
    if (gaps.some((gap) => Math.abs(gap) > LIMIT)) process.exitCode = 1;
    const shown = gaps.map((gap) => gap.toFixed(1)).join(", ");
    console.log(
      `${name.padEnd(10)}${String(noise).padEnd(5)}${estimates.map(show).join("")}${show(brute)}  ${shown}`,
    );
  }
}
