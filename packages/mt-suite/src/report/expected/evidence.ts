// The sections on past experiments, on the checks and on the audit.
import type { AuditFinding, StudyResult } from "@mmm/core";
import type { Part, Table } from "../read/part.ts";
import {
  choice,
  count,
  date,
  estimate,
  iff,
  listing,
  name,
  type Said,
  share,
  WORDS,
  when,
} from "../read/said.ts";
import { bySpend, type Context, falling } from "./context.ts";
import { intervals } from "./marks.ts";
import { auditSummary, mixing } from "./opening.ts";
import { Z95 } from "./profiles.ts";

export function studies({ calibration, money }: Context): Part {
  const note = (calibration?.leftOut ?? []).map(({ id, reason }) => [/left out/i, name(id), reason]);
  if (!calibration?.studies.length) return { p: [/^No experiment/], note };
  const conflicts = (own: StudyResult) => own.conflictsWithData || own.conflictsWith.length > 0;
  const measured = ({ study: { estimate: mean, se } }: StudyResult) => ({
    mean,
    q05: mean - Z95 * se,
    q95: mean + Z95 * se,
  });
  const byWeight = falling(calibration.studies, ({ weight }) => weight);
  const disputed = byWeight.filter(conflicts);
  const all = [...disputed, ...byWeight.filter((own) => !conflicts(own))];
  const charted = all.slice(0, 20);
  const series = [
    { form: "diamond", key: /study/, intervals: charted.map(measured) },
    { form: "dot", key: /model/, intervals: charted.map(({ prediction }) => prediction) },
  ] as const;
  const row = (own: StudyResult): Said[] => {
    const { id, channel, start, end, estimand, note } = own.study;
    const rivals = [...(own.conflictsWithData ? [/the data/] : []), ...own.conflictsWith.map(name)];
    return [
      [
        name(id),
        name(channel),
        when(Boolean(start), /from/, start && date(start)),
        when(Boolean(end), / to /, end && date(end)),
        when(conflicts(own), /‹down›Conflicts/, listing(rivals, 3)),
        iff(own.conflictsWithData, /the data/),
      ],
      ...[
        estimate(measured(own)),
        estimate(own.prediction),
        estimand === "validation" ? /check only/ : share(own.weight),
        [note, own.notes],
      ],
    ];
  };
  return {
    scope: [/own period/],
    p: [
      [
        ...[
          all.length,
          all.length === 1 ? /^ study/ : /^ studies/,
          /version/,
          calibration.ledgerVersion,
          date(calibration.asOf),
        ],
        disputed.length === 0
          ? /None conflicts/
          : [disputed.length, disputed.length === 1 ? /^ conflicts / : /^ conflict /],
      ],
    ],
    key: [/study/, /model/, /interval/],
    charts: [
      intervals(
        WORDS,
        [iff(money, /revenue/i), /per unit/],
        charted.map(({ study }) => study.id),
        series,
        false,
      ),
    ],
    tables: [
      { head: [/study/i, /measured/i, /model/i, /weight/i, /notes/i], wordy: [4], rows: all.map(row) },
    ],
    note,
  };
}

export function checks({ checks, warnings, diagnostics }: Context): Part {
  const BADGES = { fail: /^‹fail›.*?Fail/, warn: /^‹warn›.*?care/, pass: /^‹pass›.*?Pass/ };
  const those = (wanted: keyof typeof BADGES) =>
    checks
      .filter(({ status }) => status === wanted)
      .map(({ title, finding, advice }) => [
        BADGES[wanted],
        title,
        finding,
        when(wanted !== "pass", /to do/, advice),
      ]);
  const warned = warnings.length > 0 && [
    BADGES.warn,
    /Warnings/,
    warnings.slice(0, 3),
    warnings.length > 3 && [warnings.length - 3, /more/],
    warnings.slice(3),
  ];
  const [rhat, ess] = mixing(diagnostics);
  return {
    p: [/check/],
    item: [...those("fail"), ...those("warn"), warned, ...those("pass")],
    note: [
      [
        /R-hat/,
        rhat,
        /effective/,
        ess,
        diagnostics.minTailEss,
        /tails/,
        count(diagnostics.divergences, "divergent draw"),
      ],
    ],
  };
}

