import { DAYS_PER_PERIOD } from "../calendar.ts";
import { between, logNormal } from "../draws.ts";
import { carryOverOf } from "../shapes.ts";
import { changeChannels, mapGrid, type Trait } from "../world.ts";

const MAX_LAG = { daily: 28, weekly: 8, monthly: 2 };

/** The basic model's documented equations: geometric adstock, a Hill curve of slope 1, an additive baseline, even noise. */
export const asAssumed: Trait = (world, random) => {
  const { calendar, controls, trend, season, noiseSd } = world;
  const baseline = world.baseline.map((series) => {
    const terms = series.map((_, t) =>
      controls.reduce((sum, { effect }) => sum + effect[t], trend[t] + season[t]),
    );
    const level = series[0] / Math.exp(terms[0]);
    return terms.map((term) => level + term);
  });
  const noise = mapGrid(baseline, () => noiseSd * random.normal());
  return changeChannels({ ...world, baseline, noise }, ({ roi }) => {
    const decay = between(random, [0.05, 0.7]) ** (DAYS_PER_PERIOD[calendar.cadence] / 7);
    const weights = Array.from({ length: MAX_LAG[calendar.cadence] + 1 }, (_, lag) => decay ** lag);
    const half = logNormal(random, 0.7);
    return {
      // Nearer to the spread of the model's prior, whose intervals are exact only for returns drawn from it.
      roi: 0.75 * roi * logNormal(random, 0.5),
      carryOver: carryOverOf("geometric", weights),
      saturation: { name: "Hill", at: (x) => x / (x + half) },
    };
  });
};
