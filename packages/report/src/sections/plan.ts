import { type BindingLimit, type Plan, type PlannedChannel, percent, type Summary } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { addingUp, amount, between, chance, ratio, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { notes, type Section, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { named, planScope, prose, type Words } from "../words.ts";
import { changeOf, largestFirst } from "./order.ts";

function changeCell(line: Pick<PlannedChannel, "planned" | "current">): Content {
  const change = changeOf(line);
  if (change === 0) return "none";
  const share = line.current > 0 ? signed(change / line.current, percent) : "new";
  return stacked(html`<b class="${change > 0 ? "up" : "down"}">${signed(change)}</b>`, share);
}

const UNTRIED = html` <small class="down">Beyond any spend in the data</small>`;

const UNTRIED_IN_PART = html` <small class="down">Beyond the data in some region</small>`;

function remark({ planned, min, max, extrapolated }: PlannedChannel, { regions }: Plan): Content {
  const at = (limit: number) => Math.abs(planned - limit) <= 1e-6 * limit;
  const limit = min === max ? "Fixed" : at(max) ? "At its upper limit" : at(min) ? "At its lower limit" : "";
  return [
    limit && html` <small>${limit}</small>`,
    extrapolated && (regions.length > 0 ? UNTRIED_IN_PART : UNTRIED),
  ];
}

const ASSUMED = html` <small class="down">Rests on assumptions</small>`;

function channelTable({ analysis: { plan }, decision: { moves } }: Report): Content {
  const assumed = moves.filter(({ basis }) => basis === "assumption").map(({ channel }) => channel);
  const channels = largestFirst(plan.channels, changeOf);
  const current = addingUp(channels.map((channel) => channel.current));
  const planned = addingUp(channels.map((channel) => channel.planned));
  const widest = Math.max(...channels.map((channel) => Math.abs(changeOf(channel)))) || 1;
  const bar = (change: number) =>
    html`<span class="move ${change > 0 ? "up" : "down"}"><i style="width:${((50 * Math.abs(change)) / widest).toFixed(1)}%"></i></span>`;
  const total = {
    planned: plan.budget,
    current: channels.reduce((sum, channel) => sum + channel.current, 0),
  };
  return table({
    label: "The plan, by channel",
    head: ["Channel", "Today’s mix", "Plan", "Change", ""],
    rows: channels.map((channel, c) => [
      [named(channel.name), assumed.includes(channel.name) && ASSUMED, remark(channel, plan)],
      current.parts[c],
      planned.parts[c],
      changeCell(channel),
      bar(changeOf(channel)),
    ]),
    total: [
      "Total",
      current.total,
      planned.total,
      current.total === planned.total ? "none" : changeCell(total),
      "",
    ],
  });
}

function groupTable({ groups }: Plan): Content {
  if (groups.length === 0) return false;
  const rows = groups.map((group) => [
    named(group.name),
    amount(group.current),
    amount(group.planned),
    `${amount(group.min)} to ${amount(group.max)}`,
  ]);
  const head = ["Group", "Today’s mix", "Plan", "Limits"];
  return html`<h3>Limits on groups</h3>${table({ label: "Limits on groups", head, rows })}`;
}

/** As many channels as fit across a page beside a region's totals. */
const COLUMNS = 4;

function regionTable({ regions, channels }: Plan): Content {
  if (regions.length === 0) return false;
  const shown = largestFirst(channels, ({ planned }) => planned).slice(0, COLUMNS);
  const lines = largestFirst(
    regions.map(({ name, channels }) => ({
      name,
      current: sum(channels.map((channel) => channel.current)),
      planned: sum(channels.map((channel) => channel.planned)),
      parts: shown.map(
        ({ name }) => channels.find((part) => part.name === name) ?? { current: 0, planned: 0 },
      ),
    })),
    changeOf,
  );
  const [current, planned] = (["current", "planned"] as const).map((key) =>
    addingUp(lines.map((line) => line[key])),
  );
  const numbers = table({
    label: "The plan, by region",
    head: [
      "Region",
      "Today’s mix",
      "Plan",
      "Change",
      ...shown.map(({ name }) => html`Of which ${named(name)}`),
    ],
    rows: lines.map((line, g) =>
      [named(line.name), current.parts[g], planned.parts[g], [line, ...line.parts].map(changeCell)].flat(),
    ),
    values: lines.map((line) => [
      line.name,
      line.current,
      line.planned,
      ...[line, ...line.parts].map(changeOf),
    ]),
    total: ["Total", current.total, planned.total, "", ...shown.map(changeCell)],
  });
  const cut = `These are the ${COLUMNS} largest channels. plan-regions.csv has all ${channels.length}.`;
  return html`<h3>By region</h3>${numbers}${notes(shown.length < channels.length ? [cut] : [])}`;
}

function scenarioTable({ analysis, decision, words }: Report): Content {
  const { scenario, channels } = analysis.plan;
  if (!scenario) return false;
  const rows = scenario.channels.map(({ name, current, spend, extrapolated }) => [
    [named(name), extrapolated && UNTRIED],
    amount(current),
    amount(spend),
    changeCell({ current, planned: spend }),
  ]);
  const head = ["Channel", "Today’s mix", "Scenario", "Change"];
  const current = sum(channels.map((channel) => channel.current));
  const extra = changeOf({ current, planned: scenario.budget });
  const gain = (label: Content, summary: Summary, probability: number) =>
    html` ${label} ${signed(summary.mean)} (${between(summary)})${decision.status === "act" && `, and the chance of a gain is ${chance(probability)}`}.`;
  return html`<h3>Your own scenario</h3><p>It spends ${amount(scenario.budget)}, ${extra === 0 ? "as today’s mix does" : `${amount(Math.abs(extra))} ${extra > 0 ? "more" : "less"} than today’s mix`}.
${gain(html`The change in ${named(words.outcome)} is`, scenario.gain, scenario.probabilityOfGain)}
${extra !== 0 && words.money && gain("Net of the change in spend it is", scenario.netGain, scenario.probabilityOfNetGain)}</p>${table({ label: "Your own scenario", head, rows })}`;
}

function costliestLimit({ name, geo, side, worth }: BindingLimit, words: Words): Content {
  return html`The limit that costs most is the ${side === "max" ? "upper" : "lower"} one on
${named(name)}${geo !== undefined && html` in ${named(geo)}`}: easing it by 1 would bring ${ratio(worth)} more ${named(words.outcome)}.`;
}

const GOALS: Readonly<Record<Plan["goal"], string>> = {
  budget: "The split of this budget that is expected to bring the most",
  profit: "The budget and split that are expected to bring the most after spend",
  target: "The smallest budget that is expected to reach the target",
  marginalRoi: "The most that can be spent while the last unit still earns the return asked for",
};

const TITLES = { act: "The plan", "test-first": "The unconfirmed plan", withheld: "The unreliable plan" };

export function plan(report: Report): Section {
  const { analysis, decision, words } = report;
  const { plan } = analysis;
  const { cautious, binding } = plan;
  const goal = cautious
    ? "A cautious plan, which guards against the worst outcomes"
    : plan.targetRoi
      ? `The most that can be spent at an average ${words.money ? `return of ${ratio(plan.targetRoi)}` : `cost per unit of ${ratio(1 / plan.targetRoi)}`}`
      : GOALS[plan.goal];
  const remarks = [
    html`One more unit of budget would bring ${ratio(plan.shadowPrice)} in ${named(words.outcome)}, if every limit stayed at its amount in money.
${plan.frontier.length > 1 && html`The slider and <a href="#frontier">the budget’s chart</a> let limits that are multiples grow with the budget, so they can give more.`}`,
    ...binding.slice(0, 1).map((limit) => costliestLimit(limit, words)),
    ...(cautious
      ? [
          `In the worst ${percent(cautious.share)} of outcomes the gain averages ${signed(cautious.worstGain)}. Caution gives up ${amount(cautious.cost)} of the expected gain.`,
        ]
      : []),
    ...plan.notes.map(prose),
  ];
  return {
    id: "plan",
    label: "Plan",
    title: TITLES[decision.status],
    scope: planScope(analysis, words),
    lead: `${goal}, within each channel’s limits.`,
    body: [channelTable(report), notes(remarks), regionTable(plan), groupTable(plan), scenarioTable(report)],
  };
}
