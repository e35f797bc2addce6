import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";

const DEMO = new URL("../../../examples/demo/data.csv", import.meta.url);
const [HEADER, ...WEEKS] = readFileSync(DEMO, "utf8").trim().split("\n");
const SOCIAL = HEADER.split(",").indexOf("social_spend");
const CHANNELS = { "<b>tv": { spend: "tv_spend" }, "=radio": { spend: "radio_spend" } };

/** A short fit of some weeks of the demo. */
async function fitted(home, name, weeks, config = {}, ...options) {
  const [data, path, out] = [".csv", ".json", ""].map((end) => join(home, name + end));
  writeFileSync(data, [HEADER, ...weeks].join("\n"));
  const base = {
    data,
    date: "week",
    kpi: "revenue",
    model: "basic",
    maxLag: 1,
    seasonality: 0,
    channels: CHANNELS,
  };
  writeFileSync(path, JSON.stringify({ ...base, ...config }));
  const { code, stderr } = await mmm("fit", path, "--out", out, "--chains", "2", "--draws", "60", ...options);
  expect(code, stderr).toBe(0);
  return out;
}

test("a seed is no change, and an unconverged fit is marked wherever it is shown", async () => {
  const home = scratch();
  const weeks = WEEKS.slice(0, 30);
  const dirs = [
    await fitted(home, "a", weeks),
    await fitted(home, "b", weeks.toReversed(), {}, "--seed", "2"),
  ];
  const out = join(home, "review");
  const { code, stdout } = await mmm("compare", ...dirs, "--out", out, "--explain", "--strict");
  expect(code).toBe(1);
  expect(stdout).toMatch(/^CAUTION: "a" has not converged/);
  const read = (name) => readFileSync(join(out, name), "utf8");
  const { channels, pairs } = JSON.parse(read("compare.json"));
  expect(channels.map(({ name, roi, changed }) => [name, roi.length, changed])).toEqual([
    ["<b>tv", 2, false],
    ["=radio", 2, false],
  ]);
  expect(pairs).toMatchObject([
    { differences: [{ kind: "sampling" }], advice: { changed: false }, explanation: { refits: 0 } },
  ]);
  expect(read("compare.html")).toContain("has not converged");
  expect(read("compare.html")).not.toContain("<b>tv");
  expect(read("compare-returns.csv")).toContain(`b,'=radio,${channels[1].roi[1].mean},`);
  expect(readdirSync(out)).toContain("compare.xlsx");
});

test("a rolling window with a newly launched channel is explained by its rows", async () => {
  const home = scratch();
  const launched = WEEKS.slice(4, 36).map((week, t) =>
    t < 26 ? week.split(",").with(SOCIAL, "0").join() : week,
  );
  const earlier = await fitted(home, "q1", WEEKS.slice(0, 30));
  const later = await fitted(home, "q2", launched, {
    channels: { ...CHANNELS, social: { spend: "social_spend" } },
  });
  const { channels, pairs } = JSON.parse(
    (await mmm("compare", earlier, later, "--explain", "--json")).stdout,
  );
  const [{ differences, returns, explanation, advice, accuracy, forecast }] = pairs;
  expect(differences).toEqual([
    { kind: "dropped-rows", what: "4 weeks, 2022-01-03 to 2022-01-24." },
    { kind: "new-rows", what: "6 weeks, 2022-08-01 to 2022-09-05." },
  ]);
  expect(channels[2]).toMatchObject({ name: "social", roi: [null, {}], changed: true });
  expect(explanation.refits).toBe(1);
  for (const [c, { parts }] of explanation.channels.entries())
    expect(parts[0].change + parts[1].change).toBeCloseTo(returns[c].mean.change, 10);
  expect(advice.window).toEqual({ start: "2022-01-31", end: "2022-07-25", periods: 26 });
  expect(accuracy).toBeUndefined();
  expect(forecast.periods.map(({ actual }) => actual)).toEqual(
    launched.slice(26).map((week) => Number(week.split(",")[1])),
  );
  expect(forecast.assumptions).toContain('The forecast knows nothing of "social".');
});

test("runs that cannot be compared are refused, and a part that cannot becomes a note", async () => {
  const home = scratch();
  const first = await fitted(home, "a", WEEKS.slice(0, 20));
  const renamed = await fitted(home, "b", WEEKS.slice(0, 20), { channels: { tv: { spend: "tv_spend" } } });
  for (const [dirs, message] of [
    [[first], "two runs or more"],
    [[first, join(home, "absent")], "no saved fit in"],
    [[first, renamed], '"a" and "b" have no channel in common'],
  ]) {
    expect(await mmm("compare", ...dirs)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
  const apart = await fitted(home, "c", WEEKS.slice(40, 60));
  const { pairs } = JSON.parse((await mmm("compare", first, apart, "--explain", "--json")).stdout);
  expect(pairs[0].returns).toHaveLength(2);
  expect(pairs[0].notes.join(" ")).toMatch(/share no period.*forecast is not scored.*share no rows/);
});
