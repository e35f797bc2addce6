import { type Audit, type AuditedRecommendation, type AuditFinding, plural } from "@mmm/core";
import { amount } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, notes, type Section, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { listed, named, planScope, prose } from "../words.ts";
import { plannedChannels } from "./order.ts";

const VERDICTS = {
  survived: { sign: "✓", word: "Survived", style: "pass" },
  close: { sign: "≈", word: "Close call", style: "plain" },
  fragile: { sign: "✕", word: "Fragile", style: "fail" },
  untested: { sign: "?", word: "Not fully tested", style: "plain" },
} as const;

const STATUSES = {
  held: { sign: "✓", word: "Held", style: "pass" },
  violated: { sign: "✕", word: "Violated", style: "fail" },
  inconclusive: { sign: "?", word: "Undecided", style: "plain" },
  skipped: { sign: "–", word: "Skipped", style: "plain" },
} as const;

const ACTIONS = { raise: "Spend more", cut: "Spend less", keep: "Keep" };

const badge = ({ sign, word, style }: { sign: string; word: string; style: string }) =>
  html`<span class="status ${style}"><span aria-hidden="true">${sign}</span> ${word}</span>`;

/** A millionth of the budget is rounding in the planner. */
const money = (value: number, { budget }: Audit) => amount(value < 1e-6 * budget ? 0 : value);

export const breaksMustHold = (audit?: Audit): boolean =>
  !!audit?.findings.some(({ kind, status }) => kind === "must" && status === "violated");

/** The audit's result in a sentence or two. */
export function auditVerdict(audit: Audit): Content {
  const { recommendations } = audit;
  if (breaksMustHold(audit))
    return html`<b>The software broke a rule that must hold, so no recommendation stands.</b>`;
  const those = (wanted: AuditedRecommendation["verdict"], words: Content) => {
    const names = recommendations
      .filter(({ verdict }) => verdict === wanted)
      .map(({ channel }) => named(channel));
    return names.length > 0 && html`The advice on ${listed(names, 5)} ${words}. `;
  };
  return [
    those("survived", "survived everything") || "No recommendation survived everything. ",
    those("fragile", html`is <b>fragile</b>`),
    those("close", "is a close call"),
    those("untested", "was not fully tested"),
  ];
}

function recommendationsTable({ analysis }: Report, audit: Audit): Content {
  const inOrder = plannedChannels(analysis).flatMap(({ name }) =>
    audit.recommendations.filter(({ channel }) => channel === name),
  );
  const why = ({ reasons, checks }: AuditedRecommendation) =>
    reasons ?? checks.flatMap((id) => audit.findings.find(({ check }) => check === id)?.detail ?? []);
  return table({
    label: "What became of each recommendation",
    head: ["Channel", "Advice", "Today", "Planned", "In the refits", "Verdict"],
    wordy: [5],
    rows: inOrder.map((it) => [
      named(it.channel),
      ACTIONS[it.action],
      amount(it.current),
      amount(it.planned),
      amount(it.low) === amount(it.high) ? "the same" : `${amount(it.low)} to ${amount(it.high)}`,
      stacked(badge(VERDICTS[it.verdict]), prose(why(it).join(" "))),
    ]),
  });
}

function violation(
  { check, claim, change, detail, advice = "", stake }: AuditFinding,
  audit: Audit,
): Content {
  const atStake =
    stake &&
    (money(stake.moved, audit) === "0"
      ? " The plan stays the same."
      : ` This moves ${money(stake.moved, audit)} of the budget, and the wrong choice costs ${money(stake.cost.value, audit)}, which is ${stake.beyondNoise ? "beyond" : "within"} the noise of sampling.`);
  return html`<li>${badge(STATUSES.violated)}<div><h3>${claim} <small>${check}</small></h3>
<p>${change}. ${prose(detail)}${atStake}</p><p><i>What to do:</i> ${prose(advice)}</p></div></li>`;
}

function findingsTable(label: string, findings: readonly AuditFinding[], audit: Audit): Content {
  return table({
    label,
    head: ["Claim", "What was changed, and what happened", "Result", "Budget moved", "Cost"],
    wordy: [1],
    rows: findings.map(({ check, claim, change, detail, status, stake }) => [
      stacked(claim, html`<code>${check}</code>`),
      stacked(change, prose(detail)),
      badge(STATUSES[status]),
      stake ? money(stake.moved, audit) : "",
      stake
        ? stacked(money(stake.cost.value, audit), stake.beyondNoise ? "beyond noise" : "within noise")
        : "",
    ]),
  });
}

export function audit(report: Report): Section | undefined {
  const { audit, words } = report;
  if (!audit) return;
  const { findings, noise, refits } = audit;
  const violated = findings.filter(({ status }) => status === "violated");
  const part = (kind: AuditFinding["kind"], title: string, meaning: string) => {
    const own = findings.filter((finding) => finding.kind === kind);
    const held = own.filter(({ status }) => status === "held").length;
    const list = findingsTable(title, own, audit);
    const quiet = kind === "must" && held === own.length;
    return (
      own.length > 0 &&
      html`<h3>${title}: ${held} of ${own.length} held</h3><p>${meaning}</p>${quiet ? fold("Show them", list) : list}`
    );
  };
  return {
    id: "audit",
    label: "Audit",
    title: "Which recommendations survived the audit",
    scope: planScope(report.analysis, words),
    lead: html`The model was fitted ${plural(refits, "more time")}, to your data with one thing changed. ${auditVerdict(audit)}`,
    body: [
      recommendationsTable(report, audit),
      html`<p class="caveat"><b>Hidden confounding can pass every check.</b> If something that is not in the data drives both
spend and ${named(words.outcome)}, each refit repeats the same mistake, and the wrong answer looks steady. Only an
experiment settles it: see <a href="#experiments">which one is worth its cost</a>.</p>`,
      violated.length > 0 &&
        html`<h3>What did not hold</h3><ul class="checks">${violated.map((finding) => violation(finding, audit))}</ul>`,
      part(
        "should",
        "Should hold",
        "These test the data. Where one fails, the software is right and the answer is fragile.",
      ),
      part("must", "Must hold", "These test the software, on your data. Where one fails, there is a bug."),
      notes([
        "A close call is a channel on which some refit prefers another action without the evidence to overturn the plan, or which a check questions without changing its plan.",
        "The returns that the findings quote cover all the data.",
        html`The cost is what following the plan loses in ${named(words.outcome)} if the refit is right. Another seed alone moves up to ${money(noise.moved, audit)} and costs up to ${money(noise.cost, audit)}.`,
      ]),
    ],
  };
}
