import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryPoints, fixture, programOf } from "./program.ts";

const { load } = programOf(entryPoints());

// `corepack pnpm campaign stan` made the summaries. Each comparison allows 4 standard errors, so a sound sampler
// fails one of the 72 on about 1 seed in 200.
test.each(["national", "regional"])("the basic model of a %s panel has Stan's posterior", async (market) => {
  const { loadDataset, readConfig } = await load("dataset");
  const { fitModel } = await load("model");
  const { diagnose } = await load("sampler");
  const config = await readConfig(fixture(`${market}/basic.json`));
  const { panel, spec } = await loadDataset({ ...config, model: "basic" });
  const { posterior, diagnostics } = await fitModel(panel, spec);
  const stan = JSON.parse(readFileSync(fixture(`${market}/stan.json`), "utf8")).channels;
  expect(diagnostics.converged).toBe(true);
  expect(posterior.channels.map(({ name }) => name)).toEqual(Object.keys(stan));

  for (const channel of posterior.channels) {
    for (const parameter of ["roi", "decay", "half"]) {
      const [draws, theirs] = [channel[parameter], stan[channel.name][parameter]];
      const { bulkEss: ess, tailEss, mcse } = diagnose(draws, posterior.chains);
      const mean = draws.reduce((total, draw) => total + draw) / draws.length;
      const what = `${channel.name} ${parameter}`;
      expect(Math.abs(mean - theirs.mean) / Math.hypot(mcse, theirs.mcse), what).toBeLessThan(4);

      // The share of our draws below one of Stan's quantiles is binomial, in each sampler's effective draws.
      const tails = 1 / tailEss + 1 / theirs.tailEss;
      for (const [quantile, p, inverseEss] of [
        ["q05", 0.05, tails],
        ["median", 0.5, 1 / ess + 1 / theirs.ess],
        ["q95", 0.95, tails],
      ]) {
        const below = draws.filter((draw) => draw < theirs[quantile]).length / draws.length;
        expect(Math.abs(below - p) / Math.sqrt(p * (1 - p) * inverseEss), `${what} ${quantile}`).toBeLessThan(
          4,
        );
      }
    }
  }
});
