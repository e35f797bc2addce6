// What the audit makes of a system that is wrong.
import type { ConfiguredRows } from "@mmm/core";
import { identical, isTrue, property, seeds } from "@mmm/metamorphic";
import { diceFor } from "../../results/cases/recipe.ts";
import { compared, near } from "../../results/oracle/expected.ts";
import { answerOf, covariance, DRAWS, descending, effectiveDraws, firstSaid, type Said } from "./answers.ts";
import { EQUIVALENTS, inTermsOf } from "./equivalents.ts";
import { problemOf, withData } from "./problems.ts";
import { asks, EFFORT, type Transcript } from "./running.ts";
import { sheetIn } from "./sheets.ts";

const SCRIPTED = { basis: "theorem", cost: "slow", mustSucceed: true, source: seeds() } as const;
const FAULTS = ["roi", "marginalRoi", "decay", "half", "lines", "spend", "window"] as const;

export const bugsAreFound = property({
  ...SCRIPTED,
  id: "audit.bugs",
  claim:
    "A must-hold is violated exactly when spend differs, a curve falls, or a figure differs by over 6 Monte Carlo errors in two tries. Every channel is then fragile.",
  conditions: "A stand-in system answers from a script, and is wrong about one figure of one channel.",
  runs: 80,
  operations: ["audit.scripted"],
  async check(source, { call }) {
    const problem = problemOf(source);
    const dice = diceFor({ seed: source }, "answers");
    const { oneOf, below, between } = dice;
    const first = answerOf(firstSaid(problem, dice, true), problem);
    const rank = below(first.channels.length);
    const { name, lines } = descending(first.channels, ({ spend }) => spend)[rank];
    const withChannel = (said: Said, change: object) => ({
      ...said,
      channels: said.channels.with(rank, { ...said.channels[rank], ...change }),
    });
    const run = (checks: string[], said: Said, answers: Said[][]) =>
      call<Transcript>("audit.scripted", {
        ...problem,
        options: { effort: EFFORT, checks },
        first: said,
        answers,
      });

    if (below(8) === 0) {
      const falling = 1 + below(DRAWS);
      const { audit } = await run(["more-spend"], withChannel(first.said, { falling }), []);
      const value = falling * first.lines.filter(({ channel }) => channel === name).length;
      return compared(audit.findings[3], { status: "violated", channels: [name], figures: [{ value }] });
    }

    const { check } = EQUIVALENTS[2 + below(EQUIVALENTS.length - 2)];
    const [fault, excess] = [oneOf(...FAULTS), oneOf(between(0.5, 0.99), between(1.01, 2), between(1.01, 2))];
    const other = { ...first.said, diagnostics: { ...first.said.diagnostics, minEss: between(8, 40) } };
    const errors =
      6 * excess * Math.sqrt(1 / effectiveDraws(first) + 1 / effectiveDraws({ ...first, said: other }));
    const miscounted = fault === "spend" || fault === "window";
    const own = other.channels[rank];
    const wrong = withChannel(
      other,
      miscounted
        ? { miscounts: fault === "spend" ? [1 + 1e-6, 1] : [1, 1 - 1e-6] }
        : fault === "lines"
          ? { lines: lines.map((slope) => slope + errors * Math.sqrt(covariance(lines, lines))) }
          : { [fault]: { ...own[fault], mean: own[fault].mean + oneOf(-1, 1) * errors * own[fault].sd } },
    );
    const unsettled = { ...wrong, diagnostics: { ...wrong.diagnostics, maxRhat: 1.06 } };
    // The refit, then the first problem afresh, then the refit again.
    const stories = {
      always: { said: [wrong, first.said, wrong], status: "violated" },
      once: { said: [wrong, first.said, other], status: "held" },
      "in the first fit": { said: [wrong, wrong, wrong], status: "inconclusive" },
      unsettled: {
        said: [unsettled, first.said, unsettled],
        status: miscounted ? "violated" : "inconclusive",
      },
    };
    const story = oneOf("always", "always", "always", "once", "in the first fit", "unsettled");
    const noticed = miscounted || excess > 1 || story === "unsettled";
    const status = noticed ? stories[story].status : "held";
    const script = stories[story].said.map((said, i) => (i === 1 ? said : inTermsOf(check, problem, said)));
    const place = check === "seed" ? 2 : 3;
    const { audit, asked } = await run(
      [check],
      first.said,
      [[], [], [], []].map((none, i) => (i === place ? script : none)),
    );
    const violated = status === "violated";
    const measured = !miscounted && (!noticed || story === "always");
    return [
      identical(asked[place + 1]?.length, noticed ? 3 : 1),
      noticed ? asks(asked[place + 1]?.[1], problem, 2) : [],
      compared(audit.findings[place], {
        ...{ check, kind: "must", status, channels: violated ? [name] : [] },
        // The allowance also has a part in 10⁹ of the figure, for rounding.
        ...(measured && { figures: [{ name: "excess", value: near(excess, 1e-6) }] }),
      }),
      audit.recommendations.map(({ verdict }) =>
        isTrue((verdict === "fragile") === violated, "fragile if violated", verdict),
      ),
    ];
  },
});

export const casesAreCut = property({
  ...SCRIPTED,
  id: "audit.cut",
  claim: "A failing table is cut to just the channel, the region and the periods that it takes to fail.",
  conditions: "A stand-in system has a falling response wherever a channel's spend holds two given amounts.",
  operations: ["audit.cut"],
  async check(source, { call }) {
    const whole = { ...problemOf(source), national: [] };
    const dice = diceFor({ seed: source }, "answers");
    const { channels, geos, dates, kpi } = whole.data;
    const [c, g, t] = [channels.length, geos.length, dates.length - 1].map(dice.below);
    const rows = [t, t + 1 + dice.below(dates.length - 1 - t)].map((period) => g * dates.length + period);
    const spend = channels[c].spend.map((money, row) => money + (rows.indexOf(row) + 1) / 4);
    const poison = rows.map((row) => spend[row]);
    const found = await call<ConfiguredRows & { minimal: boolean; evidence: unknown[] }>("audit.cut", {
      ...withData(whole, { channels: channels.with(c, { ...channels[c], spend }) }),
      options: { effort: EFFORT },
      first: { ...firstSaid(whole, dice, true), poison },
    });
    return [
      compared(found, { minimal: true, evidence: [], config: { plan: undefined } }),
      compared(sheetIn(found), {
        ...{ dates: dates.slice(0, 2), geos: [geos[g]], kpi: rows.map((row) => kpi[row]) },
        ...{ channels: [{ name: channels[c].name, spend: poison }], organic: [], controls: [] },
      }),
    ];
  },
});
