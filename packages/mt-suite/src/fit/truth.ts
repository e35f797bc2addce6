import {
  allOf,
  atMost,
  atMostWithinErrors,
  barringChance,
  isTrue,
  logReal,
  property,
  randomFrom,
  real,
  type Trial,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { baselineOf, prediction, remainder, scaled } from "../model/definition.ts";
import { marketOf, OPTIONS, type Option, quantityOf, type Recipe, recipes } from "../model/markets.ts";
import { batchMean, mean, variance } from "../sampler/targets.ts";
import { meanIs, PARAMETERS, REFIT, refit, smallMarkets } from "./posterior.ts";

const recovery = (option?: Option) =>
  property({
    ...REFIT,
    id: option ? `fit.recovery-${option}` : "fit.recovery",
    claim: `With little noise, a fit finds the true parameters, and knows each return to 15%${option ? `, with the option "${option}"` : ""}.`,
    conditions: "The truth lies well inside the priors, so the posterior's sd is the error of its mean.",
    runs: option ? 2 : 6,
    source: recipes({
      options: fc.constant(option ? [option] : []),
      periods: fc.constant(60),
      channels: fc.constant(2),
      geos: fc.integer({ min: 1, max: option ? 1 : 3 }),
      maxLag: fc.integer({ min: 3, max: 5 }),
    }),
    check: async (recipe, trial) => {
      const { model, truth } = marketOf(recipe, 0.02, randomFrom(trial.seed));
      const { draws } = await refit(trial, model, { draws: 150 });
      return truth.media.map((medium, c) => {
        const readers = {
          ...PARAMETERS,
          slope: (own: typeof medium) => own.slope ?? 1,
          delay: (own: typeof medium) => own.delay ?? 0,
        };
        const found = Object.entries(readers).map(([name, read]) => {
          const values = draws.map(({ media }) => read(media[c]));
          // The sd is itself estimated, from the residuals of some forty free rows.
          return allOf({
            [`${medium.name} ${name}`]: withinErrors(
              mean(values),
              read(medium),
              Math.sqrt(variance(values)),
              { degrees: 40 },
            ),
          });
        });
        const doubt = variance(draws.map(({ media }) => Math.log(media[c].roi)));
        return [found, barringChance(atMost(doubt, 0.15 ** 2))];
      });
    },
  });

const priorOnly = property({
  ...REFIT,
  id: "fit.prior-only",
  claim: "Where spend is too small to show in the KPI, the posterior is the prior.",
  source: smallMarkets,
  check: async (recipe, trial) => {
    const { model } = marketOf(recipe);
    const data = { ...model.data, kpiValue: model.data.kpiValue.map((value) => value * 1e9) };
    const media = (await refit(trial, { ...model, data }, { draws: 1000 })).draws.map(
      (draw) => draw.media[0],
    );
    const standard = (z: number[]) => [meanIs(z, 0), meanIs(z.map(Math.abs), Math.sqrt(2 / Math.PI))];
    return allOf({
      roi: standard(media.map(({ roi }) => (Math.log(roi) - 0.2) / 0.9)),
      half: standard(media.map(({ half }) => Math.log(half) / 0.7)),
      decay: [
        meanIs(
          media.map(({ decay }) => decay),
          0.5,
        ),
        meanIs(
          media.map(({ decay }) => Math.abs(decay - 0.5)),
          0.25,
        ),
      ],
      spread:
        recipe.geos > 1
          ? meanIs(
              media.map(({ spread = Number.NaN }) => spread),
              0.5 * Math.sqrt(2 / Math.PI),
            )
          : [],
    });
  },
});

const priorDelay = property({
  ...REFIT,
  id: "fit.prior-only-delay",
  claim: "Where spend is too small to show in the KPI, `delay` and `decay` are uniform and independent.",
  runs: 3,
  source: smallMarkets,
  check: async (recipe, trial) => {
    const { model } = marketOf({ ...recipe, options: ["delay"] });
    const data = { ...model.data, kpiValue: model.data.kpiValue.map((value) => value * 1e9) };
    const { draws } = await refit(trial, { ...model, data }, { chains: 1, draws: 2000 });
    const decay = draws.map(({ media }) => media[0].decay - 0.5);
    const delay = draws.map(({ media }) => (media[0].delay ?? Number.NaN) / recipe.maxLag - 0.5);
    const uniform = (centred: number[]) => [meanIs(centred, 0), meanIs(centred.map(Math.abs), 0.25)];
    const products = decay.map((value, i) => value * delay[i]);
    return allOf({ decay: uniform(decay), delay: uniform(delay), together: meanIs(products, 0) });
  },
});

const baselineDraws = property({
  ...REFIT,
  id: "fit.baseline-draws",
  claim:
    "Given the rest of a draw, a region's level is Gaussian about its mean residual, with the sd that σ implies.",
  source: smallMarkets,
  check: async (recipe, trial) => {
    const { model } = marketOf(recipe);
    const s = scaled(model);
    const { draws } = await refit(trial, model, { chains: 1, warmup: 50, draws: 200 });
    const z = draws.flatMap((draw) => {
      const baseline = baselineOf(s, draw);
      const residuals = remainder(s, draw.media).map((left, row) => left - baseline[row]);
      const precision = s.periods / draw.sigma ** 2 + 1 / 25;
      return draw.level.map((level, g) => {
        const pull = sum(residuals.slice(g * s.periods, (g + 1) * s.periods)) / draw.sigma ** 2 - level / 25;
        return pull / Math.sqrt(precision);
      });
    });
    // Each draw's baseline is drawn afresh. Its regions may share an error, so a draw counts once.
    const se = 1 / Math.sqrt(draws.length);
    return [
      withinErrors(mean(z), 0, se),
      withinErrors(mean(z.map(Math.abs)), Math.sqrt(2 / Math.PI), 0.603 * se),
    ];
  },
});

const studied = fc.record({ recipe: smallMarkets, stretch: real(1.1, 1.4) });

/** A study of any kind that reads somewhat more than the uncalibrated fit predicts. */
async function disagreement({ recipe, stretch }: { recipe: Recipe; stretch: number }, trial: Trial) {
  const { model } = marketOf(recipe, 2);
  const s = scaled(model);
  const quantity = quantityOf(s, randomFrom(recipe.seed + 2));
  const predicted = async (estimate: number, se: number, seed: number) => {
    const evidence = [{ quantity, estimate, precision: se ** -2 }];
    const { draws } = await refit({ ...trial, seed }, { ...model, evidence }, { draws: 120 });
    return draws.map(({ media }) => prediction(s, media, quantity));
  };
  const estimate = stretch * mean(await predicted(0, 1e9, recipe.seed));
  return {
    estimate,
    misses: async (se: number) =>
      (await predicted(estimate, se, trial.seed)).map((value) => value - estimate),
  };
}

const precise = property({
  ...REFIT,
  id: "fit.precise-study",
  claim: "A very precise study pins the model's prediction of it, to within its own standard error.",
  source: studied,
  check: async (source, trial) => {
    const { estimate, misses } = await disagreement(source, trial);
    const se = estimate / 5000;
    const z = (await misses(se)).map((miss) => miss / se);
    // The data is a hundred times vaguer or more, so it moves the mean by under a tenth of the standard error.
    return [meanIs(z, 0, 0.1), meanIs(z.map(Math.abs), Math.sqrt(2 / Math.PI), 0.1)];
  },
});

const tighter = property({
  ...REFIT,
  id: "fit.tighter-study",
  claim: "A tighter study never raises the posterior's mean squared distance from it.",
  runs: 3,
  source: fc.record({ study: studied, se: logReal(0.05, 1), tightening: real(1.5, 5) }),
  check: async ({ study, se, tightening }, trial) => {
    const { estimate, misses } = await disagreement(study, trial);
    const distance = async (error: number) =>
      batchMean((await misses(error * estimate)).map((miss) => miss ** 2));
    const [loose, tight] = [await distance(se), await distance(se / tightening)];
    return atMostWithinErrors(tight.value, loose.value, Math.hypot(tight.se, loose.se), {
      degrees: tight.degrees,
    });
  },
});

const converges = property({
  ...REFIT,
  id: "fit.converges",
  claim: "By default a fit converges, on signals from a thousand times the noise down to a fraction of it.",
  basis: "expectation",
  mustSucceed: true,
  runs: 4,
  source: fc.record({ recipe: smallMarkets, noise: logReal(0.001, 5) }),
  check: async ({ recipe, noise }, trial) => {
    const { diagnostics } = await refit(trial, marketOf(recipe, noise).model, {
      chains: 4,
      warmup: 300,
      draws: undefined,
    });
    return barringChance(isTrue(diagnostics.converged, "the fit converges", diagnostics));
  },
});

export const truth = [
  recovery(),
  ...OPTIONS.map(recovery),
  priorOnly,
  priorDelay,
  baselineDraws,
  precise,
  tighter,
  converges,
];
