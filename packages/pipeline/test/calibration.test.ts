import { fitModel, simulate } from "@mmm/model";
import { createRandom } from "@mmm/numerics";
import { expect, test } from "vitest";
import { conflictsWithData, disagreements } from "../src/calibration/conflicts.ts";
import { calibrate, panelEvidence } from "../src/calibration/index.ts";

const study = (id, estimate, se, fields) => ({ id, channel: "tv", estimate, se, ...fields });

test("sound studies are flagged against the data once in a hundred", () => {
  const random = createRandom(1);
  const skewed = () => Math.exp(0.5 * random.normal());
  const draws = new Float64Array(1000).map(skewed);
  const trials = 2000;
  const flagged = Array.from({ length: trials }, () =>
    study("a", skewed() + 0.5 * random.normal(), 0.5),
  ).filter((it) => conflictsWithData({ study: it, draws }));
  // Binomial errors from the trials and from the draws' own tails, at four standard errors.
  expect(flagged.length).toBeGreaterThan(0);
  expect(flagged.length / trials).toBeLessThan(0.01 + 4 * Math.sqrt(0.01 / trials + 0.01 / draws.length));
});

test("studies disagree only by more than the model expects of what they measure", () => {
  const average = Float64Array.of(2, 3, 4);
  const marginal = average.map((draw) => draw - 1.5);
  const all = [
    { study: study("hold-out", 3, 0.1), draws: average },
    { study: study("tangent", 1.5, 0.1), draws: marginal },
    { study: study("again", 1.5, 0.1), draws: average },
    { study: study("other", 9, 0.1, { channel: "search" }), draws: average },
  ];
  expect([...disagreements(all).values()]).toEqual([["again"], ["again"], ["hold-out", "tangent"], []]);
});

test("the calibration records the version, the date, borrowed windows, pooling and what was left out", async () => {
  const { panel, spec } = simulate({ channels: ["tv"], periods: 40, controls: 0, spec: { seasonality: 0 } });
  const later = { start: "2040-01-02", end: "2040-02-26", pool: "p" };
  const events = [
    study("a", 1, 0.2, later),
    study("b", 2, 0.2, later),
    study("c", 1, 1, { channel: "TV", end: "2050-01-01" }),
  ];
  const { evidence, warnings } = panelEvidence(
    panel,
    events.map((fields) => ({ type: "study", ...fields })),
  );
  expect(warnings).toEqual([expect.stringMatching(/"c" is left out.*no channel "TV"; the nearest is "tv"/)]);

  const fit = await fitModel(panel, spec, { evidence: evidence.terms, chains: 1, draws: 200, threads: 0 });
  const calibration = await calibrate(fit, evidence, { threads: 0 });
  expect(calibration).toMatchObject({ ledgerVersion: 3, asOf: "2040-02-26", leftOut: [{ id: "c" }] });
  expect(calibration.studies[0]).toMatchObject({ weight: 1, conflictsWith: ["b"] });
  // Two studies 1 apart have se² + τ² = 1/2.
  expect(calibration.studies[0].notes.join()).toMatch(/borrows.*widens its standard error to 0.707/);
});

test("a study that stops counting before its open end is left out by name, and does not stop the fit", () => {
  const { panel } = simulate({ channels: ["tv"], periods: 40 });
  const events = [-2, -1].map((at) => ({
    type: "study",
    ...study(`s${at}`, 2, 0.3, { start: panel.dates[10], through: panel.dates.at(at) }),
  }));
  const { evidence, warnings } = panelEvidence(panel, events);
  expect(evidence.studies.map(({ study }) => study.id)).toEqual(["s-1"]);
  expect(warnings).toEqual([expect.stringMatching(/"s-2" is left out.*no "end"/)]);
});
