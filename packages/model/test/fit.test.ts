import { execFileSync } from "node:child_process";
import { InputError } from "@mmm/core";
import { describe, expect, test } from "vitest";
import {
  channelResults,
  checkFit,
  fitModel,
  posteriorDensity,
  predictStudy,
  responseDraws,
  simulate,
} from "../src/index.ts";

const small = simulate({ periods: 60, channels: 2 });
const quick = { chains: 2, warmup: 100, draws: 100, threads: 0 };
const holdOut = { channel: "search", estimand: "secant", from: 0, to: 1 };

test("a fit of simulated data finds its truth, and passes every check", async () => {
  const { panel, spec, truth } = simulate({ noise: 0.01, channels: 3 });
  const fit = await fitModel(panel, spec, { draws: 500, threads: 0 });
  for (const [c, { roi }] of channelResults(fit).entries()) {
    // Four posterior standard deviations.
    expect(Math.abs(roi.mean - truth.posterior.channels[c].roi[0])).toBeLessThan(4 * roi.sd);
  }
  const checks = await checkFit(fit, { threads: 0 });
  expect(checks).toHaveLength(8);
  expect(checks.filter(({ status }) => status !== "pass")).toEqual([]);
});

test("divergences are answered with a smaller step, and the number of draws stays as asked", async () => {
  // Twins with almost no noise lie on a thin ridge. One iteration of warm-up leaves a step far too long for it, on any seed.
  const { panel, spec } = simulate({ periods: 60, channels: 1, noise: 0.00001 });
  const twins = { ...panel, channels: [panel.channels[0], { ...panel.channels[0], name: "twin" }] };
  let rounds = 0;
  const onProgress = ({ done, total }) => (rounds += Number(done === total));
  const { posterior, diagnostics } = await fitModel(twins, spec, {
    ...quick,
    warmup: 1,
    draws: 30,
    onProgress,
  });
  expect(rounds).toBeGreaterThan(1);
  expect(posterior.draws).toBe(30);
  expect(diagnostics.divergences).toBe(0);
});

test("without a fixed number of draws, sampling goes on until the fit converges", async () => {
  // With no warm-up the step stays small and the metric unlearnt, so 1,000 draws of one chain are too few.
  const { panel, spec } = simulate({ periods: 60, channels: 2, noise: 0.015 });
  const { posterior, diagnostics } = await fitModel(panel, spec, {
    chains: 1,
    warmup: 0,
    threads: 0,
  });
  expect(posterior.draws).toBeGreaterThan(1000);
  expect(diagnostics.converged).toBe(true);
});

test("aborting stops the workers, and the next fit still runs", async () => {
  const stop = new AbortController();
  const options = { draws: 100_000, signal: stop.signal, onProgress: () => stop.abort(new Error("stopped")) };
  await expect(fitModel(small.panel, small.spec, options)).rejects.toThrow("stopped");
  expect((await fitModel(small.panel, small.spec, { ...quick, threads: 1 })).posterior.sigma).toHaveLength(
    200,
  );
});

test("a channel bought only nationally, or dark in a region, has a coefficient everywhere", async () => {
  const { panel, spec } = simulate({ periods: 40, channels: 2, geos: 3 });
  const byHead = panel.population.map((people, row) => people * (1 + Math.sin(row % 40)) * 0.01);
  const dark = panel.channels[1].spend.map((spend, row) => (row < 40 ? 0 : spend));
  const channels = [
    { name: "national", spend: byHead, exposure: byHead },
    { name: "partial", spend: dark, exposure: dark },
  ];
  const fit = await fitModel({ ...panel, channels }, spec, quick);
  expect(
    fit.posterior.channels.every(({ beta }) => beta.every((value) => value > 0 && value < Infinity)),
  ).toBe(true);
  const curves = responseDraws(fit, { byRegion: true }).curves;
  expect(curves.map(({ current }) => current > 0)).toEqual([true, true, true, false, true, true]);
});

