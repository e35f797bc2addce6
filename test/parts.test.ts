// New parts of the model, each in one file and one line of a registry, through the whole of the pipeline.
import { afterAll, beforeAll, expect, test } from "vitest";
import { responseAt, summarise } from "../packages/core/src/index.ts";
import { channelResults, fitModel, scalesOf, simulate } from "../packages/model/src/index.ts";
import { CARRY_OVERS, SATURATIONS } from "../packages/model/src/media/index.ts";
import { TERMS } from "../packages/model/src/terms/index.ts";
import { echo } from "../packages/model/test/parts/echo.ts";
import { exponential } from "../packages/model/test/parts/exponential.ts";
import { payday } from "../packages/model/test/parts/payday.ts";
import { decodeFit, encodeFit, planFit } from "../packages/pipeline/src/index.ts";

const added = [
  [TERMS, "payday", payday],
  [SATURATIONS, "exponential", exponential],
  [CARRY_OVERS, "echo", echo],
];
beforeAll(() => {
  for (const [registry, name, part] of added) registry[name] = part;
});
afterAll(() => {
  for (const [registry, name] of added) delete registry[name];
});

const MAX_LAG = 4;
const LIFT = 80_000;

/** What tv truly brings in each week, worked out here from the formulas. */
function brought(spend) {
  const weights = [1, 0.4, 0.16, 0.064, 0.0256 + 0.6];
  const total = weights.reduce((a, b) => a + b);
  return Array.from(spend, (_, t) => {
    const stock = weights.reduce((sum, weight, lag) => sum + (weight * (spend[t - lag] ?? 0)) / total, 0);
    return 400_000 * (1 - 2 ** (-stock / 80_000));
  });
}

test("a new term and a new transform are fitted, saved, reloaded and planned with", async () => {
  const market = simulate({ periods: 104, channels: 1, controls: 0, noise: 0.01, spec: { maxLag: MAX_LAG } });
  const { spend, exposure } = simulate({ periods: 104, channels: 2 }).panel.channels[1];
  const tv = brought(spend);
  const paid = (t) => Number(market.panel.dates[t].slice(8)) >= 25;
  const panel = {
    ...market.panel,
    kpi: market.panel.kpi.map((kpi, t) => kpi + tv[t] + (paid(t) ? LIFT : 0)),
    channels: [...market.panel.channels, { name: "tv", spend, exposure }],
  };
  const spec = { ...market.spec, channels: [{ name: "tv", hill: "exponential", adstock: "echo" }] };
  // A worker loads its own registries, which lack this test's lines.
  const fitted = await fitModel(panel, spec, { chains: 2, draws: 400, threads: 0 });
  const { fit } = decodeFit(Buffer.concat(encodeFit({ fit: fitted, plan: {}, config: {}, defects: [] })));

  // Each is within four posterior standard deviations of the truth, and those are small beside it.
  const sum = (values) => values.reduce((a, b) => a + b);
  const { terms, gamma, sigma } = fit.posterior;
  const lifts = sigma.map(
    (_, i) => (gamma[i * terms.length + terms.indexOf("payday")] / 5) * scalesOf(fit).kpi.sd,
  );
  const result = channelResults(fit)[1];
  for (const [found, truth] of [
    [summarise(lifts), LIFT],
    [result.roi, sum(tv) / sum(spend)],
    [result.echo, 0.6],
  ]) {
    expect(Math.abs(found.mean - truth)).toBeLessThan(4 * found.sd);
    expect(found.sd).toBeLessThan(0.15 * truth);
  }

  const { plan, response } = planFit(fit);
  expect(plan).toEqual(planFit(fitted).plan);
  const [before, after] = [1, plan.channels[1].planned / plan.channels[1].current].map((multiple) =>
    sum(brought([...spend.map((own, t) => (t < 52 ? own : multiple * own)), ...Array(MAX_LAG).fill(0)])),
  );
  const moved = summarise(
    sigma.map(
      (_, i) =>
        responseAt(response.curves[1], i, plan.channels[1].planned) -
        responseAt(response.curves[1], i, plan.channels[1].current),
    ),
  );
  expect(Math.abs(moved.mean - (after - before))).toBeLessThan(4 * moved.sd);
  expect(Math.abs(after - before)).toBeGreaterThan(8 * moved.sd);
});
