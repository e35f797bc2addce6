import { type Plan, plural } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, between, chance, signed } from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import type { Report } from "../report.ts";
import { describeDesign, listed, named } from "../words.ts";
import { auditVerdict } from "./audit.ts";
import { largestFirst } from "./order.ts";

/** A change of less than this share of the budget is no decision. */
const NEGLIGIBLE = 1e-4;

/** The plan against the current mix, and its total against what was really spent. */
function movesOf({ channels, budget }: Plan) {
  const spent = sum(channels.map((channel) => channel.spent));
  const compared = sum(channels.map(({ current }) => current));
  const least = NEGLIGIBLE * Math.max(budget, spent);
  const changes = largestFirst(
    channels.map(({ name, planned, current }) => ({ name, change: planned - current })),
    ({ change }) => Math.abs(change),
  );
  const raised = changes.filter(({ change }) => change > least);
  return {
    raised,
    cut: changes.filter(({ change }) => change < -least),
    moved: sum(raised.map(({ change }) => change)),
    spent,
    newTotal: Math.abs(budget - spent) > least,
    scaled: Math.abs(compared - spent) > least,
    extra: Math.abs(budget - compared) > least ? budget - compared : 0,
  };
}

type Moves = ReturnType<typeof movesOf>;

const stays = ({ raised, cut }: Moves) => raised.length + cut.length === 0;

function headline({ analysis: { plan, diagnostics }, words }: Report, moves: Moves): Content {
  if (!diagnostics.converged) return "No recommendation yet: the model has not settled";
  const size = amount(Math.abs(plan.gain.mean));
  // A gain whose interval reaches below zero must not be read as a promise.
  const gain =
    plan.gain.mean > 0 && plan.gain.q05 < 0
      ? html`an uncertain gain of about ${size} in ${named(words.outcome)}`
      : html`about ${size} ${plan.gain.mean < 0 ? "less" : "more"} ${named(words.outcome)}`;
  if (moves.extra !== 0) {
    return html`${moves.extra > 0 ? "Raise" : "Cut"} the budget by ${amount(Math.abs(moves.extra))}, for ${gain}`;
  }
  if (stays(moves)) {
    if (plan.regions.length > 0 && plan.gain.sd > 0) return html`Move spend between regions, for ${gain}`;
    return moves.newTotal
      ? `Keep today’s mix at a budget of ${amount(plan.budget)}`
      : "Keep the budget as it is";
  }
  const scope = moves.newTotal ? `of a ${amount(plan.budget)} budget` : "between channels";
  return html`Move ${amount(moves.moved)} ${scope}, for ${gain}`;
}

function whatToMove({ analysis: { plan, diagnostics }, words }: Report, moves: Moves): Content {
  const list = (changes: Moves["cut"]) =>
    listed(
      changes.map(({ name, change }) => html`<b>${named(name)}</b> (${signed(change)})`),
      4,
    );
  const total = moves.newTotal
    ? `The total goes from ${amount(moves.spent)} to ${amount(plan.budget)}`
    : `The total stays at ${amount(plan.budget)}`;
  return [
    !diagnostics.converged && html`<b>Nothing yet.</b> What follows is only how the numbers stand. `,
    stays(moves) && "No other split between channels does better within the limits. ",
    moves.raised.length > 0 && html`Spend more on ${list(moves.raised)}. `,
    moves.cut.length > 0 && html`Spend less on ${list(moves.cut)}. `,
    `${total}, over ${plural(plan.window.periods, words.period)}.`,
    moves.scaled && " Changes are measured from today’s mix, scaled to that total.",
  ];
}

function whatItBrings({ analysis: { plan }, words }: Report, moves: Moves): Content {
  const outcome = named(words.outcome);
  if (stays(moves) && plan.gain.sd === 0) {
    return html`Paid channels bring about <b>${amount(plan.outcome.mean)}</b> in ${outcome} (90% interval ${between(plan.outcome)}).`;
  }
  const gain = html`An expected <b>${signed(plan.gain.mean)}</b> in ${outcome} against today’s mix (90% interval ${between(plan.gain)}). `;
  if (moves.extra === 0) return [gain, `The chance of a gain is ${chance(plan.probabilityOfGain)}.`];
  return [
    gain,
    words.money &&
      `Net of the change in spend that is ${signed(plan.netGain.mean)} (${between(plan.netGain)}), and the chance of being better off is ${chance(plan.probabilityOfNetGain)}.`,
  ];
}

function howFarToTrust({ analysis }: Report): Content {
  const { checks, diagnostics, calibration, plan, warnings } = analysis;
  if (!diagnostics.converged)
    return html`<b>Not at all yet.</b> The fit did not converge: see <a href="#checks">the checks</a>.`;
  const titles = (status: string) =>
    checks.filter((check) => check.status === status).map(({ title }) => `“${title}”`);
  const [failed, doubtful] = [titles("fail"), titles("warn")];
  const studies = calibration?.studies ?? [];
  const used = studies.filter(({ weight }) => weight > 0).length;
  const conflicts = studies.filter(
    (study) => study.conflictsWithData || study.conflictsWith.length > 0,
  ).length;
  const untried = plan.channels.filter(({ extrapolated }) => extrapolated).map(({ name }) => named(name));
  const passed = checks.length - failed.length - doubtful.length;
  return [
    failed.length > 0 && html`<b>With caution.</b> `,
    checks.length > 0 &&
      html`The model passed ${passed === checks.length ? "all" : `${passed} of`} <a href="#checks">${plural(checks.length, "check")}</a>`,
    failed.length > 0 && html`; it failed ${listed(failed)}`,
    doubtful.length > 0 && html`; ${listed(doubtful)} ${doubtful.length > 1 ? "call" : "calls"} for care`,
    checks.length > 0 && ". ",
    warnings.length > 0 &&
      html`The analysis raised <a href="#checks">${plural(warnings.length, "warning")}</a>. `,
    used > 0
      ? html`It draws on <a href="#studies">${plural(used, "experiment")}</a> as well as on history. `
      : "It rests on history alone, with no experiment to confirm cause and effect. ",
    conflicts > 0 &&
      `${plural(conflicts, "experiment conflicts", "experiments conflict")} with other evidence. `,
    untried.length > 0 && html`The plan takes ${listed(untried)} beyond any spend in the data.`,
  ];
}

function whatToTest({ analysis: { information }, words }: Report): Content {
  const best = information.recommended;
  if (!best) return html`${information.advice} <a href="#experiments">See the ranking</a>.`;
  return html`Test <b>${named(best.channel)}</b>: ${describeDesign(best.design, words).toLowerCase()}. The answer
is worth about ${amount(best.evsi.value)} in ${named(words.outcome)}, and would cost ${best.cost > 0 ? `about ${amount(best.cost)}` : "nothing against the plan"}.
${best.power < 0.5 && `It would nudge the estimate rather than settle it: the chance of a clear result is ${chance(best.power)}.`}`;
}

/** The whole decision, for a reader who goes no further. */
export function decision(report: Report): Html {
  const moves = movesOf(report.analysis.plan);
  const line = (term: string, text: Content) => html`<div><dt>${term}</dt><dd>${text}</dd></div>`;
  return html`<h1>${headline(report, moves)}</h1>
<dl class="brief">${[
    line("What to move", whatToMove(report, moves)),
    line("What it brings", whatItBrings(report, moves)),
    line("How far to trust it", howFarToTrust(report)),
    report.audit &&
      line("What the audit found", html`${auditVerdict(report.audit)} <a href="#audit">See why</a>.`),
    line("What to test next", whatToTest(report)),
  ]}</dl>`;
}
