import { summarise } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { fitModel, posteriorDensity, simulate } from "@mmm/model";
import { expect, test } from "vitest";

const EFFECTS = { "": 0, sale: 150_000, strike: -100_000 };
const eventOf = (t) => (t % 9 === 4 ? "sale" : t % 13 === 6 ? "strike" : "");

const { panel: market } = simulate({ periods: 104, channels: 1, controls: 0, noise: 0.01 });
const rows = market.dates.map((week, t) => ({
  week,
  revenue: market.kpi[t] + EFFECTS[eventOf(t)],
  spend: market.channels[0].spend[t],
  event: eventOf(t),
}));
const config = {
  date: "week",
  kpi: "revenue",
  model: "basic",
  channels: { search: { spend: "spend" } },
  controls: ["event"],
};
const { panel, spec } = buildDataset(rows, parseConfig(config));

function sdOf(values) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

test("a fit recovers the effect of each level of a text control", async () => {
  const { posterior } = await fitModel(panel, spec, { chains: 2, draws: 300, threads: 0 });
  expect(panel.controls.map(({ name }) => name)).toEqual(["event=sale", "event=strike"]);
  for (const { name, values } of panel.controls) {
    const term = posterior.terms.indexOf(name);
    const inMoney = sdOf(panel.kpi) / sdOf(values);
    const { mean, sd } = summarise(
      posterior.sigma.map((_, draw) => inMoney * posterior.gamma[draw * posterior.terms.length + term]),
    );
    const truth = EFFECTS[name.slice("event=".length)];
    // Four posterior standard deviations, which are themselves a small part of the effect.
    expect(Math.abs(mean - truth)).toBeLessThan(4 * sd);
    expect(sd).toBeLessThan(0.1 * Math.abs(truth));
  }
});

test("with a text control, the gradient matches finite differences", () => {
  const { mode, logDensity } = posteriorDensity(panel, spec);
  const position = mode.map((value) => value + 0.2);
  const gradient = mode.slice();
  logDensity(position, gradient);
  const at = (i, step) => logDensity(position.with(i, position[i] + step), mode.slice());
  // A central difference of 10⁻⁵ errs by about u·|f|/h, some 10⁻⁸ here, times the baseline's conditioning.
  for (const [i, slope] of gradient.entries())
    expect((at(i, 1e-5) - at(i, -1e-5)) / 2e-5).toBeCloseTo(slope, 5);
});
