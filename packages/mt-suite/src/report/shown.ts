// Each page, read back against the made-up result that it was drawn from.
import type { Decision } from "@mmm/core";
import { property, type Relation, type Trial } from "@mmm/metamorphic";
import fc from "fast-check";
import { batchParts } from "./expected/batch.ts";
import { curves, frontier } from "./expected/budgets.ts";
import { comparisonParts, type Parts } from "./expected/comparison.ts";
import { type Context, contextOf, termsOf } from "./expected/context.ts";
import { contributions, fit, regions, returns } from "./expected/effects.ts";
import { audit, checks, studies } from "./expected/evidence.ts";
import { experiments } from "./expected/experiments.ts";
import { backtest, forecast } from "./expected/forecast.ts";
import { footer, opening } from "./expected/opening.ts";
import { plan } from "./expected/planning.ts";
import { carryOver, frequency, overTime, priors } from "./expected/profiles.ts";
import { drivers, periods } from "./expected/returns.ts";
import { scheduled } from "./expected/schedule.ts";
import { batchOf, comparisonOf } from "./made-up/others.ts";
import { reportOf } from "./made-up/report.ts";
import { backtestOf } from "./made-up/review.ts";
import { makerFor, messages, type Overrides, type Story, stories } from "./made-up/story.ts";
import { byId, parsed, plainOf, within, wordingOf } from "./read/markup.ts";
import { type Part, partFaults } from "./read/part.ts";
import { choice, date, faultless, has, iff, must, name, type Said, says, WORDS } from "./read/said.ts";
import { soundness } from "./read/soundness.ts";
import { columnsOf, type Tables } from "./read-csv.ts";

interface Page {
  readonly parts: Parts;
  readonly title: Said;
  readonly footer?: Said;
  /** It has all of its sections. */
  readonly whole?: boolean;
  /** Sentences that are judged where they come from. */
  readonly quoted?: readonly string[];
}

/** A page has these sections and no other, shows just this in each, and is sound. */
function pageFaults(
  markup: string,
  { parts, title, footer = /thousand.*million.*billion/, whole = true, quoted = [] }: Page,
): string[] {
  const { root, faults } = parsed(markup);
  const present = Object.entries(parts).flatMap(([id, part]) => (part ? { id, part } : []));
  const ids = ["decision", ...within(root, "section").map(({ attributes }) => attributes.id)];
  if (String(ids) !== String(present.map(({ id }) => id)))
    return [`The page has the parts ${ids}, and not ${present.map(({ id }) => id)}`];
  return [
    ...faults,
    ...must(markup.startsWith("<!doctype html>"), "The page has no doctype"),
    ...present.flatMap(({ id, part }) =>
      partFaults(byId(root, id) ?? root, part).map((fault) => `In #${id}, ${fault}`),
    ),
    ...says("The title", plainOf(within(root, "title")[0] ?? ""), title),
    ...says("The footer", within(root, "footer").map(wordingOf).join(), footer),
    ...soundness(root, whole, quoted),
  ];
}

const SECTIONS = {
  plan,
  schedule: (context: Context): Part | undefined => {
    if (!context.schedule) return undefined;
    const { part, size, brings, timing, proof } = scheduled(context, context.schedule, context.status);
    return { ...part, p: [[size, brings]], note: [timing, proof, ...context.schedule.notes] };
  },
  sliders: ({ planScope, status, story, outcome, plan }: Context): Part => ({
    scope: planScope,
    p: [[/budget/, iff(story.funnel, /drives/), iff(status !== "act", /no surer/)], /scripts/],
    planner: [[/spend/, outcome, /Budget/, plan.channels.map(() => /⟦\w+⟧/), /Best.*Today.*plan/]],
  }),
  ...{ returns, priors, contributions },
  periods: (context: Context) => context.returns && periods(context, context.returns),
  "over-time": overTime,
  drivers: (context: Context) => context.returns && drivers(context, context.returns),
  forecast: (context: Context) => context.forecast && forecast(context, context.forecast, context.timeline),
  ...{
    curves,
    frequency,
    "carry-over": carryOver,
    regions,
    fit,
    frontier,
    studies,
    experiments,
    checks,
    audit,
  },
};

type Id = keyof typeof SECTIONS;

const wrongOnPurpose = (defects?: readonly string[]) => iff(Boolean(defects), /wrong/i);

