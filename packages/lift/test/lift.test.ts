import { expect, test } from "vitest";
import { liftChart, readOut, toStudy } from "../src/index.ts";
import { studentCritical } from "../src/placebos.ts";
import { simplexMinimum } from "../src/simplex.ts";
import { design, experiment } from "./experiment.ts";

const statuses = ({ checks }) => Object.fromEntries(checks.map(({ id, status }) => [id, status]));

test.each(["did", "synthetic"])("%s reads a clean hold-out", (method) => {
  const result = readOut(experiment(), design)[method];
  expect(Math.abs(result.roas.value - 3)).toBeLessThan(3 * result.roas.se);
  expect(result.spend).toEqual({ observed: 0, expected: expect.closeTo(400, 6) });
  expect(result.pValue).toBe(1 / 12);
  expect(statuses(result)).toEqual({ fit: "pass", drift: "pass", spend: "pass", controls: "pass" });
});

test("a test region unlike any control fails the fit", () => {
  const change = (kpi, g, t) => kpi + (g === 0 ? 200 * (-1) ** t : 0);
  expect(statuses(readOut(experiment({ change }), design).synthetic).fit).toBe("fail");
});

test("a shock in a control is named", () => {
  const change = (kpi, g, t) => kpi + (g === 5 && t >= 24 ? 300 : 0);
  const { checks } = readOut(experiment({ regions: 30, change }), design).did;
  expect(checks.at(-1)).toMatchObject({ status: "warn", finding: expect.stringContaining('"r5"') });
});

test("a change in spend that is lost in its usual swings fails", () => {
  const data = experiment({ multiple: 0.99 });
  const spend = data.channels[0].spend.map((value, i) => value + (i < 24 ? 20 * (-1) ** i : 0));
  expect(statuses(readOut({ ...data, channels: [{ name: "tv", spend }] }, design).did).spend).toBe("fail");
});

test("few controls, and a control with no KPI, are warned of", () => {
  const readout = readOut(experiment({ regions: 6, change: (kpi, g) => (g === 5 ? 0 : kpi) }), design);
  expect(readout.controls).toEqual(["r1", "r2", "r3", "r4"]);
  expect(readout.warnings).toEqual([expect.stringContaining('"r5"'), expect.stringContaining("only 4")]);
});

test("of many controls, 100 are placebos and at most 40 are donors", () => {
  const { synthetic } = readOut(experiment({ regions: 120 }), design);
  expect(synthetic.placebos).toHaveLength(100);
  expect(synthetic.weights.length).toBeLessThanOrEqual(40);
  expect(Math.abs(synthetic.roas.value - 3)).toBeLessThan(3 * synthetic.roas.se);
});

test("data with several channels needs one named, and national data is refused", () => {
  const data = experiment();
  const channels = [{ name: "radio", spend: data.kpi.map(() => 1) }, ...data.channels];
  expect(() => readOut({ ...data, channels }, design)).toThrow('"radio", "tv"');
  expect(readOut({ ...data, channels }, { ...design, channel: "tv" })).toEqual(readOut(data, design));
  expect(() => readOut(experiment({ regions: 1 }), design)).toThrow("`geo`");
});

test("a column of the wrong length is refused", () => {
  expect(() => readOut({ ...experiment(), kpiValue: [2] }, design)).toThrow("336 values");
});

test("a regional study of a hold-out refers to the usual spend, and a new channel runs from 0 to 1", () => {
  expect(toStudy(readOut(experiment(), design), { regional: true })).toMatchObject({
    from: 0,
    to: 1,
    relativeTo: "usual",
    geos: ["r0"],
  });
  const data = experiment({ multiple: 2 });
  const channels = [{ name: "tv", spend: data.channels[0].spend.map((value) => value - 100) }];
  expect(toStudy(readOut({ ...data, channels }, design), { regional: true, pool: "p" })).toMatchObject({
    id: "tv-2024-06-17",
    from: 0,
    to: 1,
    geos: ["r0"],
    pool: "p",
  });
});

test("the chart keeps a name as text, and says when a check failed", () => {
  const data = experiment({ change: (kpi, g, t) => kpi + (g === 0 ? 200 * (-1) ** t : 0) });
  const svg = liftChart(
    readOut({ ...data, channels: [{ ...data.channels[0], name: "<script>&\0" }] }, design),
  );
  expect(svg).toContain("&lt;script&gt;&amp; : incremental ROAS");
  expect(svg).toContain("Not reliable");
  expect(svg).not.toMatch(/<script|NaN|Infinity/);
});

test("Student's points match their closed forms and tables", () => {
  expect(studentCritical(0.5, 1)).toBeCloseTo(1, 12);
  expect(studentCritical(0.9, 2)).toBeCloseTo(0.9 * Math.sqrt(2 / 0.19), 12);
  expect(studentCritical(0.99, 15)).toBeCloseTo(2.947, 3);
  expect(studentCritical(0.95, 100)).toBeCloseTo(1.984, 3);
});

test("the simplex drops a weight that would turn negative", () => {
  // The point of a triangle that is nearest 0 lies on the edge that leaves out its nearest corner.
  const corners = [
    [0, 1.1],
    [-1, 1],
    [1, 1],
  ];
  const q = corners.map((a, i) => corners.map((b, j) => a[0] * b[0] + a[1] * b[1] + (i === j ? 1e-9 : 0)));
  expect(simplexMinimum(q)).toEqual([0, expect.closeTo(0.5, 6), expect.closeTo(0.5, 6)]);
});
