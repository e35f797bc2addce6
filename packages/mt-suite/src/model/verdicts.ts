// The checks, on made-up draws with one flaw each, so that every verdict is met without a fit.
import type { Check } from "@mmm/core";
import { allOf, anchor, identical, isTrue, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { checksOf, figuresOf } from "../results/oracle/checks.ts";
import { compared } from "../results/oracle/expected.ts";
import { leftOut } from "../results/oracle/left-out.ts";
import { posteriorOf } from "../results/oracle/posterior.ts";
import * as robust from "../robust/markets.ts";
import { scaled } from "../robust/scales.ts";
import { periodsOf } from "../robust/terms.ts";
import { times } from "../sampler/targets.ts";
import { wordsAgree } from "./findings.ts";
import { marketOf, type Recipe, recipes } from "./markets.ts";
import type { Data, Medium } from "./types.ts";
import { says } from "./words.ts";

const FLAWS = [
  "none",
  "sure",
  "vague",
  "wave",
  "shared",
  "outlier",
  "negative",
  "signed",
  "tangled",
  "wide",
] as const;
type Flaw = (typeof FLAWS)[number];

const checkOf = (checks: readonly Check[], name: string) => checks.find(({ id }) => id === name) as Check;

/** A channel that ran only in the last period spares the check of held-out periods its refit. */
export function withLateChannel<Own extends Data>(data: Own): Own {
  const spend = data.kpi.map((_, row) => Number((row + 1) % data.dates.length === 0));
  return { ...data, channels: [...data.channels, { name: "flyers", spend, exposure: spend }] };
}

function flawed(recipe: Recipe, flaw: Flaw, count: number) {
  // A KPI that may add up to less than 0 has no shares to state a prior on.
  const options = recipe.options.filter((option) => flaw !== "signed" || option !== "share");
  const { model, truth } = marketOf({ ...recipe, options });
  const { normal, uniform, below } = randomFrom(recipe.seed + 1);
  const { periods } = recipe;
  const [shocks, wild, size] = [times(periods, normal), below(model.data.kpi.length), uniform()];
  const added: Partial<Record<Flaw, (row: number) => number>> = {
    wave: (row) => size * Math.sin((row % periods) / 2),
    shared: (row) => 1.5 * size * shocks[row % periods],
    outlier: (row) => (row === wild ? 9 : 0),
    signed: () => -11,
  };
  const kpi = model.data.kpi.map(
    (units, row) => units + (added[flaw]?.(row) ?? 0) * model.data.population[row],
  );
  // A draw that missed by dozens of sds would leave importance ratios that no tail can be fitted to.
  const sigma =
    { sure: 0.25 + 0.2 * size, vague: 1.5, negative: 6, shared: Math.hypot(0.5, 1.5 * size) }[
      flaw as string
    ] ?? 0.5;
  const draws = times(count, () => {
    const common = normal();
    const flyers: Medium = { name: "flyers", roi: 1, decay: 0.5, half: 1, beta: truth.level.map(() => 0.01) };
    const media = [...truth.media, flyers].map((own, c) => {
      const move = flaw === "tangled" && c < 2 ? (2 * c - 1) * common + size * normal() : normal();
      const roi = own.roi * Math.exp((flaw === "wide" && c <= 2 * size ? 1.2 : 0.1) * move);
      return { ...own, roi, decay: own.decay + 0.01 * normal(), half: own.half + 0.01 * normal() };
    });
    const isLow = flaw === "signed" || (flaw === "negative" && uniform() < size * size);
    const level = truth.level.map((value) => value + 0.1 * normal() - (isLow ? 13 : 0));
    return { ...truth, media, sigma: sigma * Math.exp(0.05 * normal()), level };
  });
  const converged = uniform() < 0.7;
  const diagnostics = {
    converged,
    maxRhat: 1.2,
    minEss: 50,
    minTailEss: 40,
    divergences: converged ? 0 : below(2),
  };
  const spec = { ...model.spec, kpiScale: { mean: 10, sd: 1 } };
  return { data: withLateChannel({ ...model.data, kpi }), spec, draws, diagnostics };
}

const markets = recipes({
  periods: fc.integer({ min: 24, max: 36 }),
  channels: fc.constant(2),
  options: fc.subarray(["knots", "range", "share"]),
});

const verdicts = anchor({
  id: "model.check-verdicts",
  claim:
    "Whatever is wrong with a fit, each check's figures are the draws' own, its status follows from them, and its finding and advice say the same.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation: "model.checks",
  source: fc.tuple(markets, fc.constantFrom(...FLAWS)),
  input: ([recipe, flaw]) => flawed(recipe, flaw, 24),
  expect: (checks: Check[], _, { data, spec, draws, diagnostics }) => {
    const p = posteriorOf({ data, spec }, { draws, repeats: 1, chains: 1 });
    const [coverage, loo, baseline, convergence] = ["coverage", "loo", "baseline", "convergence"].map((id) =>
      checkOf(checks, id),
    );
    const [rows, periods] = [data.kpi.length, data.dates.length];
    const { coverage: held, marketVarianceRatio } = figuresOf(coverage);
    const gap = Math.abs(held - 0.9) > Math.max(3 * Math.sqrt(0.09 / rows), 0.04) ? held - 0.9 : 0;
    const together = marketVarianceRatio > 1 + Math.max(3 * Math.sqrt(2 / periods), 0.5);
    const signed = data.kpi.some((units) => units < 0);
    const ks = data.kpi.map(
      (_, row) =>
        leftOut(
          p.fits.map(({ errors, draw: { sigma } }) => -((errors[row] / sigma) ** 2) / 2 - Math.log(sigma)),
        ).k,
    );
    const worst = [...ks.keys()].filter((row) => ks[row] > Math.max(...ks) - 0.01);
    const isFirst = (row: number) =>
      loo.finding.includes(
        `all ${data.dates[row % periods]}${data.geos.length > 1 ? ` in ${data.geos[Math.floor(row / periods)]}` : ""}`,
      );
    return [
      compared(checks, checksOf(p, diagnostics)),
      wordsAgree(checks, spec),
      allOf({
        coverage: [
          says(
            [coverage.finding],
            [
              [/as they should/, gap === 0],
              [/surer/, gap < 0],
              [/widened/, gap > 0],
              [/together/, together],
            ],
          ),
          says(
            [coverage.advice],
            [
              [/all regions/, together, "`model: basic`"],
              [/largest misses/, gap !== 0 && !together],
            ],
          ),
        ],
        loo: isTrue(
          loo.status === "pass" || worst.some(isFirst),
          "the most influential row is named first",
          loo,
        ),
        baseline: says([baseline.finding], [[/itself is negative/, signed]]),
        convergence: says([convergence.advice], [[/Switch off/, diagnostics.divergences > 0]]),
        holdout: identical(checkOf(checks, "holdout").channels, ["flyers"]),
      }),
    ];
  },
});

const unsettled = anchor({
  id: "model.check-names-unsettled",
  claim: "Of a fit that has not converged, the check names the channel whose draws mix slowly, and no other.",
  conditions: "The other parameters' second half repeats their first, so their R̂ is under 1.",
  basis: "theorem",
  cost: "slow",
  runs: 3,
  operation: "model.checks",
  source: fc.tuple(
    recipes({ channels: fc.constant(2), geos: fc.constant(1), options: fc.constant([]) }),
    fc.nat(1),
  ),
  input: ([recipe, drifting]) => {
    const { draws, diagnostics, ...model } = flawed(recipe, "none", 800);
    // A slow wave leaves R̂ sound, and the effective size small.
    const half = (i: number) => 1 + 0.1 * Math.sin((Math.PI * i) / 100);
    const all = [...draws, ...draws].map((draw, i) => ({
      ...draw,
      media: draw.media.with(drifting, { ...draw.media[drifting], half: half(i) }),
    }));
    return { ...model, draws: all, diagnostics: { ...diagnostics, converged: false } };
  },
  expect: (checks: Check[], [, drifting], { data }) => {
    const [{ name }, { channels, finding }] = [data.channels[drifting], checkOf(checks, "convergence")];
    return [identical(channels, [name]), says([finding], [[/not settled/, true, `on ${name} (`]])];
  },
});

const events = anchor({
  id: "model.check-dates-events",
  claim:
    "The check of events gives the dates of each kind that the model allows for, and warns if it sets aside over a tenth of the periods.",
  basis: "theorem",
  cost: "slow",
  runs: 20,
  operation: "model.checks",
  source: fc.tuple(robust.recipes({ parts: fc.constant(["events"]) }), seeds()),
  input: ([recipe, seed]) => {
    const random = randomFrom(seed);
    const plain = robust.modelOf(recipe);
    const survey = { events: plain.survey?.events?.filter(() => random.uniform() < 0.5) };
    const model = { ...plain, data: withLateChannel(plain.data), survey };
    return { ...model, draws: times(4, () => robust.plausibleDraw(scaled(model), random)) };
  },
  expect: (checks: Check[], _, model) => {
    const { finding, advice, status } = checkOf(checks, "events");
    const { events = [] } = model.survey;
    const { dates } = model.data;
    const [step, wild, peak, holiday] = ["step", "wild", "peak", "holiday"].map((kind) =>
      events
        .filter((event) => event.kind === kind)
        .map((event) => periodsOf(model, event))
        .at(0),
    );
    const lastRun = (flags: number[] = []) => {
      const end = flags.lastIndexOf(1);
      const start = flags.lastIndexOf(0, end) + 1;
      return ` ${[...new Set([dates[start], dates[end]])].join(" to ")}.`;
    };
    const share = (wild?.filter(Boolean).length ?? 0) / dates.length;
    return [
      wordsAgree(checks, model.spec),
      identical(status, share > 0.1 ? "warn" : "pass"),
      says(
        [advice],
        [
          [/Nothing to do/, events.length === 0],
          [/dates/, events.length > 0],
        ],
      ),
      says(finding.split(/(?<=\.) /), [
        [/found no/, events.length === 0],
        [/takes a step/, step, ` ${dates[step?.indexOf(1) ?? 0]}.`],
        [/set aside/, wild, "1 spell", lastRun(wild)],
        [/each year/, peak, lastRun(peak)],
        [/moves on/, holiday, "Fair"],
      ]),
    ];
  },
});

export const checkVerdicts = [verdicts, unsettled, events];