async function reportFaults(story: Story, { call }: Trial, sections?: readonly Id[]): Promise<string[]> {
  const made = reportOf(story);
  const { analysis, response, audit, title } = made.input;
  const context = contextOf(made, await call<Decision>("pipeline.decide", { analysis, audit }));
  const ids = (Object.keys(SECTIONS) as Id[]).filter((id) => sections?.includes(id) ?? true);
  const exported = columnsOf(
    ids.includes("curves") ? await call<Tables>("report.tables", { analysis, response }) : [],
    "curves.csv",
  );
  const grids = (channel: string) =>
    exported.numbers("spend").filter((_, row) => exported.texts("channel")[row] === channel);
  return pageFaults(await call<string>("report.page", { ...made.input, sections }), {
    parts: {
      decision: opening(context),
      ...Object.fromEntries(ids.map((id) => [id, SECTIONS[id](context, grids)])),
    },
    title: [wrongOnPurpose(analysis.defects), title, /report$/],
    footer: footer(context),
    whole: !sections,
    quoted: context.decision.reasons,
  });
}

const PAGES = { basis: "theorem", cost: "slow", mustSucceed: true } as const;
const sizes = (...counts: number[]): Overrides => ({ channels: fc.constantFrom(...counts) });

function sections(
  id: string,
  claim: string,
  only: readonly Id[] | undefined,
  runs: number,
  overrides?: Overrides,
): Relation {
  return property({
    ...{ ...PAGES, id, claim, runs, operations: ["report.page", "report.tables", "pipeline.decide"] },
    // A funnel's curves are national, and there are two of them at least.
    source: stories(overrides).map((story) =>
      story.funnel ? { ...story, regions: 0, channels: Math.max(story.channels, 2) } : story,
    ),
    check: async (story, trial) => faultless(await reportFaults(story, trial, only)),
  });
}

const review = property({
  ...{
    ...PAGES,
    id: "report.review-page",
    runs: 36,
    operations: ["report.review"],
    source: stories(sizes(1)),
  },
  claim:
    "The page of `mmm returns` and `mmm forecast` shows the returns, the forecast and the backtest that it is given, and says if their fit is unsound.",
  async check(story, { call }) {
    const { analysis, kpi } = reportOf(story, true).input;
    const {
      data,
      diagnostics,
      defects,
      timeline: { dates, actual },
    } = analysis;
    const [terms, history, { coin }] = [termsOf(story, kpi), { dates, actual }, makerFor(story, "page")];
    const [returns, ahead] = coin(3) ? [analysis.returns] : [undefined, analysis.forecast];
    const tried = ahead && !coin(4) ? backtestOf(story, dates.length) : undefined;
    const input = {
      title: "«Acme»",
      data,
      diagnostics,
      defects,
      kpi,
      history,
      returns,
      forecast: ahead,
      backtest: tried,
    };
    const alert = [
      defects && [/deliberately wrong/, defects.join(", ")],
      !diagnostics.converged && /not converge/,
    ];
    const parts = {
      decision: { alert, p: [[date(data.first), date(data.last)]], h1: [input.title] },
      ...(returns && { periods: periods(terms, returns), drivers: drivers(terms, returns) }),
      ...{
        forecast: ahead && forecast(terms, ahead, history),
        backtest: tried && backtest(terms, tried, history),
      },
    };
    return faultless(
      pageFaults(await call("report.review", input), {
        parts,
        title: [wrongOnPurpose(defects), input.title],
      }),
    );
  },
});

const schedule = property({
  ...{
    ...PAGES,
    id: "report.schedule-page",
    runs: 20,
    operations: ["report.schedule"],
    source: stories(sizes(1, 2)),
  },
  claim:
    "A schedule's page leads with its verdict, and draws and lists each period's spend, today's timing and the limits.",
  async check(story, { call }) {
    const {
      analysis: { schedule: plan },
      kpi,
      title,
    } = reportOf(story, true).input;
    if (!plan) throw new Error("A complete report has a schedule.");
    const [terms, { verdict: status, cadence, money }] = [termsOf(story, kpi), story];
    const decision = { status, reasons: messages("reason", 2), moves: [] };
    const { part, size, brings, timing, proof } = scheduled(terms, plan, status);
    const opening: Part = {
      p: [[/schedule/, title ? name(title) : /^$/]],
      h1: [
        [choice(status, { act: /^A schedule/, "test-first": /^Test first/, withheld: /^Do not act/ }), size],
      ],
      dt: [/verdict/, /brings/, timing && /timing/i, /best/],
      dd: [decision.reasons.join(" "), brings, timing, proof],
    };
    const kpiUnit = money ? makerFor(story, "unit").oneOf("money", undefined) : "count";
    const page = await call<string>("report.schedule", { plan, cadence, kpiUnit, kpi, title, decision });
    return faultless(
      pageFaults(page, {
        parts: { decision: opening, schedule: { ...part, p: [terms.eachPeriod], note: plan.notes } },
        title: [title, has(/schedule$/)],
      }),
    );
  },
});

