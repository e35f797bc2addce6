import { type Decision, type Move, materialChange, plural } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, between, chance, signed } from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import type { Report } from "../report.ts";
import { listed, named, prose } from "../words.ts";
import { auditVerdict } from "./audit.ts";

const STATUS: Readonly<Record<Decision["status"], Html>> = {
  act: html`<p class="verdict status pass"><span aria-hidden="true">✓</span> Act</p>`,
  "test-first": html`<p class="verdict status warn"><span aria-hidden="true">!</span> Test first</p>`,
  withheld: html`<p class="verdict status fail"><span aria-hidden="true">✕</span> Advice withheld</p>`,
};

/** The plan's total against the current mix's, and against what was really spent. */
function totalsOf({ analysis: { plan } }: Report) {
  const spent = sum(plan.channels.map((channel) => channel.spent));
  const compared = sum(plan.channels.map(({ current }) => current));
  const beyond = (from: number, to: number) => materialChange(from, to, Math.max(from, to));
  return {
    spent,
    moved: sum(plan.channels.map(({ planned, current }) => Math.max(planned - current, 0))),
    newTotal: beyond(spent, plan.budget) !== 0,
    scaled: beyond(spent, compared) !== 0,
    extra: beyond(compared, plan.budget),
  };
}

function headline(report: Report): Content {
  const { analysis, decision, words } = report;
  const { plan } = analysis;
  const { moved, newTotal, extra } = totalsOf(report);
  if (decision.status === "withheld") return "No recommendation: this fit cannot be trusted";
  if (decision.status === "test-first") {
    return decision.moves.length > 0
      ? "Do not move the budget yet: the data does not settle this plan"
      : "No change is advised, but the data does not confirm today’s mix";
  }
  if (decision.moves.length === 0)
    return newTotal ? `Keep today’s mix at a budget of ${amount(plan.budget)}` : "Keep the budget as it is";
  const size = amount(Math.abs(plan.gain.mean));
  // A gain whose interval reaches below zero must not be read as a promise.
  const gain =
    plan.gain.mean > 0 && plan.gain.q05 < 0
      ? html`an uncertain gain of about ${size} in ${named(words.outcome)}`
      : html`about ${size} ${plan.gain.mean < 0 ? "less" : "more"} ${named(words.outcome)}`;
  if (extra !== 0)
    return html`${extra > 0 ? "Raise" : "Cut"} the budget by ${amount(Math.abs(extra))}, for ${gain}`;
  if (decision.moves.every(({ change }) => change === 0))
    return html`Move spend between regions, for ${gain}`;
  const scope = newTotal ? `of a ${amount(plan.budget)} budget` : "between channels";
  return html`Move ${amount(moved)} ${scope}, for ${gain}`;
}

function whatToMove(report: Report): Content {
  const { analysis, decision, words } = report;
  const { plan } = analysis;
  const { spent, newTotal, scaled } = totalsOf(report);
  const amountOf = ({ change }: Move) => change !== 0 && ` (${signed(change)})`;
  const those = (sign: number, verb: string) => {
    const moves = decision.moves.filter(({ change }) => Math.sign(change) === sign);
    const names = moves.map((move) => html`<b>${named(move.channel)}</b>${amountOf(move)}`);
    const opening = decision.status === "act" ? verb : `It would ${verb.toLowerCase()}`;
    return moves.length > 0 && html`${opening} ${listed(names, 4)}. `;
  };
  const total = newTotal
    ? `The total goes from ${amount(spent)} to ${amount(plan.budget)}`
    : `The total stays at ${amount(plan.budget)}`;
  return [
    those(1, "Spend more on"),
    those(-1, "Spend less on"),
    those(0, "Move spend between regions on"),
    `${total}, over ${plural(plan.window.periods, words.period)}.`,
    scaled && " Changes are measured from today’s mix, scaled to that total.",
  ];
}