const RESULTS = {
  held: /^‹pass›.*Held/,
  violated: /^‹fail›.*?Violated/,
  inconclusive: /^‹plain›.*Undecided/,
  skipped: /^‹plain›.*Skipped/,
};
const VERDICTS = {
  survived: /^‹pass›.*?Survived/,
  close: /^‹plain›.*?Close/,
  fragile: /^‹fail›.*?Fragile/,
  untested: /^‹plain›.*?Not fully/,
};

export function audit(context: Context): Part | undefined {
  const { audit, outcome, planScope } = context;
  if (!audit) return undefined;
  const { findings, noise } = audit;
  const money = (value: number) => (value < 1e-6 * audit.budget ? 0 : value);
  const noisy = ({ beyondNoise }: { beyondNoise: boolean }) => (beyondNoise ? /beyond/ : /within/);
  const violated = findings.filter(({ status }) => status === "violated");
  const kinds = (["should", "must"] as const)
    .map((kind) => ({ kind, own: findings.filter((finding) => finding.kind === kind) }))
    .filter(({ own }) => own.length > 0)
    .map(({ kind, own }) => ({
      kind,
      own,
      held: own.filter(({ status }) => status === "held").length,
      title: new RegExp(`^${kind}`, "i"),
    }));
  const table = (label: Said, own: readonly AuditFinding[]): Table => ({
    ...{ label, head: [/claim/i, /changed/, /result/i, /moved/, /cost/i], wordy: [1] },
    rows: own.map(({ claim, check, change, detail, status, stake }) => [
      ...[[claim, `\`${check}\``], [change, detail], RESULTS[status]],
      ...[stake && money(stake.moved), stake && [money(stake.cost.value), noisy(stake)]],
    ]),
  });
  const rows = bySpend(
    context,
    audit.recommendations.map((own) => ({ ...own, name: own.channel })),
  ).map(({ low, high, reasons, checks, ...own }) => [
    ...[
      name(own.name),
      choice(own.action, { raise: /more/, cut: /less/, keep: /keep/i }),
      own.current,
      own.planned,
      low === high ? /same/ : [low, high],
    ],
    [
      VERDICTS[own.verdict],
      (reasons ?? findings.filter(({ check }) => checks.includes(check)).map(({ detail }) => detail)).join(
        " ",
      ),
    ],
  ]);
  return {
    scope: planScope,
    p: [
      [count(audit.refits, "more time"), auditSummary(audit)],
      [/confounding/, outcome, /experiment/],
      ...kinds.map(({ kind }) => (kind === "must" ? /bug/ : /fragile/)),
    ],
    h3: [
      violated.length > 0 && /not hold/,
      ...kinds.map(({ title, held, own }) => [title, held, own.length]),
    ],
    item: violated.map(({ claim, check, change, detail, advice, stake }) => [
      ...[
        RESULTS.violated,
        claim,
        check,
        change,
        detail,
        iff(Boolean(stake && money(stake.moved) === 0), /stays the same/),
      ],
      ...[
        stake && money(stake.moved) > 0 && [stake.moved, money(stake.cost.value), noisy(stake)],
        /to do/,
        advice,
      ],
    ]),
    // Only must-holds that all held are folded away.
    summary: kinds.map(({ kind, held, own }) => kind === "must" && held === own.length && WORDS),
    tables: [
      { head: [/channel/i, /advice/i, /today/i, /planned/i, /refits/, /verdict/i], wordy: [5], rows },
      ...kinds.map(({ title, own }) => table(title, own)),
    ],
    note: [/close call/, /all the data/, [outcome, /seed/, money(noise.moved), money(noise.cost)]],
  };
}