const comparison = property({
  ...{
    ...PAGES,
    id: "report.comparison-page",
    runs: 30,
    operations: ["report.comparison"],
    source: stories(),
  },
  claim:
    "A comparison's page sets each run's returns, plans and forecast beside the first's, and its headline counts what changed.",
  async check(story, { call }) {
    const made = comparisonOf(story);
    const { page } = await call<{ page: string }>("report.comparison", { comparison: made, page: true });
    return faultless(pageFaults(page, { parts: comparisonParts(made), title: WORDS }));
  },
});

const batch = property({
  ...{
    ...PAGES,
    id: "report.batch-page",
    runs: 24,
    operations: ["report.batch"],
    source: stories(sizes(1, 1, 1, 1, 2, 2, 13)),
  },
  claim:
    "A batch's page gives each brand's verdict, link and part of the budget, and sets no unsound figure beside a sound one.",
  async check(story, { call }) {
    const made = batchOf(story);
    const folders = made.runs.map((run) => `${run.name} #`);
    const { page } = await call<{ page: string }>("report.batch", { batch: made, folders });
    const links = within(parsed(page).root, "a").flatMap(({ attributes: { href = "" } }) =>
      href.startsWith("#") ? [] : new URL(href, "file:///").pathname,
    );
    const reports = folders.filter((_, i) => made.runs[i].result).map((folder) => `/${folder}/report.html`);
    return faultless([
      ...pageFaults(page, { parts: batchParts(made), title: WORDS }),
      ...must(String(links.map(decodeURIComponent)) === String(reports), `The links are ${links}`),
    ]);
  },
});

export const shown: readonly Relation[] = [
  sections(
    "report.brief",
    "The verdict, the plan, the next test, the checks and the audit give each figure of the analysis under its own label, and each caveat exactly when it applies.",
    ["plan", "experiments", "checks", "audit"],
    100,
    {
      ...sizes(1, 2, 2, 3, 3, 3, 4, 5, 6, 9, 12, 13),
      scale: fc.constantFrom(3e-9, 0.02, 4, 700, 9e4, 2e7, 5e9, 3e12, 8e15),
    },
  ),
  sections(
    "report.returns",
    "The chart and the tables of returns hold each channel's average and marginal return, or its cost, and only a clear and well-founded one is called likely.",
    ["sliders", "returns"],
    30,
    { ...sizes(1, 2, 3, 3, 6), funnel: fc.constantFrom(false, false, true) },
  ),
  sections(
    "report.decomposition",
    "The waterfall, the stack and the chart of the fit draw the timeline on their axes, and the smallest channels are added up, never dropped.",
    ["contributions", "fit"],
    16,
    sizes(1, 2, 6, 7, 11, 14),
  ),
  sections(
    "report.profiles",
    "Each channel's prior, carry-over, frequency and changing effect are drawn on their axes, under its own name.",
    ["priors", "over-time", "frequency", "carry-over"],
    28,
  ),
  sections(
    "report.curves",
    "Each response curve and the frontier are drawn on their axes with today and the plan, and are dashed exactly beyond the data.",
    ["curves", "frontier"],
    36,
    sizes(1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 13),
  ),
  sections(
    "report.regions-and-studies",
    "Each region's return and each study are drawn and listed at their own values, with the conflicts first.",
    ["regions", "studies"],
    24,
    sizes(1, 2, 3, 6, 7),
  ),
  sections(
    "report.periods",
    "A schedule, returns by period, the change on a year before and the forecast are drawn and listed at their own values.",
    ["schedule", "periods", "drivers", "forecast"],
    24,
    sizes(1, 2),
  ),
  sections(
    "report.whole-page",
    "A report has exactly the sections that its analysis calls for. No text is empty or has a hole, each class is styled and each link has its target.",
    undefined,
    4,
    sizes(2, 2, 13),
  ),
  ...[review, schedule, comparison, batch],
];
