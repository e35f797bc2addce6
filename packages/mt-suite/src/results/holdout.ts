import type { Analysis } from "@mmm/core";
import { allOf, barringChance, close, identical, inconclusive, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { scaled } from "../robust/scales.ts";
import type { Given } from "./cases/draws.ts";
import { csvOf, type Row } from "./cases/market.ts";
import { caseOf } from "./cases/project.ts";
import { recipes } from "./cases/recipe.ts";
import { figuresOf, heldOut } from "./oracle/checks.ts";
import { readSentences } from "./shown/sentences.ts";

/** Far enough that every prediction lies between the KPI times this and the KPI over it. */
const FAR = 10;
/** The given draws are few, and make a poor metric. So many steps a draw let a refit start from them all the same. */
const SAMPLED = { stepSize: 0.3, leapfrogs: 30 };

const markets = recipes({
  calendar: fc.constantFrom("weekly", "daily"),
  geos: fc.constant(2),
  channels: fc.constant(2),
  goal: fc.constant("default"),
  // The parts that measure something on the data, and none that slows the sampler.
  model: fc.constant("basic"),
  traits: fc.subarray(["population", "exposure", "controls"]),
});

const holdoutOf = ({ checks }: Analysis) => figuresOf(checks.filter(({ id }) => id === "holdout")[0]);

export const holdoutBlind = property({
  id: "results.holdout-blind",
  claim:
    "No cell of the held-out rows reaches the hold-out check's refit, but through the draws that it starts from. Its error is the distance of their KPI from one and the same prediction.",
  basis: "theorem",
  cost: "refit",
  runs: 3,
  mustSucceed: true,
  operations: ["results.analyze"],
  source: markets,
  async check(recipe, { call, seed }) {
    const persistence = !recipe.traits.includes("population");
    const parts = { history: true, events: true, demand: true, persistence };
    const {
      project,
      model,
      rows: sized,
    } = caseOf(recipe, seed, { refits: true, settings: { parts, population: "people" } });
    // Whether the populations are all alike is one more thing that the model takes from its data.
    const rows = sized.map((row) => (recipe.traits.includes("population") ? row : { ...row, people: 100 }));
    const given = { ...project.given, sampled: SAMPLED };
    const s = scaled(model);
    const held = heldOut({ s });
    const origin = s.data.dates[s.periods - held];
    const observed = sum(
      s.data.kpi.map((units, row) => (row % s.periods < s.periods - held ? 0 : units * s.data.kpiValue[row])),
    );
    const readings: ReturnType<typeof readSentences> = [];
    async function figuresIf(change: (row: Row) => Row) {
      const files = {
        "data.csv": csvOf(rows.map((row) => (String(row.date) < origin ? row : { ...row, ...change(row) }))),
      };
      const { analysis } = await call<{ analysis: Analysis }>("results.analyze", {
        ...project,
        files,
        given,
      });
      readings.push(...readSentences(analysis));
      return holdoutOf(analysis);
    }
    const above = await figuresIf(({ sales }) => ({ sales: FAR * Number(sales) }));
    if (above.error === undefined) return inconclusive("The short refit did not settle.");
    const below = await figuresIf(({ sales }) => ({ sales: Number(sales) / FAR }));
    const other = await figuresIf((row) =>
      Object.fromEntries(
        Object.entries(row).flatMap(([name, cell]) =>
          typeof cell === "number" ? [[name, (name === "people" ? 2 : 5) * cell]] : [],
        ),
      ),
    );
    const predicted = FAR * observed * (1 - above.error);
    return allOf({
      refit: identical([below.fittedError, other.fittedError], [above.fittedError, above.fittedError]),
      error: close((observed / FAR) * (below.error + 1), predicted, { rtol: 1e-9 }),
      // The KPI's noise is under 2% of it, and the model is the one that made it.
      prediction: close(predicted, observed, { rtol: 0.3 }),
      fittedError: close(above.fittedError, 0.025, { atol: 0.024 }),
      counts: identical([above.periods, above.coverage, below.coverage], [held, 0, 0]),
      sentences: readings.map(({ comparisons }) => comparisons),
    });
  },
});

export const holdoutStart = property({
  id: "results.holdout-start",
  claim:
    "The hold-out check's figures do not depend on the draws that its refit starts from, beyond Monte Carlo error.",
  basis: "statistical",
  cost: "refit",
  runs: 2,
  mustSucceed: true,
  operations: ["results.analyze"],
  source: markets,
  async check(recipe, { call, seed }) {
    const { project } = caseOf(recipe, seed, { refits: true });
    const figuresFrom = async (given: Partial<Given>) => {
      const input = { ...project, given: { ...project.given, ...given } };
      return holdoutOf((await call<{ analysis: Analysis }>("results.analyze", input)).analysis);
    };
    const cold = await figuresFrom({});
    if (cold.error === undefined) return inconclusive("The short refit did not settle.");
    // As if the held-out rows had doubled every effect.
    const swayed = project.given.draws.map((draw) => ({
      ...draw,
      media: draw.media.map((own) => ({ ...own, roi: 2 * own.roi, beta: own.beta.map((beta) => 2 * beta) })),
    }));
    const warm = await figuresFrom({ draws: swayed, sampled: SAMPLED });
    // A mean of at least 100 effective draws errs by a tenth of their sd, and two such means differ by 0.14 of it.
    // That sd is about 1.25 mean misses in a held-out period, and under half of one in a fitted period.
    return barringChance(
      allOf({
        error: close(warm.error, cold.error, {
          atol: 4 * 0.14 * 1.25 * Math.max(cold.error, cold.fittedError),
        }),
        fittedError: close(warm.fittedError, cold.fittedError, { rtol: 4 * 0.14 * 0.5 }),
      }),
    );
  },
});
