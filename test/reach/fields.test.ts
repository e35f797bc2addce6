// A number counts as judged only if spoiling it is seen to fail a comparison.
import { expect, test } from "vitest";
import { unbiased } from "../../packages/metamorphic/src/index.ts";
import { judge } from "../../packages/metamorphic/src/judge.ts";
import { casesOf, drawing } from "../../packages/metamorphic/src/run.ts";
import { runCase } from "../../packages/metamorphic/src/run-case.ts";
import { loadRelations } from "../../packages/mt-suite/src/index.ts";
import { caseOf } from "../../packages/mt-suite/src/results/cases/project.ts";
import { TRAITS } from "../../packages/mt-suite/src/results/cases/recipe.ts";
import { judging } from "../../packages/mt-suite/src/results/judging.ts";
import { compared } from "../../packages/mt-suite/src/results/oracle/expected.ts";
import { referenceSubject } from "../../packages/reference/src/operations/index.ts";
import { changed, fields, holds, spoiled } from "./fields.ts";

/** The fields that the oracle of `results.analysis` leaves to each other relation, by the last keys of their paths. */
const ELSEWHERE = Object.entries({
  "pipeline.support": ["z"],
  "budget.binding-limits": ["binding[].limit", "binding[].worth"],
  "budget.cautious": ["optimalityGap", "cautious.cost"],
  "budget.frontier": ["frontier[].outcome", "frontier[].shadowPrice"],
  "information.design-figures": ["evsi.se", "net.se"],
  "store.evidence": [
    "studies[].weight",
    "study.estimate",
    "study.se",
    "study.from",
    "study.to",
    "study.credibility",
  ],
  "store.calibration": ["studies[].prediction", "ledgerVersion"],
  "schedule.value": ["equalSpend.gain"],
  "results.schedule-options": ["spend", "current", "min", "max", "cost", "kpiValue"].map(
    (key) => `schedule[].${key}`,
  ),
  "results.schedule-gains": [
    "timing.gain",
    "timing.probabilityOfGain",
    "equalSpend.probabilityOfGain",
    "draws.search",
    "draws.heldOut",
  ],
  "results.holdout-blind": ["figures.error", "figures.fittedError"],
  "funnel.total-return": ["totalRoi", "drives[].spend", "drives[].contribution"],
  "funnel.plan-accounts": ["induced"],
  "media.contributions": ["recentRoi", "frequencyHalf", "frequencySlope", "variation", "effectChange"],
  "media.best-frequency": [
    "bestFrequency",
    "frequencyMove.frequency",
    "frequencyMove.lowest",
    "frequencyMove.highest",
  ],
  "media.recommended": ["frequencyMove.gain", "frequencyMove.current", "frequencyMove.probabilityOfGain"],
  "media.profiles": ["byFrequency[].frequency", "byFrequency[].effect", "overTime"],
  "media.plan": ["current", "frequency", "gain", "probabilityOfGain"].map((key) => `frequencies[].${key}`),
}).flatMap(([id, fields]) => fields.map((keys) => [keys, id]));

/** Only the alarm that these raise is judged, by `media.check`. */
const UNJUDGED = ["figures.logOdds", "figures.likeSaturation"];

const HOW = `No oracle or relation judges these numbers of analysis.json. For each, do one of these:
- recompute it in packages/mt-suite/src/results/oracle, where \`analysisOf\` states what an analysis should be;
- or add it to ELSEWHERE in this file, by the last keys of its path, with a relation that fails when it is wrong.
The fields are read from docs/testing/schemas/results.json, which \`corepack pnpm campaign docs\` writes.`;

const FALSE_ALARM = 1e-9;
const recipe = {
  calendar: "monthly",
  geos: 2,
  channels: 2,
  model: "default",
  draws: "sure",
  traits: TRAITS,
  seed: 1,
};
const shapes = { adstock: "delayed", hill: "learned" };

/** Between them, they have every field that the oracle knows. */
const CASES = [
  [{ ...recipe, worth: "count", goal: "cautious" }, { draws: 24 }],
  // A figure that lies near 0 is still near it when doubled, so the scenario is met twice.
  [{ ...recipe, worth: "count", goal: "budget", traits: ["scenario"], seed: 2 }, { draws: 24 }],
  [
    { ...recipe, worth: "column", goal: "average", traits: ["organic", "controls"] },
    { draws: 4, repeats: 100 },
  ],
  [
    { ...recipe, model: "basic", draws: "vague", worth: "column", goal: "budget", traits: [] },
    {
      refits: true,
      settings: {
        channels: {
          tv: { spend: "tv_spend", ...shapes },
          search: { spend: "search_spend", adstock: "weibull" },
        },
        organic: { email: { exposure: "email_views", ...shapes } },
      },
    },
  ],
];

test("every numeric field of analysis.json, and every figure of a check, has an oracle or a relation", async () => {
  const [paths, judged] = [new Set(fields.keys()), new Set()];
  const fieldOf = (path) => fields.get(path) ?? path;
  for (const [own, size] of CASES) {
    const { project, model } = caseOf(own, 1, size);
    const { analysis } = (await referenceSubject.call("results.analyze", project)).output;
    const expected = judging(analysis, model, project.config, project.given).expected();
    const places = new Map();
    const wrong = changed(analysis, (value, path, place) => {
      places.set(place, path);
      return spoiled(value);
    });
    for (const path of places.values()) paths.add(path);
    expect(judge(compared(analysis, expected), FALSE_ALARM)).toMatchObject({ verdict: "held" });
    for (const comparison of compared(wrong, expected))
      if (judge(comparison, FALSE_ALARM).verdict === "violated")
        judged.add(fieldOf(places.get(comparison.what.split(" ")[0])));
  }
  for (const path of paths)
    if ([...UNJUDGED, ...ELSEWHERE.map(([keys]) => keys)].some((keys) => holds(path, keys)))
      judged.add(fieldOf(path));
  // A check's figures are named one by one, and the format is no result.
  const missed = [...paths].filter(
    (path) => !judged.has(fieldOf(path)) && !/^\.format$|figures\[\]/.test(path),
  );
  expect(paths.size).toBeGreaterThan(400);
  expect(missed, HOW).toEqual([]);
});

const replies = new Map();

test.each(ELSEWHERE)("a wrong %s violates %s", async (keys, id) => {
  const relation = (await loadRelations([id.split(".")[0]])).find((own) => own.id === id);
  const subject = {
    async call(operation, input) {
      const asked = JSON.stringify([operation, input]);
      if (!replies.has(asked)) replies.set(asked, await referenceSubject.call(operation, input));
      return changed(replies.get(asked), (value, path) => (holds(path, keys) ? spoiled(value) : value));
    },
  };
  for (const [source, seed] of unbiased(casesOf(relation), relation.runs, drawing(relation, 1).seed)) {
    const { verdict } = await runCase(relation, subject, source, seed, {
      falseAlarm: FALSE_ALARM,
      timeoutMs: 100_000,
    });
    if (verdict === "violated") return;
  }
  expect.fail(`${id} holds in all of its cases although every ${keys} is wrong.`);
});
