import type { Experiment, Information, Plan, PlannedChannel } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { periodStart } from "../../calendar.ts";
import { DRAWS, marginalAt, moneyAt, type Parabola } from "../curves.ts";
import { type Maker, makerFor, message, messages, namesOf, regionsOf, type Story, times } from "./story.ts";

const FIRST = "2024-03-01";
export const dateOf = ({ cadence }: Pick<Story, "cadence">, t: number) => periodStart(FIRST, cadence, t);

/** One channel's curve, in one region if the plan is by region. */
export interface Line extends Parabola {
  readonly geo?: string;
  readonly knots: readonly number[];
  readonly observedMax: number;
}

export function linesOf(story: Story): Line[] {
  const { between, normal, coin, oneOf } = makerFor(story, "lines");
  const geos = story.regions > 0 && coin() ? regionsOf(story) : [undefined];
  const reach = oneOf(3, 3, 24);
  return namesOf(story).flatMap((name, c) => {
    const [typical, isNew] = [between(0.7, 3), c === 2 && coin()];
    return geos.map((geo) => {
      const size = story.scale * between(0.5, 2);
      const draws = times(DRAWS, () => ({
        slope: typical * Math.exp(0.3 * normal()),
        peak: size * reach * between(1.2, 2),
      }));
      const knots = [0, 1, 2, 3, 6, 12, 24].filter((knot) => knot <= reach).map((knot) => knot * size);
      return {
        name,
        geo,
        spent: isNew ? 0 : size,
        observedMax: size * oneOf(between(1.1, 1.8), 2.8),
        knots,
        draws,
      };
    });
  });
}

/** For each unit that it spends, the first line adds this much to the second's spend. */
export const inducedRate = ({ funnel }: Story, [driver, driven]: readonly Line[]) =>
  funnel ? (0.1 * driven.spent) / driver.spent : 0;

export function responseOf(story: Story, lines: readonly Line[], window: Plan["window"]) {
  const rate = inducedRate(story, lines);
  const curves = lines.map((line, i) => {
    const byDraw = (at: (spend: number) => number[]) => {
      const columns = line.knots.map(at);
      return times(DRAWS, (d) => columns.map((own) => own[d])).flat();
    };
    const { name: channel, geo, spent: current, observedMax, knots } = line;
    const induces = i === 0 &&
      rate > 0 && [
        {
          channel: lines[1].name,
          rank: 0,
          values: byDraw((spend) => Array(DRAWS).fill(rate * spend)),
          slopes: byDraw(() => Array(DRAWS).fill(rate)),
        },
      ];
    const [values, slopes] = [moneyAt, marginalAt].map((at) => byDraw((spend) => at(line, spend)));
    return {
      channel,
      ...(geo && { geo }),
      current,
      observedMax,
      knots,
      values,
      slopes,
      ...(induces && { induces }),
    };
  });
  return { draws: DRAWS, window, curves };
}

/** What each line gains or loses. It adds up to nothing, unless the goal frees the total. */
function movesOf(lines: readonly Line[], isFree: boolean, { oneOf, between, coin }: Maker): number[] {
  const size = 0.25 * Math.min(...lines.map(({ knots }) => knots[1]));
  if (coin(5)) return lines.map(({ spent }) => spent * oneOf(0, 1e-9));
  const isRegional = lines[0].geo !== undefined && coin(3);
  const isOneWay = isFree && !isRegional && coin();
  const way = oneOf(1, -1);
  const raw = lines.map(({ name, spent }, i) =>
    isRegional && name !== lines[0].name
      ? 0
      : between(0.5, 1) * (spent === 0 ? oneOf(0, 1) : isOneWay ? way : ([way, -way][i] ?? oneOf(1, -1, 0))),
  );
  if (isOneWay) return raw.map((move, i) => move * 0.25 * (lines[i].spent || size));
  const [rises, falls] = [1, -1].map((sign) => sum(raw.map((move) => Math.max(sign * move, 0))));
  return raw.map((move) => (rises * falls === 0 ? 0 : (size * move) / (move > 0 ? rises : falls)));
}

