import { channelCurve } from "../channel-curve.ts";
import { fixed } from "../format.ts";
import { type Content, html, scriptJson } from "../html.ts";
import { notes, type Section } from "../layout.ts";
import { mixOf } from "../page/explore.ts";
import { packResponse } from "../page/pack.ts";
import type { PlannerData } from "../page/planner.ts";
import type { Report } from "../report.ts";
import { named } from "../words.ts";
import { byPlannedSpend } from "./order.ts";

/** A plan by region with more curves than this would make a file too large to send. */
const MOST_CURVES = 400;

/** A range of 100 to 250 steps, each a round number, that stays inside the given one. */
function slider(part: string, label: Content, low: number, high: number) {
  const rough = (high - low || high || 1) / 100;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([5, 2].find((multiple) => multiple * power <= rough) ?? 1);
  const round = (value: number) => Number(value.toPrecision(12));
  const [min, max] = [Math.ceil(round(low / step)), Math.floor(round(high / step))].map((n) =>
    round(n * step),
  );
  return html`<div class="slider ${part}"><label for="${part}">${label}</label>
<input id="${part}" type="range" min="${min}" max="${max}" step="${round(step)}" autocomplete="off">
<span><b data-part="${part}"></b> <small></small></span></div>`;
}

export function sliders({ analysis: { plan }, response, request = {}, words }: Report): Section {
  const heading = { id: "sliders", label: "Try a plan", title: "Try another plan" };
  if (response.curves.length > MOST_CURVES) {
    const lead = html`This plan has ${fixed(response.curves.length)} pairs of channel and region, too many to
carry in the page. <code>mmm plan</code> tries another budget or mix from the saved fit.`;
    return { ...heading, lead, body: false };
  }
  const channels = byPlannedSpend(plan);
  const { budget, outcome, gain, probabilityOfGain, netGain, probabilityOfNetGain } = plan;
  const data: PlannerData = {
    response: packResponse(response),
    request,
    names: channels.map(({ name }) => name),
    recommended: mixOf(response, plan),
    result: { budget, outcome, gain, probabilityOfGain, netGain, probabilityOfNetGain },
    money: words.money,
    outcome: words.outcome,
  };
  const budgets = [budget, ...plan.frontier.map((point) => point.budget)];
  const channelSliders = channels.map(({ name, spent, planned }, c) => {
    const wanted = Math.max(3 * spent, 2 * planned) || budget / channels.length;
    return slider(`channel-${c}`, named(name), 0, Math.min(wanted, channelCurve(response, name).reach));
  });
  const tile = (part: string, label: Content) =>
    html`<div><span data-part="${part}-label">${label}</span><b data-part="${part}"></b><small></small></div>`;
  const thinned = `To keep this file small, the sliders use ${fixed(data.response.draws)} of the plan’s ${fixed(response.draws)} draws, so their ranges are rougher than the plan’s.`;
  return {
    ...heading,
    lead: "Move the budget, and the page finds its best split within the same limits. Move a channel, and the others stay where they are.",
    body: html`<p id="planner-absent" class="notes">Open this file in a web browser, with scripts on, to use the sliders.</p>
<div id="planner" class="planner" hidden>
<div class="tiles" role="status">${tile("spend", "Total spend")}${tile("outcome", html`Expected ${named(words.outcome)} from it`)}${tile("gain", "")}</div>
${slider("budget", "Budget", Math.min(...budgets), Math.max(...budgets))}${channelSliders}
<p data-part="comment"></p>
<button type="button" data-part="best">Best split of this total</button>
<button type="button" data-part="reset">Back to the plan</button>
</div>${notes(data.response.draws < response.draws ? [thinned] : [])}
<script type="application/json" id="planner-data">${scriptJson(data)}</script>`,
  };
}
