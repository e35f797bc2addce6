import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { operations } from "../packages/reference/src/operations/fit.ts";
import { diagnose } from "../packages/sampler/src/index.ts";

const read = (market, name) =>
  JSON.parse(readFileSync(new URL(`fixtures/robust-${market}/${name}.json`, import.meta.url), "utf8"));

// `corepack pnpm campaign stan` made the summaries. Each comparison allows 4 standard errors, so a sound sampler
// fails one of the 129 on about 1 seed in 120. Quantiles are compared because some of the tails are too long for a mean.
test.each(["national", "regional"])("the robust model of a %s panel has Stan's posterior", async (market) => {
  const settings = { seed: 1, chains: 4, warmup: 300, draws: 2000 };
  const { draws } = await operations["fit.posterior"]({ ...read(market, "model"), ...settings });
  const scalars = draws.map(({ media, level, gamma, ...rest }) => ({
    ...rest,
    ...Object.fromEntries(
      media.flatMap(({ name, beta, ...own }) =>
        Object.entries(own).map(([key, value]) => [`${name} ${key}`, value]),
      ),
    ),
  }));
  const stan = read(market, "stan").parameters;
  expect(Object.keys(scalars[0]).sort()).toEqual(Object.keys(stan).sort());

  for (const [name, theirs] of Object.entries(stan)) {
    const ours = Float64Array.from(scalars, (draw) => draw[name]);
    const { bulkEss, tailEss } = diagnose(ours, settings.chains);
    // With few effective draws, any two posteriors would agree.
    expect(Math.min(bulkEss, theirs.ess), `${name} ESS`).toBeGreaterThan(400);
    // The share of our draws below one of Stan's quantiles is binomial, in each sampler's effective draws.
    const tails = 1 / tailEss + 1 / theirs.tailEss;
    for (const [quantile, p, inverseEss] of [
      ["q05", 0.05, tails],
      ["median", 0.5, 1 / bulkEss + 1 / theirs.ess],
      ["q95", 0.95, tails],
    ]) {
      const below = ours.filter((draw) => draw < theirs[quantile]).length / ours.length;
      expect(Math.abs(below - p) / Math.sqrt(p * (1 - p) * inverseEss), `${name} ${quantile}`).toBeLessThan(
        4,
      );
    }
  }
});