test("a long dark spell leaves the gradient finite and the kernels equal", () => {
  const { panel, spec } = simulate({ periods: 3000, cadence: "daily", channels: 1 });
  const spend = panel.channels[0].spend.map((value, t) => (t < 30 ? value : 0));
  const once = { ...panel, channels: [{ name: "launch", spend, exposure: spend }] };
  const [simd, plain] = ["simd", "plain"].map((kernel) => {
    const density = posteriorDensity(once, spec, { kernel });
    expect(density.kernel).toBe(kernel);
    return density.logDensity(density.mode, density.mode.slice());
  });
  // 3,000 terms, each rounded once.
  expect(Math.abs(simd / plain - 1)).toBeLessThan(3000 * Number.EPSILON);
});

test("without WebAssembly, the plain kernel takes over", () => {
  const program = `delete globalThis.WebAssembly;
    const { posteriorDensity, simulate } = await import(${JSON.stringify(new URL("../src/index.ts", import.meta.url))});
    const { panel, spec } = simulate({ periods: 20 });
    console.log(posteriorDensity(panel, spec).kernel);`;
  const loader = new URL("../../../tools/register.js", import.meta.url).href;
  expect(
    execFileSync(process.execPath, ["--import", loader, "--input-type=module", "-e", program], {
      encoding: "utf8",
    }),
  ).toBe("plain\n");
});

describe("bad input is refused with its remedy", () => {
  const fitWith = (options, spec = small.spec) => fitModel(small.panel, spec, { ...quick, ...options });
  const studied = (quantity) =>
    fitWith({ evidence: [{ quantity: { ...holdOut, ...quantity }, estimate: 2, precision: 1 }] });
  test.each([
    ["too many draws", () => fitWith({ draws: 1e9 }), /`draws` is 1000000000.*100,000/],
    [
      "a posterior too large to hold",
      () => fitModel(simulate({ geos: 50, periods: 8 }).panel, small.spec, { chains: 64, draws: 1e5 }),
      /1\.6 GB/,
    ],
    ["a fractional seed", () => fitWith({ seed: 0.5 }), /`seed` is 0.5/],
    [
      "options for an unknown channel",
      () => fitWith({}, { ...small.spec, channels: [{ name: "tvv" }] }),
      /Did you mean "tv"/,
    ],
    ["a study of an unknown channel", () => studied({ channel: "serch" }), /Did you mean "search"/],
    ["a study of an unknown region", () => studied({ geos: ["north"] }), /no region "north"/],
    [
      "a study that ends before it starts",
      () => studied({ start: "2022-06-06", end: "2022-03-07" }),
      /start ≤ end/,
    ],
    [
      "a window before the data",
      async () => responseDraws(small.truth, { window: { start: "2001-01-01" } }),
      /2022-01-03 or later/,
    ],
  ])("%s", async (_, act, message) => {
    const error = await act().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });
});

test("a date falls in the period that holds it, for weeks and for months", () => {
  const predicted = (truth, start, end) => predictStudy(truth, { ...holdOut, start, end }).draws[0];
  expect(predicted(small.truth, "2022-03-09", "2022-04-10")).toBe(
    predicted(small.truth, "2022-03-07", "2022-04-04"),
  );
  const { truth } = simulate({ cadence: "monthly" });
  expect(predicted(truth, "2022-02-28", "2022-05-31")).toBe(predicted(truth, "2022-02-01", "2022-05-01"));
  expect(predicted(truth, "2022-02-28", "2022-06-01")).not.toBe(predicted(truth, "2022-02-01", "2022-05-01"));
});

test("a study with only an end, before the data, borrows all of it", () => {
  const { draws, notes } = predictStudy(small.truth, { ...holdOut, end: "2020-06-30" });
  // It also counts the carry-over past the last row, which `roi` does not: at most 8 periods' worth beside 60.
  const [roi] = small.truth.posterior.channels[0].roi;
  expect(draws[0]).toBeGreaterThan(roi);
  expect(draws[0]).toBeLessThan(roi * (1 + 8 / 60));
  expect(notes).toEqual([expect.stringContaining("borrows the periods from 2022-01-03")]);
});
