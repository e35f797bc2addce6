// What a verdict is made from. Each rule is broken now and then, and by little, so that each is often the only one.
import type { Experiment } from "@mmm/core";
import { sum } from "../arithmetic.ts";
import { type Dice, diceFor } from "../results/cases/recipe.ts";
import { times } from "../sampler/targets.ts";

const NAMES = ["tv", "search", "radio", "print", "social", "cinema"];
const CHECKS = ["convergence", "holdout", "loo", "coverage", "autocorrelation", "baseline", "varying"];

function planOf(names: readonly string[], { between, below, oneOf }: Dice) {
  const [kept, regions] = [below(6) === 0, oneOf(1, 1, 2)];
  const lines = names.map((name) =>
    times(regions, () => {
      const current = oneOf(0, 1, 30, 300, 300, 1000, 1000, 1000) * between(1, 2);
      const move = kept
        ? oneOf(0, 1e-3)
        : oneOf(0, between(0.01, 0.07), between(0.05, 0.3), between(0.05, 0.3));
      const planned = current === 0 ? 500 * move : current * (1 + oneOf(1, -1) * move);
      const [min, max] = below(5) === 0 ? [planned, planned] : [0, 3 * current + planned];
      return { name, current, planned, min, max, marginalRoi: between(0.8, 1.5) };
    }),
  );
  const channels = lines.map((parts, c) => {
    const [current, planned, min, max] = (["current", "planned", "min", "max"] as const).map((key) =>
      sum(parts.map((part) => part[key])),
    );
    return {
      name: names[c],
      current,
      planned,
      min,
      max,
      marginalRoi: sum(parts.map((part) => part.marginalRoi)) / regions,
    };
  });
  return {
    channels,
    regions: times(regions > 1 ? regions : 0, (g) => ({
      name: `region ${g}`,
      channels: lines.map((own) => own[g]),
    })),
    shadowPrice: between(0.6, 1.1),
    budget: sum(channels.map(({ planned }) => planned)),
  };
}

function informationOf(names: readonly string[], { between, below, oneOf }: Dice) {
  const searched = times(below(6), () => {
    const cost = between(0, 10);
    return {
      channel: oneOf(...names),
      design: { change: oneOf(-1, -0.5, 0.25), share: oneOf(0.2, 0.5), periods: 2 + below(9) },
      ...{ cost, risk: cost + between(0, 5), net: { value: between(0, 12), se: between(0, 3) } },
      ...(below(6) > 0 && { se: 1 }),
      power: between(0.4, 1),
      // No rule of the verdict reads these.
      ...{ evsi: { value: cost, se: 0 }, spendChange: 0, expected: { mean: 1, sd: 1 } },
    } satisfies Experiment;
  });
  return { searched, recommended: searched.find(({ se }) => se && below(4) === 0) };
}

export function groundsOf(seed: number) {
  const dice = diceFor({ seed }, "grounds");
  const { between, below, oneOf } = dice;
  const names = NAMES.slice(0, 2 + below(5));
  const rarely = <T>(odds: number, odd: T, usual: T) => (below(odds) === 0 ? odd : usual);
  const faint = below(3) === 0;
  const channels = names.map((channel) => ({
    channel,
    priorShare: rarely(6, between(0.5, oneOf(0.6, 1)), between(0.1, 0.5)),
    z: faint ? between(1.65, 2.45) : rarely(6, between(1.3, 1.8), between(2, 6)),
  }));
  const about = (id: string) => ({ id, finding: `Of ${id}.`, advice: `Mend ${id}.` });
  const checks = [
    ...CHECKS.map((id) => ({
      ...about(id),
      status: rarely(150, "fail", rarely(25, "warn", "pass")),
      figures: rarely(4, [], [{ name: id, value: 1 }]),
    })),
    {
      ...about("prior"),
      status: oneOf("pass", "warn"),
      figures: names.map((name) => ({ name, value: rarely(15, between(0.5, 0.7), between(0.2, 0.5)) })),
    },
  ];
  const studies = times(below(3), () => ({
    study: { channel: oneOf(...names) },
    weight: oneOf(0, 0.5),
    conflictsWithData: below(6) === 0,
  }));
  const analysis = {
    plan: planOf(names, dice),
    support: { chance: rarely(8, between(0.7, 0.8), between(0.8, 0.9)), channels },
    diagnostics: { converged: below(25) > 0 },
    ...{ checks, calibration: { studies }, information: informationOf(names, dice) },
    data: {
      cadence: oneOf("daily", "weekly", "monthly"),
      geos: 1 + below(2),
      kpiUnit: oneOf("money", "money", "count"),
    },
  };
  const audit = {
    findings: times(3, () => ({
      kind: oneOf("must", "should"),
      status: rarely(15, "violated", oneOf("held", "skipped")),
    })),
    recommendations: names.map((channel) => ({
      channel,
      verdict: rarely(8, "fragile", oneOf("survived", "close", "untested")),
      reasons: [`It hangs on ${channel}.`],
    })),
  };
  return { analysis, ...(below(3) === 0 && { audit }) };
}

export type Grounds = ReturnType<typeof groundsOf>;
