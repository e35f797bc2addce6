// The top of a report: its alerts, its verdict, and the decision in brief.
import type { Audit, Diagnostics } from "@mmm/core";
import type { Part } from "../read/part.ts";
import {
  chance,
  change,
  choice,
  count,
  dates,
  estimate,
  gain,
  has,
  iff,
  listing,
  name,
  type Said,
  when,
} from "../read/said.ts";
import { type Context, total } from "./context.ts";

const hasBug = (audit?: Audit) =>
  Boolean(audit?.findings.some(({ kind, status }) => kind === "must" && status === "violated"));

/** R̂ is rounded up and the effective draws down. */
export const mixing = ({ maxRhat, minEss }: Diagnostics) => [
  Math.ceil(maxRhat * 1000) / 1000,
  Math.floor(minEss),
];

export function auditSummary(audit: Audit): Said {
  if (hasBug(audit)) return [/software broke/, iff(false, /survived/)];
  const those = (verdict: string, words: RegExp): Said => {
    const names = audit.recommendations
      .filter((own) => own.verdict === verdict)
      .map(({ channel }) => name(channel));
    return names.length > 0
      ? [/advice on/, listing(names, 5), words]
      : verdict === "survived"
        ? /No \w+ survived/
        : iff(false, words);
  };
  return [
    those("survived", /^ survived/),
    those("fragile", /fragile/),
    those("close", /close call/),
    those("untested", /not fully tested/),
  ];
}

/** The generator keeps each total either the same or some hundredths apart. */
function totalsOf({ plan }: Context) {
  const [spent, current] = [
    total(plan.channels, (own) => own.spent),
    total(plan.channels, (own) => own.current),
  ];
  const beyond = (from: number, to: number) =>
    Math.abs(to - from) > 0.005 * Math.max(from, to) ? to - from : 0;
  return {
    spent,
    extra: beyond(current, plan.budget),
    isNew: beyond(spent, plan.budget) !== 0,
    isScaled: beyond(spent, current) !== 0,
  };
}

function headline(context: Context): Said {
  const {
    status,
    decision: { moves },
    plan,
    outcome,
  } = context;
  const { extra, isNew } = totalsOf(context);
  if (status === "withheld") return /^No recommendation/;
  if (status === "test-first") return moves.length > 0 ? /^Do not move/ : /^No change/;
  if (moves.length === 0) return [/^Keep/, isNew && plan.budget];
  const { mean, q05 } = plan.gain;
  const isUncertain = mean > 0 && q05 < 0;
  const brings = [
    iff(isUncertain, /uncertain/),
    Math.abs(mean),
    !isUncertain && (mean < 0 ? /^ less/ : /^ more/),
    outcome,
  ];
  if (extra !== 0) return [extra > 0 ? /^Raise/ : /^Cut/, Math.abs(extra), brings];
  if (moves.every((move) => move.change === 0)) return [/^Move.*regions/, brings];
  return [
    /^Move/,
    total(plan.channels, ({ planned, current }) => Math.max(planned - current, 0)),
    isNew ? plan.budget : /channels/,
    brings,
  ];
}

function whatToMove(context: Context): Said {
  const { status, decision, plan, period } = context;
  const { spent, isNew, isScaled } = totalsOf(context);
  const those = (sign: number, words: string) => {
    const moves = decision.moves.filter((move) => Math.sign(move.change) === sign);
    // Only a verdict to act gives orders.
    const opening = new RegExp(
      status === "act" ? `${words[0].toUpperCase()}${words.slice(1)}` : `would ${words}`,
    );
    return when(
      moves.length > 0,
      opening,
      listing(
        moves.map((move) => [name(move.channel), sign !== 0 && change(move.change)]),
        4,
      ),
    );
  };
  return [
    ...[those(1, "spend more"), those(-1, "spend less"), those(0, "move spend between regions")],
    ...[
      isNew ? [/from/, spent, /^ to /] : /stays/,
      plan.budget,
      count(plan.window.periods, period),
      iff(isScaled, /scaled/),
    ],
  ];
}

