import { byPeriod, DAYS_PER_PERIOD, dayAt, meanOfDays, YEAR } from "../calendar.ts";
import { autoregression, between, eitherSign, logNormal, oneOf } from "../draws.ts";
import { mapGrid, scaleDemand, type Trait } from "../world.ts";

/** Weather, news and competitors move sales for weeks on end, on top of the period's own noise. */
export const persistentShocks: Trait = (world, random) => {
  const sd = between(random, [0.05, 0.09]);
  const shocks = autoregression(world.calendar, between(random, [0.78, 0.95]), random);
  return scaleDemand(
    world,
    shocks.map((shock) => Math.exp(sd * shock)),
  );
};

/** A random walk, whose steps are either independent or carry momentum. */
export const drift: Trait = (world, random) => {
  const { calendar } = world;
  const momentum = oneOf(random, [0, 0, 0.7, 0.9]);
  const steps = autoregression(calendar, momentum, random);
  const years = DAYS_PER_PERIOD[calendar.cadence] / YEAR;
  // The sum of n such steps has a variance near n (1 + ρ) / (1 − ρ).
  const rho = momentum ** (DAYS_PER_PERIOD[calendar.cadence] / 7);
  const sd = between(random, [0.12, 0.26]) * Math.sqrt((years * (1 - rho)) / (1 + rho));
  let position = 0;
  const walk = byPeriod(calendar, (t) => {
    position += sd * steps[t];
    return position;
  });
  const middle = walk[Math.floor((calendar.first + calendar.end) / 2)];
  return scaleDemand(
    world,
    walk.map((value) => Math.exp(value - middle)),
  );
};

/** Distribution is won or lost, or a competitor arrives. */
export const step: Trait = (world, random) => {
  const when = dayAt(world.calendar, between(random, [0.2, 0.8]));
  const factor = Math.exp(eitherSign(random) * between(random, [0.16, 0.34]));
  return scaleDemand(
    world,
    meanOfDays(world.calendar, (day) => (day < when ? 1 : factor)),
  );
};

/** National shocks reach every region, each to its own degree, and small regions are noisier than large ones. */
export const sharedShocks: Trait = (world, random) => {
  const { calendar, regions, baseline, noiseSd } = world;
  const sd = noiseSd * between(random, [0.55, 1]);
  const shocks = autoregression(calendar, between(random, [0, 0.4]), random);
  const typical = regions.reduce((sum, { population }) => sum + population, 0) / regions.length;
  const own = regions.map(({ population }) => (typical / population) ** 0.35 * logNormal(random, 0.2));
  const loading = regions.map(() => logNormal(random, 0.2));
  const noise = mapGrid(
    world.noise,
    (old, t, g) => own[g] * old + loading[g] * sd * shocks[t] * baseline[g][t],
  );
  return { ...world, noise };
};
