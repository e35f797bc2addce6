// Simulation-based calibration of the robust model, given its events and the regions' noise.
import type { ModelPart } from "@mmm/core";
import { deriveSeed, pick, type Random, randomFrom, type Trial } from "@mmm/metamorphic";
import { RANKED } from "../fit/calibration.ts";
import { refit } from "../fit/posterior.ts";
import { mean } from "../sampler/targets.ts";
import { applied, cholesky, logNormalDensity } from "./dense.ts";
import { errorCovariance } from "./errors.ts";
import { parametersOf } from "./log-posterior.ts";
import { modelOf, type Option } from "./markets.ts";
import { errorsOf } from "./media.ts";
import { logFloor, priorDraw } from "./priors.ts";
import { byRegion, type Scaled, scaled } from "./scales.ts";
import { type Draw, has, type Model } from "./types.ts";

/** `y` under a draw, with its errors. */
function simulatedY(s: Scaled, draw: Draw, { normal }: Random): number[] {
  const errors = applied(
    cholesky(errorCovariance(s, draw)),
    s.y.map(() => normal()),
  );
  return errorsOf(s, draw).map((observed, row) => s.y[row] - observed + errors[row]);
}

/** With a floor, the media bring about 10 on the scale of `y`, so that it often binds. */
const FLOORED = { sd: 0.2, meanY: 16 };

/**
 * Parameters and data from the joint distribution whose conditional is the posterior. Any choice that looks at the data
 * alone leaves that so. A flat level makes each region's mean `y` flat, so it may be fixed. The floor is a factor of
 * at most 1, which rejection applies.
 */
function jointDraw(empty: Model, random: Random): { model: Model; truth: Draw } {
  const before = scaled(empty);
  const { data, spec } = empty;
  for (;;) {
    const drawn = priorDraw(before, random);
    const y = byRegion(data, simulatedY(before, drawn, random));
    const shifts = y.map((own) => (has(spec, "persistence") ? FLOORED.meanY - mean(own) : 0));
    const kpi = y
      .flatMap((own, g) => own.map((value) => value + shifts[g]))
      .map((value, row) => (value * before.money[row]) / data.kpiValue[row]);
    if (has(spec, "floor") && kpi.some((value) => value < 0)) continue;
    const model = { ...empty, data: { ...data, kpi } };
    if (Math.log(random.uniform()) > logFloor(scaled(model), drawn.media)) continue;
    return { model, truth: { ...drawn, level: drawn.level.map((value, g) => value + shifts[g]) } };
  }
}

/** The log likelihood is among them, since a sampler that ignores the data passes on parameters alone. */
function quantities(s: Scaled, draw: Draw): [string, number][] {
  return [
    ["log likelihood", logNormalDensity(errorCovariance(s, draw), errorsOf(s, draw))],
    ["level", draw.level[0]],
    ["control", draw.gamma[draw.gamma.length - 1]],
    // A wild period's with events, or else the calendar's, or else a season's.
    ["last dated term", draw.gamma[draw.gamma.length - 2]],
    ...parametersOf(s, draw).map(({ name, value }): [string, number] => [name, value]),
  ];
}

/** The rank of each true quantity in one simulated fit, and whether the floor bound in any ranked draw. */
export async function robustRanksOf(
  { parts, geos }: { parts: readonly ModelPart[]; geos: number },
  thinning: number,
  trial: Pick<Trial, "call" | "seed">,
) {
  const random = randomFrom(deriveSeed(trial.seed, "truth"));
  const calendars = ["daily", "monthly", ...(parts.length > 1 ? (["weekly"] as const) : [])] as const;
  const sometimes = (["known", "follows"] as const).filter(() => random.uniform() < 0.3);
  const options: Option[] = ["alwaysOn", ...(parts.includes("events") ? ["holidays" as const] : [])];
  const { spec, ...rest } = modelOf({
    parts,
    calendar: parts.includes("calendar") ? pick(calendars, random.below(calendars.length)) : "weekly",
    rows: geos > 1 ? 20 * geos : 40,
    geos,
    maxLag: 4,
    options: [...options, ...sometimes.filter((option) => option === "known" || parts.includes("demand"))],
    seed: trial.seed,
  });
  const kpiScale = { mean: 0, sd: has(spec, "floor") ? FLOORED.sd : 1 };
  const { model, truth } = jointDraw({ ...rest, spec: { ...spec, kpiScale } }, random);
  const s = scaled(model);
  const { draws } = await refit(trial, model, { chains: 1, warmup: 20 * thinning, draws: RANKED * thinning });
  const kept = draws.filter((_, i) => i % thinning === thinning - 1);
  const values = kept.map((draw) => quantities(s, draw));
  return {
    floored: kept.some(({ media }) => logFloor(s, media) < 0),
    ranks: quantities(s, truth).map(([name, value], q) => ({
      name,
      rank: values.filter((own) => own[q][1] < value).length,
    })),
  };
}
