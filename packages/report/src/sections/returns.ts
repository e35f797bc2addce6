import { type ChannelResult, plural } from "@mmm/core";
import { totalCurves } from "@mmm/optimizer";
import { channelCurve } from "../channel-curve.ts";
import { BLUE, INK, ORANGE } from "../charts/colours.ts";
import { intervalChart, RANGE_KEY } from "../charts/intervals.ts";
import { addingUp, amount, between, ratio } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, key, notes, type Section, stacked, table } from "../layout.ts";
import { mixOf } from "../page/explore.ts";
import type { Report } from "../report.ts";
import { dataScope, listed, named, planScope } from "../words.ts";
import { funnel } from "./funnel.ts";
import { largestFirst } from "./order.ts";
import { yieldAxis, yieldCell, yieldName, yieldOf } from "./yield.ts";

/** What the averages show. Nothing is called likely of a fit that cannot be trusted, or of a return that is assumed. */
function finding(channels: readonly ChannelResult[], { analysis, decision, words }: Report): Content {
  if (decision.status === "withheld") return "These figures come from a fit that cannot be trusted. ";
  const assumed = [
    ...analysis.checks.flatMap(({ id, channels }) => (id === "prior" ? channels : [])),
    ...decision.moves.flatMap(({ channel, basis }) => (basis === "assumption" ? channel : [])),
  ];
  const names = (test: (channel: ChannelResult) => boolean) =>
    channels.filter(test).map(({ name }) => named(name));
  const doubtful = names(({ name }) => assumed.includes(name));
  const caveat = doubtful.length > 0 && html`The figures for ${listed(doubtful, 4)} rest on assumptions. `;
  const opening = decision.status === "act" ? "" : "If the model is right, ";
  if (!words.money) {
    const [best] = channels;
    return html`${opening}${named(best.name)} brought ${named(words.outcome)} at the lowest cost, about ${ratio(yieldOf(best.roi, words).value)} each. ${caveat}`;
  }
  const paying = names(({ name, roi }) => roi.q05 > 1 && !assumed.includes(name));
  const losing = names(({ name, roi, totalRoi = roi }) => totalRoi.q95 < 1 && !assumed.includes(name));
  const likely = (some: Content[], than: string) =>
    some.length > 0 &&
    html`${opening ? `${opening}spend` : "Spend"} on ${listed(some, 4)} very likely brought in ${than} than it cost. `;
  return [
    likely(paying, "more"),
    likely(losing, "less"),
    paying.length + losing.length === 0 && "The data shows no channel clearly above or below break-even. ",
    caveat,
  ];
}

export function returns(report: Report): Section {
  const { analysis, response, words } = report;
  const { plan, data } = analysis;
  const channels = largestFirst(analysis.channels, ({ roi }) => (words.money ? roi.mean : roi.median));
  // A driver is weighed by its total effect, with the spend that it induces paid for at what that would bring elsewhere.
  const [before, after] = [mixOf(response, plan).current, mixOf(response, plan).spend].map((mix) =>
    totalCurves(response, mix, plan.shadowPrice),
  );
  const margins = channels.map(({ name }) => {
    const { current = 0, planned = 0 } = plan.channels.find((channel) => channel.name === name) ?? {};
    return {
      today: channelCurve(before, name).marginal(current),
      planned: channelCurve(after, name).marginal(planned),
    };
  });
  const average = yieldName(words);
  const marginal = words.money ? "Marginal ROI" : "Marginal cost";
  const midSentence = marginal.replace("M", "m");
  const whole = `all ${plural(data.periods, words.period)}`;
  const window = `the plan’s ${plural(plan.window.periods, words.period)}`;
  const spend = addingUp(channels.map((channel) => channel.spend));
  const chart = intervalChart({
    label: `${average} and ${midSentence} of each channel, with 90% intervals. The tables below have the numbers.`,
    axis: yieldAxis(words),
    names: channels.map(({ name }) => name),
    series: [
      { intervals: channels.map(({ roi }) => yieldOf(roi, words)), colour: BLUE, shape: "dot" },
      { intervals: margins.map(({ today }) => yieldOf(today, words)), colour: ORANGE, shape: "diamond" },
    ],
    format: ratio,
    reference: words.money ? 1 : undefined,
  });
  const history = table({
    label: `Returns over ${whole}`,
    head: ["Channel", "Spend", "Contribution", average, `Past ${midSentence}`],
    rows: channels.map(({ name, contribution, roi, marginalRoi }, c) => [
      named(name),
      spend.parts[c],
      stacked(amount(contribution.mean), between(contribution)),
      yieldCell(roi, words),
      yieldCell(marginalRoi, words),
    ]),
    total: ["Total", spend.total, amount(channels.reduce((sum, c) => sum + c.contribution.mean, 0)), "", ""],
  });
  const deciding = table({
    label: `${marginal} over ${window}`,
    head: ["Channel", "Before: at today’s mix", "After: at the plan"],
    rows: channels.map(({ name }, c) => [
      named(name),
      yieldCell(margins[c].today, words),
      yieldCell(margins[c].planned, words),
    ]),
  });
  return {
    id: "returns",
    label: words.money ? "Returns" : "Costs",
    title: words.money ? "What each channel returns" : "What a result costs in each channel",
    scope: dataScope(analysis, words),
    lead: [
      finding(channels, report),
      words.money
        ? `ROI is the revenue from the average unit spent. Marginal ROI is the revenue from the next unit, and its value over ${window} decides the plan.`
        : `The marginal cost is what one more would cost, and its value over ${window} decides the plan.`,
    ],
    body: [
      key([
        { shape: "dot", colour: BLUE, label: `${average}, over ${whole}` },
        { shape: "diamond", colour: ORANGE, label: `${marginal} at today’s mix, over ${window}` },
        ...RANGE_KEY,
        ...(words.money ? [{ shape: "dash", colour: INK, label: "Break-even" } as const] : []),
      ]),
      chart,
      fold(`Show the numbers over ${whole}`, [
        history,
        notes([
          `The past ${midSentence} is at the spend over ${whole}. It describes history, and does not decide the plan.`,
        ]),
      ]),
      funnel(report),
      html`<h3>${marginal}, which decides the plan</h3><p>${planScope(analysis, words)}. <b>Before</b> says which way money
should move: to where the next unit does best. <b>After</b> is what is left once it has moved. Channels that no limit holds are then level, and one more unit of budget would do as they do.</p>${deciding}`,
    ],
  };
}
