import { summarise } from "@mmm/core";
import {
  arbitraryFit,
  channelProfiles,
  decompose,
  designSecants,
  fitModel,
  simulate,
  testNoise,
} from "@mmm/model";
import { createRandom } from "@mmm/numerics";
import { expect, test } from "vitest";
import { valueInformation } from "../src/information.ts";
import { searchSecants } from "../src/information-secants.ts";
import { planFit } from "../src/planning.ts";

async function fitOf(options, draws = 200) {
  const { panel, spec } = simulate({ periods: 60, channels: 2, ...options });
  return fitModel(panel, spec, { seed: 1, chains: 2, warmup: 200, draws, threads: 0 });
}

const holdOut = { channel: "search", change: -1, periods: 8 };
const uplift = { channel: "search", change: 1, periods: 4 };

test("a search's later secants are learned from a few draws, to within 5% of their sd", async () => {
  const fit = await fitOf({ geos: 3 }, 300);
  const options = { draws: 400 };
  const secants = searchSecants(fit, options);
  expect(secants(holdOut)).toEqual(designSecants(fit, holdOut, options));
  const [learned, exact] = [secants(uplift), designSecants(fit, uplift, options)];
  const error = summarise(learned.map((value, i) => value - exact[i])).sd;
  expect(error).toBeGreaterThan(0);
  // They are held to 3% on 100 draws, each left out in turn.
  expect(error).toBeLessThan(0.05 * summarise(exact).sd);
});

test("over many regions and widely differing curves, no secant is further than 5% of its sd from the exact one", () => {
  const { panel, spec } = simulate({ periods: 30, channels: 1, geos: 8 });
  const fit = arbitraryFit(panel, { ...spec, channels: [{ name: "search", hill: "learned" }] });
  const random = createRandom(1);
  const drawn = (count, sd) => new Float64Array(count).map(() => Math.exp(sd * random.normal()));
  const decay = drawn(500, 1).map((odds) => odds / (1 + odds));
  const shape = { decay, half: drawn(500, 1), slope: drawn(500, 0.6), beta: drawn(8 * 500, 0.2) };
  const channels = [{ ...fit.posterior.channels[0], ...shape }];
  const wide = { ...fit, posterior: { ...fit.posterior, sigma: drawn(500, 0), channels } };
  const secants = searchSecants(wide, {});
  secants(holdOut);
  const [learned, exact] = [secants(uplift), designSecants(wide, uplift)];
  const error = summarise(learned.map((value, i) => value - exact[i])).sd;
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThan(0.05 * summarise(exact).sd);
});

test("secants are worked out in full where the regression cannot follow them", async () => {
  const fit = await fitOf({});
  // Far below any exposure, the curve is a step, and an uplift's secant hangs on a `half` that the terms see as 0.
  const { half, decay } = fit.posterior.channels[0];
  half.set(half.map((_, i) => 10 ** (-3 - (i % 7))));
  decay.set(decay.map((_, i) => 10 ** -(i % 11) / 2));
  const secants = searchSecants(fit, {});
  secants(holdOut);
  expect(secants(uplift)).toEqual(designSecants(fit, uplift));
});

test("each design expects its own secant, and a plan by region has more to learn", async () => {
  const fit = await fitOf({ geos: 3 }, 50);
  const request = { designs: { changes: [1], shares: [0.5], periods: [4, 13] } };
  const value = (byRegion) =>
    valueInformation(fit, {
      ...planFit(fit, { byRegion }),
      residualSd: decompose(fit).residualSd,
      profiles: [],
      request,
    });
  const [national, regional] = [value(false), value(true)];
  for (const { channel, design, expected } of [...regional.experiments, ...regional.searched])
    expect(expected.mean).toBeCloseTo(summarise(designSecants(fit, { channel, ...design })).mean, 10);
  expect(regional.evpi.value).toBeGreaterThan(national.evpi.value);
});

test("under persistent errors, a test bears their noise until 95% of its channel's effect has landed", async () => {
  const { panel, spec } = simulate({ periods: 40, channels: 2, spec: { maxLag: 8 } });
  const sampling = { seed: 1, chains: 1, warmup: 50, draws: 20, threads: 0 };
  const fit = await fitModel(panel, { ...spec, model: "robust" }, sampling);
  // Halving each period, 94% has landed after 3 more periods and 97% after 4.
  fit.posterior.channels[0].decay.fill(0.5);
  fit.posterior.channels[0].lagShape.fill(1);
  const planning = planFit(fit, {});
  const request = { designs: { changes: [-1], shares: [0.2], periods: [8] } };
  const { experiments } = valueInformation(fit, {
    ...planning,
    residualSd: 1,
    profiles: channelProfiles(fit),
    request,
  });
  const withheld = (0.2 * 8 * planning.plan.channels[0].spent) / planning.plan.window.periods;
  expect((experiments[0].se * withheld) / testNoise(fit)(8 + 4)).toBeCloseTo(Math.sqrt(0.2 / 0.8), 9);
});
