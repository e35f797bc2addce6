import type { ResponseDraws } from "@mmm/core";
import { pow } from "@mmm/numerics";
import { channelCurve } from "../channel-curve.ts";
import { fixed } from "../format.ts";
import { type Content, html, scriptJson } from "../html.ts";
import { notes, type Section } from "../layout.ts";
import { mixOf } from "../page/explore.ts";
import { packResponse } from "../page/pack.ts";
import type { PlannerData } from "../page/planner.ts";
import type { Report } from "../report.ts";
import { named, planScope } from "../words.ts";
import { plannedChannels } from "./order.ts";

/** A plan by region with more curves than this would make a file too large to send. */
const MOST_CURVES = 400;

/** A range of 100 to 250 steps inside the given one. They are round shares of `today`, so that one of them is today. */
function slider(part: string, label: Content, low: number, high: number, today: number) {
  const unit = today || 1;
  // Budgets that differ only by rounding are one, and a step between them would be lost in it.
  const rough = (high - low > 1e-6 * high ? high - low : high || unit) / unit / 100;
  const power = pow(10, Math.floor(Math.log10(rough)));
  const round = (value: number) => Number(value.toPrecision(15));
  const share = power * ([5, 2].find((multiple) => multiple * power <= rough) ?? 1);
  // Twelve digits, so that a browser's own arithmetic in decimals finds each multiple exactly.
  const step = Number((unit * (today ? Math.min(share, 1) : share)).toPrecision(12));
  const [min, max] = [Math.ceil(low / step - 1e-6), Math.floor(high / step + 1e-6)].map((n) =>
    round(n * step),
  );
  return html`<div class="slider ${part}"><label for="${part}">${label}</label>
<input id="${part}" type="range" min="${min}" max="${max}" step="${step}" autocomplete="off">
<span><b data-part="${part}"></b> <small></small></span></div>`;
}

/** The curves without the knots that lie past the most that each channel can be asked to spend. */
function shortened(response: ResponseDraws, needed: ReadonlyMap<string, number>): ResponseDraws {
  const curves = response.curves.map((curve) => {
    const { knots, channel } = curve;
    const last = knots.findIndex((knot, k) => k > 0 && knot >= (needed.get(channel) ?? Infinity));
    if (last < 0) return curve;
    const cut = (table: Float64Array) => {
      const kept = new Float64Array(response.draws * (last + 1));
      for (let d = 0, at = 0; d < response.draws; d++) {
        for (let k = 0; k <= last; k++) kept[at++] = table[d * knots.length + k];
      }
      return kept;
    };
    return {
      ...curve,
      knots: knots.slice(0, last + 1),
      values: cut(curve.values),
      slopes: cut(curve.slopes),
      ...(curve.induces && {
        induces: curve.induces.map((own) => ({ ...own, values: cut(own.values), slopes: cut(own.slopes) })),
      }),
    };
  });
  return { ...response, curves };
}

export function sliders({ analysis, decision, response, request = {}, words }: Report): Section {
  const { plan } = analysis;
  const heading = { id: "sliders", label: "Try a plan", title: "Try another plan" };
  if (response.curves.length > MOST_CURVES) {
    const lead = html`This plan has ${fixed(response.curves.length)} pairs of channel and region, too many to
carry in the page. <code>mmm plan</code> tries another budget or mix from the saved fit.`;
    return { ...heading, lead, body: false };
  }
  const channels = plannedChannels(analysis);
  const { budget, outcome, gain, probabilityOfGain, netGain, probabilityOfNetGain } = plan;
  const today = channels.reduce((sum, { spent }) => sum + spent, 0);
  const budgets = [budget, today || budget, ...plan.frontier.map((point) => point.budget)];
  const tops = channels.map(({ name, spent, planned }) =>
    Math.min(
      Math.max(3 * spent, 2 * planned) || budget / channels.length,
      channelCurve(response, name).reach,
    ),
  );
  // A limit grows at most in proportion to the budget. The margin covers a slider's last step.
  const growth =
    1.05 * Math.max(Math.max(...budgets) / channels.reduce((sum, { current }) => sum + current, 0), 1);
  // Today's mix is scaled to whatever total the channels' sliders reach.
  const most = tops.reduce((sum, top) => sum + top, 0) / (today || 1);
  const needed = new Map(
    channels.map(({ name, max, spent }, c) => [name, Math.max(tops[c], growth * max, most * spent)]),
  );
  const data: PlannerData = {
    response: packResponse(shortened(response, needed)),
    request,
    names: channels.map(({ name }) => name),
    recommended: mixOf(response, plan),
    result: { budget, outcome, gain, probabilityOfGain, netGain, probabilityOfNetGain },
    money: words.money,
    trusted: decision.status === "act",
    outcome: words.outcome,
  };
  const channelSliders = channels.map(({ name, spent }, c) =>
    slider(`channel-${c}`, named(name), 0, tops[c], spent),
  );
  const tile = (part: string, label: Content) =>
    html`<div><span data-part="${part}-label">${label}</span><b data-part="${part}"></b><small></small></div>`;
  const thinned = `To keep this file small, the sliders use ${fixed(data.response.draws)} of the plan’s ${fixed(response.draws)} draws, so their ranges are rougher than the plan’s.`;
  return {
    ...heading,
    scope: planScope(analysis, words),
    lead: [
      "Move the budget, and the page finds its best split, with limits that are multiples of today’s mix scaled to it. Move a channel, and the others stay where they are, with no limits.",
      response.curves.some(({ induces }) => induces) && " Only a channel that it drives moves with it.",
      decision.status !== "act" && " These figures are no surer than the verdict at the top.",
    ],
    body: html`<p id="planner-absent" class="notes">Open this file in a web browser, with scripts on, to use the sliders.</p>
<div id="planner" class="planner" hidden>
<div class="tiles" role="status">${tile("spend", "Total spend")}${tile("outcome", html`Expected ${named(words.outcome)}`)}${tile("gain", "")}</div>
${slider("budget", "Budget", Math.min(...budgets), Math.max(...budgets), today)}${channelSliders}
<p data-part="comment"></p>
<button type="button" data-part="best">Best split of this total</button>
<button type="button" data-part="today">Today’s mix</button>
<button type="button" data-part="reset">Back to the plan</button>
</div>${notes(data.response.draws < response.draws ? [thinned] : [])}
<script type="application/json" id="planner-data">${scriptJson(data)}</script>`,
  };
}