export function planOf(story: Story, lines: readonly Line[], periods: number): Plan {
  const make = makerFor(story, "plan");
  const { between, oneOf, coin, some, either, chance, below } = make;
  const goal = oneOf("budget", "budget", "budget", "profit", "target", "target", "marginalRoi");
  const scale = goal === "budget" ? oneOf(1, 1, 0.8, 1.2) : 1;
  const moves = movesOf(lines, goal !== "budget", make);
  const limited = (
    own: Pick<PlannedChannel, "name" | "spent" | "current" | "planned" | "observedMax">,
  ): PlannedChannel => {
    const [min, max] = oneOf([0.5, 2], [0.5, 2], [1, 2], [0.5, 1 + 1e-9], [1, 1]).map(
      (multiple) => multiple * own.planned,
    );
    return {
      ...own,
      min,
      max,
      outcome: own.planned * between(1, 2),
      marginalRoi: between(0.5, 2),
      extrapolated: coin(3),
    };
  };
  const parts = lines.map(({ name, spent, observedMax }, i) =>
    limited({ name, spent, observedMax, current: scale * spent, planned: scale * spent + moves[i] }),
  );
  const channels = namesOf(story).map((name, c) => {
    const total = (key: "spent" | "current" | "planned" | "observedMax") =>
      sum(parts.filter((own) => own.name === name).map((own) => own[key]));
    const line = limited({
      name,
      spent: total("spent"),
      current: total("current"),
      planned: total("planned"),
      observedMax: total("observedMax"),
    });
    return { ...line, ...(story.funnel && c === 1 && { induced: between(0, story.scale) }) };
  });
  const budget = sum(channels.map(({ planned }) => planned));
  const result = () => ({
    outcome: some(2 * budget),
    gain: either(budget / 9),
    netGain: either(budget / 20),
    probabilityOfGain: chance(),
    probabilityOfNetGain: chance(),
  });
  const multiples = oneOf([1, 1], [1.3, 1], [0.6, 0.9], [1, 1.5]);
  const stated = channels.map(({ name, current }, c) => ({
    name,
    current,
    spend: current * multiples[c % 2],
    extrapolated: coin(3),
  }));
  const [first, length] = [oneOf(periods, periods - 1, 2), oneOf(1, 4, 7)];
  // Revenue less spend is highest at the first step, at the last, or between.
  const peak = oneOf(0, 0.95, 1.25, 3);
  const regional = lines[0].geo === undefined ? [] : regionsOf(story);
  return {
    ...{
      goal,
      budget,
      channels,
      ...result(),
      shadowPrice: between(0.5, 2),
      optimalityGap: budget * between(1e-4, 1e-2),
    },
    ...(goal === "target" && coin() && { targetRoi: between(1.2, 3) }),
    window: { start: dateOf(story, first), end: dateOf(story, first + length - 1), periods: length },
    regions: regional.map((name) => ({ name, channels: parts.filter((_, i) => lines[i].geo === name) })),
    groups: times(oneOf(0, 0, 2), (i) => ({
      ...{
        name: ["brand", "digital"][i],
        channels: [lines[0].name],
        current: budget * between(0.4, 0.5),
        planned: budget * between(0.5, 0.6),
      },
      ...{ min: budget * between(0.1, 0.3), max: budget * between(0.7, 0.9) },
    })),
    binding: times(below(3), (i) => {
      const { name, geo } = lines[i % lines.length];
      return {
        kind: "channel",
        name,
        ...(geo && { geo }),
        side: oneOf("min", "max"),
        limit: budget / 3,
        worth: between(0.1, 2),
      };
    }),
    ...(coin(4) && {
      cautious: {
        share: between(0.05, 0.5),
        worstGain: either(budget / 30).mean,
        cost: budget * between(0.01, 0.02),
      },
    }),
    ...(coin() && {
      scenario: { ...result(), budget: sum(stated.map(({ spend }) => spend)), channels: stated },
    }),
    frontier: oneOf(
      [],
      [1],
      [0.6, 1.5],
      [0.6, 0.9, 1.2, 1.6],
      [0.6, 0.9, 1.2, 1.6],
      [0.6, 0.9, 1.2, 1.6],
    ).map((multiple) => {
      const outcome = make.around(budget * (4 + multiple - 0.3 * (multiple - peak) ** 2));
      return {
        budget: multiple * budget,
        outcome,
        currentOutcome: outcome.mean * oneOf(1, 1 - 1e-9, 0.9, 1.1),
        shadowPrice: between(0.5, 2),
        extrapolated: coin(3),
      };
    }),
    notes: messages("plan's note", below(3)),
  };
}

export function informationOf(story: Story, plan: Plan): Information {
  const { between, oneOf, coin, below } = makerFor(story, "information");
  const worth = plan.outcome.mean * oneOf(0.003, 0.1);
  const estimate = (value: number) => ({ value, se: worth * between(0.01, 0.05) });
  const experiment = (channel: string): Experiment => ({
    ...{
      channel,
      design: { change: oneOf(-1, -0.5, 0.25, 1), share: oneOf(0.05, 0.2, 0.5), periods: oneOf(1, 8) },
    },
    ...{
      evsi: estimate(worth * between(0.1, 1)),
      cost: worth * between(0.1, 1),
      net: estimate(worth * oneOf(0, between(-1, 1), between(-1, 1))),
    },
    ...{
      spendChange: -worth * between(1, 2),
      expected: { mean: 1.5, sd: 0.4 },
      power: oneOf(0.005, between(0.1, 0.98), 0.9, 0.995),
    },
    ...(!coin(4) && { risk: worth * between(1, 2), se: between(0.1, 1), detectableEffect: between(0.3, 3) }),
  });
  const names = coin(6) ? [] : namesOf(story);
  const [ranked, searched] = times(2, () => names.map(experiment));
  return {
    ...{
      evpi: estimate(worth * between(1, 2)),
      experiments: ranked,
      ranked,
      searched,
      advice: message("advice"),
    },
    ...(ranked.length > 0 && coin() && { recommended: searched[below(names.length)] }),
    notes: messages("experiments' note", below(2)),
  };
}
