import type { Analysis, ChannelProfile, ChannelResult, Summary, Timeline } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { auditOf, calibrationOf, checksOf } from "./findings.ts";
import { dateOf, informationOf, linesOf, planOf, responseOf } from "./plan.ts";
import { forecastOf, returnsOf, scheduleOf } from "./review.ts";
import { makerFor, messages, namesOf, regionsOf, type Story, times } from "./story.ts";

function timelineOf(story: Story, names: readonly string[]): Timeline {
  const { between, oneOf } = makerFor(story, "timeline");
  const dates = times(story.cadence === "monthly" ? oneOf(10, 16) : 10, (t) => dateOf(story, t));
  const contributions = names.map((name) => ({
    name,
    values: dates.map(() => story.scale * between(0.1, 1)),
  }));
  // A steady series needs more digits on its axis.
  const level = story.scale * names.length * oneOf(3, 3, 900);
  const baseline = dates.map(() => level + story.scale * between(0, 1));
  const fitted = baseline.map((base, t) => base + sum(contributions.map(({ values }) => values[t])));
  const [low, high] = [-1, 1].map((side) =>
    fitted.map((value) => value + side * story.scale * between(0.5, 0.6)),
  );
  const misses = oneOf(0, 2, 3, 6);
  const actual = fitted.map((value, t) =>
    t === 9
      ? oneOf(low, high)[t]
      : value + story.scale * oneOf(1, -1) * (t < misses ? between(0.7, 1) : between(0, 0.4)),
  );
  return { dates, actual, fitted, low, high, baseline, contributions };
}

function channelsOf(story: Story, timeline: Timeline): [ChannelResult, ChannelProfile][] {
  const { between, oneOf, coin, some, either, around, chance } = makerFor(story, "channels");
  const names = namesOf(story);
  const sampled = (summary: Summary) => ({ ...summary, ess: 900, rhat: 1 });
  const lags = oneOf(1, 2, 4, 4, 12);
  const typical = oneOf(undefined, undefined, 0.25, 1, 4);
  return names.map((name, c) => {
    const roi = around((typical ?? oneOf(0.25, 1, 4)) * between(0.9, 1.1));
    const [isBought, isVarying, isDriving] = [
      c < 3 && coin(),
      c < 3 && coin(),
      c === 0 && names.length > 1 && coin(),
    ];
    const [lowest, highest] = [between(1, 2), between(6, 9)];
    const [decay, decades] = [
      oneOf(0.05, between(0.2, 0.7), between(0.2, 0.7)),
      oneOf(0.5, 1.2, 2.5, 3.5, 6),
    ];
    const weights = times(c === 1 && coin(3) ? 1 : lags, (lag) => decay ** lag);
    const channel: ChannelResult = {
      ...{
        name,
        spend: story.scale * between(1, 5),
        contribution: around(sum(timeline.contributions[c].values)),
      },
      // One long tail runs off a chart, and another carries the mean past its own interval.
      roi: sampled({ ...roi, ...oneOf({}, {}, {}, { q95: 30 * roi.mean }, { q95: 0.97 * roi.mean }) }),
      ...{
        marginalRoi: some(roi.mean / 2),
        decay: sampled(some(0.4)),
        half: sampled(some(1)),
        ...(!story.money && { costPerUnit: some(2) }),
      },
      ...(coin(3) && { slope: sampled(some(2)), delay: sampled(some(1)), lagShape: sampled(some(1)) }),
      ...(isDriving && {
        totalRoi: some(2 * roi.mean),
        drives: names
          .slice(1, 3)
          .map((name) => ({ name, spend: some(story.scale), contribution: some(story.scale) })),
      }),
      ...(isBought && {
        ...{ bestFrequency: some(3), frequencyHalf: sampled(some(2)), frequencySlope: sampled(some(2)) },
        frequencyMove: {
          lowest,
          highest,
          current: between(2, 6),
          frequency: oneOf(lowest, highest, between(2.5, 5.5)),
          gain: either(story.scale),
          probabilityOfGain: chance(),
        },
      }),
      ...(isVarying && { effectChange: around(oneOf(0.4, 1, 3)), ...(!coin(3) && { recentRoi: some(1) }) }),
    };
    const profile: ChannelProfile = {
      ...{
        name,
        prior: { mu: between(-1, 1), sigma: between(0.5, 1) },
        carryOver: weights.map((weight) => around(weight / sum(weights))),
      },
      density: times(5, (i) => ({
        roi: roi.mean * 10 ** (decades * (i / 4 - 0.5)),
        prior: between(0.1, 0.5),
        posterior: between(0.05, 2),
      })),
      ...(isBought && {
        byFrequency: times(4, (i) => ({
          frequency: lowest + (i * (highest - lowest)) / 3,
          effect: some(oneOf(0.2, 1)),
        })),
      }),
      ...(isVarying && { overTime: timeline.dates.map((date) => ({ date, effect: some(1) })) }),
    };
    return [channel, profile];
  });
}

