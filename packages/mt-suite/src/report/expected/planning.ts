// The section on the plan.
import type { PlannedChannel, Summary } from "@mmm/core";
import type { Part, Table } from "../read/part.ts";
import { chance, change, choice, column, gain, iff, name, type Said, share, when } from "../read/said.ts";
import { type Context, falling, moveCell, moveOf, total } from "./context.ts";

const COMPARED = [/today/i, /^plan/i, /change/i];

const sums = (lines: readonly PlannedChannel[]) => ({
  current: total(lines, (own) => own.current),
  planned: total(lines, (own) => own.planned),
});

function channelTable({ plan, decision }: Context): Table {
  const lines = falling(plan.channels, moveOf);
  const [current, planned] = [
    column(lines.map((own) => own.current)),
    column(lines.map((own) => own.planned)),
  ];
  const widest = Math.max(...lines.map((own) => Math.abs(moveOf(own))));
  const limitOf = ({ planned, min, max }: PlannedChannel) =>
    min === max
      ? "fixed"
      : Math.abs(planned - max) <= 1e-6 * max
        ? "upper"
        : planned === min
          ? "lower"
          : "none";
  return {
    head: [/channel/i, ...COMPARED, []],
    rows: lines.map((own, c) => [
      [
        ...[
          name(own.name),
          iff(
            decision.moves.some(({ channel, basis }) => channel === own.name && basis === "assumption"),
            /assumption/,
          ),
        ],
        choice(limitOf(own), {
          fixed: /Fixed/,
          upper: /upper/,
          lower: /lower/,
          none: /⟧(?:$| ‹(?!.*(?:Fixed|limit)))/,
        }),
        ...[iff(own.extrapolated, /Beyond/), iff(own.extrapolated && plan.regions.length > 0, /region/)],
      ],
      ...[current.parts[c], planned.parts[c], moveCell(own)],
      // The largest move's bar fills its half of the cell.
      [
        moveOf(own) !== 0 && (moveOf(own) > 0 ? /‹up›/ : /‹down›/),
        { value: Math.abs(moveOf(own)) / (2 * widest) || 0, percent: true, atol: 0.0005 },
      ],
    ]),
    total: [/total/i, current.total, planned.total, moveCell(sums(lines)), []],
  };
}

function regionTable({ plan }: Context): Table {
  const shown = falling(plan.channels, ({ planned }) => planned).slice(0, 4);
  const regions = plan.regions.map((own) => ({
    name: own.name,
    ...sums(own.channels),
    parts: shown.flatMap(({ name }) => own.channels.filter((part) => part.name === name)),
  }));
  const lines = falling(regions, moveOf);
  const [current, planned] = [
    column(lines.map((own) => own.current)),
    column(lines.map((own) => own.planned)),
  ];
  return {
    head: [/region/i, ...COMPARED, ...shown.map((own) => name(own.name))],
    rows: lines.map((own, g) => [
      name(own.name),
      current.parts[g],
      planned.parts[g],
      ...[own, ...own.parts].map(moveCell),
    ]),
    total: [/total/i, current.total, planned.total, [], ...shown.map(moveCell)],
    values: lines.map((own) => [own.name, own.current, own.planned, ...[own, ...own.parts].map(moveOf)]),
  };
}

function scenarioText({ plan: { scenario, channels }, status, money, outcome }: Context): Said {
  if (!scenario) return false;
  const extra = moveOf({ current: sums(channels).current, planned: scenario.budget });
  const brings = (summary: Summary, probability: number) => [
    gain(summary),
    when(status === "act", /chance/, chance(probability)),
  ];
  return [
    ...[
      scenario.budget,
      extra === 0 ? /as today/ : [Math.abs(extra), extra > 0 ? /^ more/ : /^ less/],
      outcome,
    ],
    ...[
      brings(scenario.gain, scenario.probabilityOfGain),
      when(extra !== 0 && money, /Net/, brings(scenario.netGain, scenario.probabilityOfNetGain)),
    ],
  ];
}

export function plan(context: Context): Part {
  const { plan, status, money, outcome, planScope } = context;
  const {
    cautious,
    targetRoi,
    binding: [limit],
    regions,
    groups,
    scenario,
    channels,
  } = plan;
  const goal = cautious
    ? /cautious/
    : targetRoi
      ? money
        ? [/average return/, targetRoi]
        : [/average cost/, 1 / targetRoi]
      : choice(plan.goal, {
          budget: /this budget/,
          profit: /after spend/,
          target: /smallest/,
          marginalRoi: /last unit/,
        });
  return {
    h2: [choice(status, { act: /^The plan$/, "test-first": /unconfirmed/, withheld: /unreliable/ })],
    scope: planScope,
    p: [[goal, /limits/], scenarioText(context)],
    h3: [regions.length > 0 && /region/, groups.length > 0 && /groups/, scenario && /scenario/],
    note: [
      [/One more unit/, plan.shadowPrice, outcome, iff(plan.frontier.length > 1, /chart/)],
      limit && [
        limit.side === "max" ? /upper/ : /lower/,
        name(limit.name),
        limit.geo !== undefined && name(limit.geo),
        1,
        limit.worth,
        outcome,
      ],
      cautious && [share(cautious.share), change(cautious.worstGain), cautious.cost],
      ...plan.notes,
      regions.length > 0 && channels.length > 4 && [4, /plan-regions\.csv/, channels.length],
    ],
    tables: [
      channelTable(context),
      regions.length > 0 && regionTable(context),
      groups.length > 0 && {
        head: [/group/i, /today/i, /plan/i, /limits/i],
        rows: groups.map((own) => [name(own.name), own.current, own.planned, [own.min, own.max]]),
      },
      scenario && {
        head: [/channel/i, /today/i, /scenario/i, /change/i],
        rows: scenario.channels.map(({ current, spend, ...own }) => [
          [name(own.name), iff(own.extrapolated, /Beyond/)],
          current,
          spend,
          moveCell({ current, planned: spend }),
        ]),
      },
    ],
  };
}
