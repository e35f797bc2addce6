import { allOf, type Expectation, identical, isTrue, property, seeds } from "@mmm/metamorphic";
import { sum } from "../../arithmetic.ts";
import { type Dice, diceFor } from "../../results/cases/recipe.ts";
import { compared, near } from "../../results/oracle/expected.ts";
import { type Answer, answerOf, firstSaid, type Said, shaken, stakeOf } from "./answers.ts";
import { drift, futureSpend, placebo, separation } from "./confounding.ts";
import { outlier, planted } from "./effects.ts";
import { EQUIVALENTS, inTermsOf } from "./equivalents.ts";
import type { Judgement, Probe } from "./probe.ts";
import { type Problem, problemOf } from "./problems.ts";
import { type Found, recommendationsOf } from "./recommendations.ts";
import { asks, EFFORT, quotes, type Transcript } from "./running.ts";
import { sheetIn } from "./sheets.ts";
import { control, lastPeriods, noise, priors, region } from "./stability.ts";

const SHOULD = {
  ...{ placebo, "future-spend": futureSpend, drift, separation, outlier },
  ...{ "last-periods": lastPeriods, region, control, priors, noise, planted },
};
const CHECKS = [...new Set(EQUIVALENTS.map(({ check }) => check)), "more-spend", ...Object.keys(SHOULD)];

type Figure = NonNullable<Judgement["figures"]>[number];

/** One finding: the answers that its refits get, and what it must then be, given the refits that it asked for. */
interface Step {
  readonly script: readonly Said[];
  judged(
    asked: Transcript["asked"][number],
  ): Found & Partial<Judgement> & Pick<Probe, "mentions"> & { sent: Expectation };
}

function mustSteps(problem: Problem, first: Answer, dice: Dice): [string, Step][] {
  const must = { kind: "must", status: "held", channels: [] } as const;
  const refitted = EQUIVALENTS.map(({ check, changed, also }): [string, Step] => {
    // Under 1%, where six Monte Carlo errors are over 2%.
    const said = shaken(first.said, dice, 0.004);
    const judged: Step["judged"] = ([refit]) => {
      const sheet = sheetIn(refit.table);
      const dates = refit.table.rows.slice(0, 12).map((row) => row[String(refit.table.config.date)]);
      const shuffled = isTrue(
        (check === "row-order") === (dates.join() !== dates.toSorted().join()),
        "only `row-order` shuffles",
      );
      const sent = [asks(refit, changed(problem, sheet), 1), also?.(problem, sheet) ?? [], shuffled];
      return { ...must, check, stake: stakeOf(first, answerOf(said, problem)), sent };
    };
    return [check, { script: [inTermsOf(check, problem, said)], judged }];
  });
  const figures = [{ name: "falling", value: 0 }];
  return [
    ...refitted,
    ["more-spend", { script: [], judged: () => ({ ...must, check: "more-spend", figures, sent: [] }) }],
  ];
}

function shouldStep(probe: Probe, problem: Problem, first: Answer, dice: Dice, calm: boolean): Step {
  const { check, mentions, changed, ownMarket, stands } = probe;
  const concluded = (judgement: Judgement) =>
    ({ ...judgement, status: judgement.channels.length > 0 ? "violated" : "held" }) as const;
  const about = { check, kind: "should", mentions } as const;
  if (!changed) {
    const judgement = probe.judge(first, stakeOf(first, first));
    return { script: [], judged: () => ({ ...about, ...concluded(judgement), sent: [] }) };
  }
  const moved = shaken(first.said, dice, calm ? 0.01 : dice.oneOf(0.03, 0.15, 0.3, 0.6));
  const said = probe.tilt?.(moved, dice, calm) ?? moved;
  const unsettled = { ...said, diagnostics: { ...said.diagnostics, maxRhat: dice.between(1.051, 1.09) } };
  const troubles = [[{ ...said, refusal: "Too few rows." }], [unsettled, unsettled], [unsettled, said]];
  const script = (!calm && troubles[dice.below(24)]) || [said];
  const last = script[script.length - 1];
  return {
    script,
    judged(asked) {
      const sheet = sheetIn(asked[0].table);
      const [fitted, market] = [changed(sheet), ownMarket ? problem : undefined];
      const sent = [script.map((_, i) => asks(asked[i], fitted, i + 1, market)), probe.also?.(sheet) ?? []];
      if (last.refusal) return { ...about, status: "skipped", channels: [], quotes: [last.refusal], sent };
      if (last === unsettled && !stands) return { ...about, status: "inconclusive", channels: [], sent };
      const refit = answerOf(last, fitted, market);
      const stake = stakeOf(first, refit);
      return { ...about, ...(last === said && { stake }), ...concluded(probe.judge(refit, stake)), sent };
    },
  };
}