/** Only a verdict to act states a chance of a gain. Under any other, the model's own figure would be surer than it. */
function whatItBrings(report: Report): Content {
  const { analysis, decision, words } = report;
  const { plan } = analysis;
  const act = decision.status === "act";
  const outcome = named(words.outcome);
  const opening = act ? "An expected" : "If its assumptions hold,";
  if (decision.moves.length === 0) {
    return html`${opening} <b>${amount(plan.outcome.mean)}</b> in ${outcome} from paid channels (90% interval ${between(plan.outcome)}).`;
  }
  const gain = html`${opening} <b>${signed(plan.gain.mean)}</b> in ${outcome} against today’s mix (90% interval ${between(plan.gain)}). `;
  const { extra } = totalsOf(report);
  if (extra === 0) return [gain, act && `The chance of a gain is ${chance(plan.probabilityOfGain)}.`];
  return [
    gain,
    `That takes ${amount(Math.abs(extra))} ${extra > 0 ? "more" : "less"} spend. `,
    words.money && `Net of it, the gain is ${signed(plan.netGain.mean)} (${between(plan.netGain)}). `,
    words.money && act && `The chance of being better off is ${chance(plan.probabilityOfNetGain)}.`,
  ];
}

function howFarToTrust({ analysis }: Report): Content {
  const { checks, calibration, plan, warnings } = analysis;
  const studies = calibration?.studies ?? [];
  const used = studies.filter(({ weight }) => weight > 0).length;
  const conflicts = studies.filter(
    (study) => study.conflictsWithData || study.conflictsWith.length > 0,
  ).length;
  const untried = plan.channels.filter(({ extrapolated }) => extrapolated).map(({ name }) => named(name));
  const passed = checks.filter(({ status }) => status === "pass").length;
  return [
    checks.length > 0 &&
      html`The model passed ${passed === checks.length ? "all" : `${passed} of`} <a href="#checks">${plural(checks.length, "check")}</a>. `,
    warnings.length > 0 &&
      html`The analysis raised <a href="#checks">${plural(warnings.length, "warning")}</a>. `,
    used > 0
      ? html`It draws on <a href="#studies">${plural(used, "experiment")}</a> as well as on history. `
      : "It rests on history alone, with no experiment to confirm cause and effect. ",
    conflicts > 0 &&
      `${plural(conflicts, "experiment conflicts", "experiments conflict")} with other evidence. `,
    untried.length > 0 &&
      html`The plan takes ${listed(untried)} beyond any spend in the data${plan.regions.length > 0 && " in some region"}.`,
  ];
}

/** The whole decision, for a reader who goes no further. */
export function decision(report: Report): Html {
  const { status, reasons } = report.decision;
  const line = (term: string, text: Content) => html`<div><dt>${term}</dt><dd>${text}</dd></div>`;
  const why = line(
    "Why",
    reasons.slice(0, -1).map((reason) => html`<p>${prose(reason)}</p>`),
  );
  const next = prose(reasons[reasons.length - 1]);
  const ranking = html` <a href="#experiments">See the ranking</a>.`;
  const trust = [
    line("How far to trust it", howFarToTrust(report)),
    report.audit &&
      line("What the audit found", html`${auditVerdict(report.audit)} <a href="#audit">See why</a>.`),
  ];
  const lines = {
    act: [
      line("What to move", whatToMove(report)),
      line("What it brings", whatItBrings(report)),
      why,
      trust,
      line("What to test next", [next, ranking]),
    ],
    "test-first": [
      why,
      line("What to do", [next, ranking]),
      line("The unconfirmed plan", whatToMove(report)),
      line("What it would bring", whatItBrings(report)),
      trust,
    ],
    withheld: [
      why,
      line("What to do", next),
      line(
        "The rest of this page",
        html`It is here only to help find the fault. Start with <a href="#checks">the checks</a>.`,
      ),
    ],
  };
  return html`${STATUS[status]}<h1>${headline(report)}</h1>
<dl class="brief">${lines[status]}</dl>`;
}
