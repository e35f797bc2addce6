// Made-up comparisons of runs, and batches of brands.
import type { Batch, BatchRun, BudgetSplit, Comparison, RunPair } from "@mmm/core";
import { dateOf, linesOf, planOf } from "./plan.ts";
import { forecastPeriods } from "./review.ts";
import { letters, makerFor, message, messages, namesOf, type Story, times } from "./story.ts";

function dataOf(story: Story, i: number, money = story.money) {
  const [periods, kpiUnit] = [1100 + i, money ? "money" : "count"] as const;
  return {
    rows: 2 * periods,
    periods,
    geos: 2,
    first: dateOf(story, i),
    last: dateOf(story, 30 + i),
    kpiTotal: 1,
    cadence: story.cadence,
    kpiUnit,
  };
}

const ownPlan = (story: Story, i: number) => {
  const own = { ...story, regions: 0 };
  return planOf(own, linesOf({ ...own, scale: story.scale * (1 + i) }), 10 + i);
};

export function comparisonOf(story: Story): Comparison {
  const make = makerFor(story, "comparison");
  const { oneOf, coin, some, either, between, below, chance } = make;
  const runs = times(oneOf(2, 2, 3), (i) => ({
    ...{
      name: `run ${letters(i)}`,
      provenance: { dataHash: "", seed: 1, chains: 1, draws: 1 },
      data: dataOf(story, i),
    },
    diagnostics: { converged: true, maxRhat: 1, minEss: 500, minTailEss: 500, divergences: 0 },
    ...(!coin(4) && {
      plan: { ...ownPlan(story, i), probabilityOfGain: chance() },
      ...(!coin(8) && {
        decision: { status: oneOf("act", "act", "act", "test-first", "withheld"), reasons: [] },
      }),
    }),
  }));
  const [areSteady, isAdvised] = [coin(3), !coin(3)];
  const channels = namesOf(story).map((name, c) => ({
    name,
    roi: runs.map(() => (c > 0 && coin(4) ? null : some(1.5))),
    changed: !areSteady && coin(),
  }));
  const movement = () => ({ change: either(0.5).mean, mcse: between(0.01, 0.09), beyondError: coin() });
  const pairs = runs.slice(1).map(({ name: run }, i): RunPair => {
    const shared = channels.filter(({ roi }) => roi[0] && roi[i + 1]);
    const advised = shared.map(({ name }) => {
      const before = story.scale * between(1, 2);
      return {
        name,
        current: story.scale * between(1, 2),
        planned: [before, before * oneOf(1, 1 + 1e-9, 0.8, 1.3)] as const,
      };
    });
    const causes = (["restated-rows", "settings", "new-rows"] as const).slice(below(3));
    const score = { error: 0.1, coverage: 0.9, total: some(story.scale), actual: story.scale };
    return {
      ...{ run, finding: message("finding"), notes: messages("pair's note", below(3)) },
      differences: times(below(3), (j) => ({
        kind: oneOf("dropped-rows", "plan"),
        what: message(`difference ${letters(j)}`),
      })),
      returns: shared
        .map(({ name }) => ({
          name,
          mean: movement(),
          spread: movement(),
          sds: between(-2, 2),
          changed: coin(),
        }))
        .reverse(),
      ...((isAdvised || coin()) && {
        advice: {
          window: ownPlan(story, 5).window,
          channels: advised,
          moved: 1,
          gain: [1, 2],
          regret: [1, 2],
          disagreement: movement(),
          changed: coin(3),
          finding: message("advice"),
        },
      }),
      ...(coin() && {
        accuracy: {
          rows: 9,
          elpd: [between(-9, 0), between(-9, 0)],
          difference: between(-3, 3),
          se: between(1, 2),
          unreliable: 2,
          ...(coin() && { better: run }),
          finding: message("accuracy"),
        },
      }),
      ...(coin() && {
        forecast: {
          ...score,
          run: runs[0].name,
          periods: forecastPeriods(story, 30, oneOf(1, 2, 9, 9), make),
          assumptions: messages("assumption", below(2)),
          finding: message("forecast"),
        },
      }),
      ...(coin() && {
        explanation: {
          refits: 1,
          finding: message("explanation"),
          channels: coin(4)
            ? []
            : shared.map(({ name }) => ({ name, parts: causes.map((cause) => ({ cause, ...movement() })) })),
        },
      }),
    };
  });
  return { format: 1, runs, channels, pairs, warnings: messages("warning", below(3)) };
}

function splitOf(story: Story, runs: readonly BatchRun[]): BudgetSplit {
  const { oneOf, coin, some, either, between, below, chance } = makerFor(story, "split");
  const amount = () => story.scale * between(1, 3);
  const brands = runs.slice(0, 3).map(({ name }, i) => ({
    ...{ name, spent: amount(), current: i > 0 && coin(4) ? 0 : amount(), planned: amount() },
    ...(i > 0 && coin(3)
      ? { held: message("hold"), channels: [] }
      : {
          channels: ownPlan(story, i).channels.slice(0, 3),
          decision: {
            status: oneOf("act", "test-first"),
            reasons: messages(`reason of ${name}`, 2),
            moves: [],
          },
        }),
  }));
  return {
    ...{
      budget: amount(),
      outcome: some(story.scale),
      gain: either(story.scale),
      probabilityOfGain: chance(),
      shadowPrice: between(0.5, 2),
    },
    ...{
      status: oneOf("act", "test-first"),
      kpiUnit: story.money ? "money" : "count",
      brands,
      notes: messages("split's note", below(2)),
    },
  };
}

export function batchOf(story: Story): Batch {
  const { oneOf, coin, some, either, between, below } = makerFor(story, "batch");
  const count = story.channels > 3 ? 2 : oneOf(1, 3, 4, 5, 12, 13);
  // Long lists are of sound brands, so that they reach the page's limits.
  const isLong = count > 5 || story.channels > 3;
  const runs = times(count, (i): BatchRun => {
    const status = isLong ? oneOf("act", "test-first") : oneOf("act", "test-first", "withheld", "failed");
    const run = {
      name: `brand ${letters(i)}`,
      config: "config.yaml",
      out: `out/${letters(i)}`,
      warnings: [],
    };
    if (status === "failed") return { ...run, status, problems: messages("problem", 1 + below(2)) };
    const channels = namesOf(story).map((name) => ({
      name,
      spend: story.scale * between(1, 3),
      roi: { ...some(1.5), ess: 1, rhat: 1 },
      marginalRoi: some(1),
    }));
    const result = {
      ...{
        decision: { status, reasons: messages(`reason ${letters(i)}`, 2) },
        converged: coin(),
        kpi: oneOf("orders", "leads"),
      },
      ...{ data: dataOf(story, i, isLong || coin(4) ? isLong : story.money), channels },
      plan: {
        window: ownPlan(story, 0).window,
        budget: story.scale * between(1, 3),
        spent: story.scale * between(1, 3),
        gain: either(story.scale),
      },
    };
    return { ...run, status: oneOf("done", "unchanged"), problems: [], result };
  });
  return {
    format: 1,
    runs,
    problems: messages("batch's problem", below(3)),
    ...(!coin(3) && { split: splitOf(story, runs) }),
  };
}