export const findingsFollow = property({
  id: "audit.findings",
  claim:
    "Each check refits the very table that its description gives. Its status, its figures, its stake and each channel's verdict are what the refits' answers make them.",
  conditions: "A stand-in system answers from a script, with straight response curves.",
  basis: "statistical",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operations: ["audit.scripted"],
  source: seeds(),
  async check(source, { call, seed }) {
    const problem = problemOf(source);
    const dice = diceFor({ seed: source }, "answers");
    const calm = dice.below(5) === 0;
    const checks = calm ? CHECKS : CHECKS.filter(() => dice.below(2) === 0);
    const first = answerOf(firstSaid(problem, dice, calm), problem);
    const runs = (check: string) => check === "seed" || checks.includes(check);
    const steps = [
      ...mustSteps(problem, first, dice).flatMap(([check, step]) => (runs(check) ? [step] : [])),
      ...Object.entries(SHOULD)
        .flatMap(([check, probes]) => (runs(check) ? probes(problem, first) : []))
        .map((probe) => shouldStep(probe, problem, first, dice, calm)),
    ];
    const { audit, asked } = await call<Transcript>("audit.scripted", {
      ...problem,
      request: { ...problem.request, scenario: [{ channel: first.channels[0].name, multiple: 2 }] },
      options: { seed, effort: EFFORT, checks },
      first: first.said,
      answers: steps.map(({ script }) => script),
    });
    const counts = [1, ...steps.map(({ script }) => script.length)];
    const taken = asked.map(({ length }) => length);
    if (taken.join() !== counts.join())
      return { ...identical(taken, counts), what: "the refits of each finding" };

    const found = steps.map((step, i) => step.judged(asked[i + 1]));
    const reseeded = found.flatMap(({ check, stake }) => (check === "seed" && stake) || []);
    const moved = Math.max(...reseeded.map((stake) => stake.moved));
    const cost = Math.max(...reseeded.map((stake) => stake.cost.value));
    // A stake or a gain is a difference of amounts the size of the budget, and any other figure of numbers near 1.
    const money = (value: number) => near(value, 1e-12 * sum(first.planned));
    const sized = ({ value, ...own }: Figure) => ({
      ...own,
      value: /Gain$/.test(own.name) ? money(value) : near(value, 1e-12),
    });
    const findings = found.map(({ check, kind, status, channels, figures, stake }) => ({
      ...{ check, kind, status, channels },
      ...(figures && { figures: figures.map(sized) }),
      advice: (advice?: string) => [
        isTrue(Boolean(advice) === (status === "violated"), "only a violation has advice"),
      ],
      stake: stake && {
        ...stake,
        moved: money(stake.moved),
        cost: { value: money(stake.cost.value), se: money(stake.cost.se) },
        beyondNoise: stake.moved > moved && stake.cost.value > cost + 3 * stake.cost.se,
      },
    }));
    const firstSeeds = asked.flatMap((refits) => refits[0]?.sampling.seed ?? []);
    return [
      asks(asked[0][0], problem, 2),
      found.map(({ check, sent, mentions, quotes: figures }, i) =>
        allOf({
          [check]: [
            sent,
            quotes(audit.findings[i]?.change, mentions),
            quotes(audit.findings[i]?.detail, figures),
          ],
        }),
      ),
      compared(audit, {
        ...{ seed, refits: sum(counts), budget: sum(first.planned), findings },
        noise: { moved: money(moved), cost: money(cost) },
        recommendations: recommendationsOf(
          first,
          found,
          CHECKS.filter((check) => !runs(check)),
        ),
      }),
      isTrue(new Set(firstSeeds.slice(0, 4)).size === 4, "the other seeds are others", firstSeeds),
    ];
  },
});