function whatItBrings(context: Context): Said {
  const { status, decision, plan, money, outcome } = context;
  const [{ extra }, acts] = [totalsOf(context), status === "act"];
  const opening = [iff(acts, /expected/), iff(!acts, /^If/)];
  const [value, interval] = (decision.moves.length > 0 ? gain(plan.gain) : estimate(plan.outcome)) as Said[];
  const brings = [opening, value, outcome, interval];
  if (decision.moves.length === 0) return brings;
  if (extra === 0) return [brings, when(acts, /chance of a gain/, chance(plan.probabilityOfGain))];
  return [
    ...[brings, Math.abs(extra), extra > 0 ? /^ more spend/ : /^ less spend/],
    ...[
      when(money, /Net/, gain(plan.netGain)),
      when(money && acts, /chance/, chance(plan.probabilityOfNetGain)),
    ],
  ];
}

function trust({ checks, warnings, calibration, plan }: Context): Said {
  const studies = calibration?.studies ?? [];
  const passed = checks.filter(({ status }) => status === "pass").length;
  const used = studies.filter(({ weight }) => weight > 0).length;
  const disputed = studies.filter((own) => own.conflictsWithData || own.conflictsWith.length > 0).length;
  const untried = plan.channels.filter(({ extrapolated }) => extrapolated).map((own) => name(own.name));
  return [
    when(
      checks.length > 0,
      /passed/,
      passed === checks.length ? /^ all/ : passed,
      count(checks.length, "check"),
    ),
    warnings.length > 0 && count(warnings.length, "warning"),
    used > 0 ? count(used, "experiment") : /history alone/,
    disputed > 0 && [count(disputed, "experiment"), disputed === 1 ? /^ conflicts / : /^ conflict /],
    untried.length > 0
      ? [listing(untried, 3), /beyond/, iff(plan.regions.length > 0, /region/)]
      : iff(false, /beyond/),
  ];
}

export function opening(context: Context): Part {
  const {
    status,
    decision: { reasons },
    audit,
    defects = [],
    diagnostics,
    data,
    title,
    period,
  } = context;
  const [rhat, ess] = mixing(diagnostics);
  const why: [Said, Said] = [/^Why/, reasons.slice(0, -1)];
  const next = [reasons[reasons.length - 1], iff(status !== "withheld", /ranking/)];
  const trusted: [Said, Said][] = [
    [/trust/, trust(context)],
    ...(audit ? [[/audit/, [auditSummary(audit), /See/]] as [Said, Said]] : []),
  ];
  const lines: Record<typeof status, [Said, Said][]> = {
    act: [[/move/, whatToMove(context)], [/brings/, whatItBrings(context)], why, ...trusted, [/test/, next]],
    "test-first": [
      why,
      [/do/, next],
      [/unconfirmed/, whatToMove(context)],
      [/would/, whatItBrings(context)],
      ...trusted,
    ],
    withheld: [why, [/do/, next], [/rest/, /fault.*checks/]],
  };
  return {
    alert: [
      defects.length > 0 && [/deliberately wrong/, defects.join(", ")],
      hasBug(audit) && /bug.*Do not act/,
      !diagnostics.converged && [
        /not converge.*Do not act/,
        /R-hat/,
        rhat,
        1.01,
        /effective/,
        ess,
        400,
        count(diagnostics.divergences, "divergent draw"),
      ],
    ],
    p: [
      [
        has(/report/),
        title ? name(title) : /report \D*(?=\d)/,
        iff(!title, /report \d/),
        count(data.periods, period),
        data.geos > 1 && count(data.geos, "region"),
        dates({ start: data.first, end: data.last }),
      ],
      choice(status, {
        act: /^‹pass›.* Act$/,
        "test-first": /^‹warn›.* Test first$/,
        withheld: /^‹fail›.* withheld$/,
      }),
    ],
    h1: [headline(context)],
    dt: lines[status].map(([term]) => term),
    dd: lines[status].map(([, text]) => text),
  };
}

export const footer = ({ money, provenance: { seed, chains, draws, dataHash } }: Context): Said => [
  ...[
    /probability 90%/,
    iff(money, /margins/),
    /seed/,
    seed,
    count(chains, "chain"),
    count(draws, "draw"),
    dataHash.slice(0, 12),
  ],
];