/** All that a report is made from, with or without each of its optional parts, and the curves in closed form. */
export function reportOf(story: Story, complete = false) {
  const { between, oneOf, coin, some, around, below } = makerFor(story, "report");
  const [names, unpaid] = [namesOf(story), ["letters", "press"].slice(0, below(3))];
  const timeline = timelineOf(story, [...names, ...unpaid]);
  const periods = timeline.dates.length;
  const pairs = channelsOf(story, timeline);
  const lines = linesOf(story);
  const plan = planOf(story, lines, periods);
  const converged = story.verdict !== "withheld" || coin();
  const isUnsure = story.verdict === "test-first" && coin();
  const sometimes = () => !coin(3) || complete;
  const { decay, half } = pairs[0][0];
  const calibration = calibrationOf(story);
  const frequencies = pairs.flatMap(([{ name, frequencyMove }]) =>
    frequencyMove ? { ...frequencyMove, channel: name, current: between(1, 2) } : [],
  );
  const analysis: Analysis = {
    format: 1,
    ...(coin(5) && { defects: ["«one.flag»", "«another.flag»"].slice(below(2)) }),
    provenance: {
      dataHash: `${"abcdef".repeat(2)}${"9".repeat(52)}`,
      seed: 2 + below(90),
      chains: oneOf(1, 4),
      draws: oneOf(500, 2000),
    },
    data: {
      ...{
        rows: periods * (story.regions || 1),
        periods,
        geos: story.regions || 1,
        first: timeline.dates[0],
        last: timeline.dates[periods - 1],
      },
      ...{ kpiTotal: sum(timeline.actual), cadence: story.cadence, kpiUnit: story.money ? "money" : "count" },
    },
    diagnostics: {
      converged,
      maxRhat: between(1, 1.3),
      minEss: between(50, 3000),
      minTailEss: 300 + below(2000),
      divergences: below(3),
    },
    channels: pairs.map(([channel]) => channel),
    profiles: pairs.map(([, profile]) => profile).reverse(),
    organic: unpaid.map((name, c) => ({
      name,
      decay,
      half,
      contribution: around(sum(timeline.contributions[names.length + c].values)),
    })),
    baseline: { contribution: around(sum(timeline.baseline)) },
    regions: regionsOf(story).map((name, g) => ({
      ...{
        name,
        kpiTotal: g === 2 && coin() ? 0 : story.scale * names.length * between(5, 20),
        baseline: some(story.scale),
      },
      channels: names.map((name) => ({
        name,
        spend: story.scale * between(0.1, 2),
        contribution: some(story.scale),
        ...((g === 0 || !coin(4)) && { roi: some(1.5) }),
      })),
      organic: unpaid.map((name) => ({ name, contribution: some(story.scale) })),
    })),
    ...{
      timeline,
      residualSd: story.scale,
      plan: { ...plan, ...(frequencies.length > 0 && { frequencies }) },
      information: informationOf(story, plan),
    },
    support: {
      chance: isUnsure ? 0.6 : 0.97,
      channels: names.map((channel, c) => ({
        channel,
        z: 6,
        priorShare: story.verdict === "test-first" && !isUnsure && (c === 0 || coin()) ? 0.9 : 0.1,
      })),
    },
    checks: checksOf(story, story.verdict === "withheld" && (converged || coin())),
    warnings: messages("warning", oneOf(0, 0, 1, 3, 4, 6)),
    ...(calibration && { calibration }),
    ...(sometimes() && { returns: returnsOf(story), forecast: forecastOf(story, periods) }),
    ...(sometimes() && { schedule: scheduleOf(story, plan) }),
  };
  const request = {
    min: between(0.7, 0.9),
    max: between(1.1, 1.3),
    ...oneOf(
      {},
      { budget: plan.budget },
      { marginalRoi: 1.5 },
      { limits: [{ channel: names[0], minSpend: 9 * plan.budget }] },
    ),
  };
  const input = {
    ...{ analysis, response: responseOf(story, lines, plan.window), ...(!coin(4) && { request }) },
    ...{
      ...(coin() && { title: "Acme" }),
      ...(!coin(4) && { kpi: "orders" }),
      ...(sometimes() && { audit: auditOf(story, plan) }),
    },
  };
  return { story, lines, input };
}

export type MadeUp = ReturnType<typeof reportOf>;
