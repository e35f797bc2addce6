import { percent } from "@mmm/core";
import { deriveSeed } from "@mmm/metamorphic";
import { type Answer, answerOf, isSettled, longer, refusalOf, type Session } from "../answer.ts";
import { type Baseline, type Check, type Outcome, UNSETTLED } from "../check.ts";
import type { Problem } from "../problem.ts";
import { largestFirst } from "../series.ts";
import { stakeOf } from "../stake.ts";
import { figure } from "../wording.ts";
import { type Difference, fitDifferences, planDifferences } from "./agreement.ts";
import * as equivalents from "./equivalents.ts";
import { translated } from "./translate.ts";

/** A must-hold that refits the same problem, stated another way. */
export interface Invariance extends Check {
  readonly restate: equivalents.Restate;
}

export const BUG_ADVICE = "This is a bug in the software, not in your data. Do not act on these results.";

function described({ what, channel, before, after, excess }: Difference): string {
  const subject = channel === undefined ? `The ${what}` : `The ${what} of ${channel}`;
  return `${subject} went from ${figure(before)} to ${figure(after)}, which is ${figure(excess)} times what noise allows.`;
}

/** Fits the restated problem and compares it with the first answer. A gap counts past `margin` times its allowance. */
export async function compareRestated(
  session: Session,
  problem: Problem,
  first: Answer,
  restate: equivalents.Restate,
  purpose: string,
  margin = 1,
): Promise<Outcome> {
  const equivalent = restate(problem, deriveSeed(session.seed, "restate"));
  const given = await answerOf(session, equivalent.problem, purpose, equivalent).catch(refusalOf);
  if (typeof given === "string") return { status: "violated", detail: `It was refused: ${given}` };
  const answer = translated(given, equivalent, first);
  if (!answer) return { status: "violated", detail: "The answer is about other channels or regions." };

  const settled = isSettled(first) && isSettled(answer);
  const fits = fitDifferences(first, answer).filter(({ sampled }) => settled || !sampled);
  // Curves that were drawn for other spends may not reach those that the first request needs.
  const comparable = fits.every(({ sampled, excess }) => sampled || excess <= 1);
  const plans = comparable
    ? planDifferences(answer, await session.auditee.plan(answer.response, problem.request))
    : [];
  const differences = largestFirst([...fits, ...plans], ({ excess }) => excess);
  const failed = differences.filter(({ excess }) => !(excess <= margin));
  if (failed.length === 0 && !settled) return UNSETTLED;
  const [worst] = failed.length > 0 ? failed : differences;
  return {
    status: failed.length > 0 ? "violated" : "held",
    detail:
      failed.length > 0
        ? described(worst)
        : `The largest difference is ${percent(worst.excess, 0)} of what noise allows.`,
    channels: [...new Set(failed.flatMap(({ channel }) => channel ?? []))],
    figures: [{ name: "excess", value: worst.excess }],
    stake: stakeOf(first, answer),
  };
}

/** Whatever does not hold at once is tried again, with both sides fitted afresh and for longer. */
async function confirmed(
  baseline: Baseline,
  restate: equivalents.Restate,
  purpose: string,
): Promise<Outcome> {
  const { problem, answer } = baseline;
  if (!isSettled(answer))
    return { ...UNSETTLED, detail: "The first fit's chains do not agree. Sample it for longer." };
  const outcome = await compareRestated(baseline, problem, answer, restate, purpose);
  if (outcome.status === "held") return outcome;
  const patient = longer(baseline);
  const fresh = await answerOf(patient, problem, `${purpose} first`);
  const again = await compareRestated(patient, problem, fresh, restate, `${purpose} again`);
  // The stake that matters is against the plan that the user was given.
  if (again.status !== "held") return { ...again, stake: outcome.stake };
  if (fitDifferences(answer, fresh).every(({ excess }) => excess <= 1)) return again;
  return {
    status: "inconclusive",
    detail: "Fresh fits agree with each other, but do not confirm the first one. Sample it for longer.",
  };
}

function invariance(
  id: string,
  claim: string,
  restate: equivalents.Restate,
  ...changes: string[]
): Invariance {
  return {
    id,
    kind: "must",
    claim,
    advice: BUG_ADVICE,
    restate,
    probes: (baseline) =>
      changes.map((change) => ({ change, run: () => confirmed(baseline, restate, change) })),
  };
}

/** Its refits also measure the noise that every other finding is set against. */
export const anotherSeed = invariance(
  "seed",
  "Another seed gives the same answer.",
  equivalents.unchanged,
  "A second seed",
  "A third seed",
  "A fourth seed",
);

export const invariances: readonly Invariance[] = [
  anotherSeed,
  invariance("currency", "The currency does not matter.", equivalents.inAnotherCurrency, "Another currency"),
  invariance(
    "units",
    "The units of exposure, population and controls do not matter.",
    equivalents.inOtherUnits,
    "Other units",
  ),
  invariance(
    "row-order",
    "The order of the rows does not matter.",
    equivalents.withRowsShuffled,
    "Rows shuffled",
  ),
  invariance(
    "channel-order",
    "The order of the channels does not matter.",
    equivalents.withChannelsReversed,
    "Channels reversed",
  ),
  invariance("names", "The channels' names do not matter.", equivalents.withOtherNames, "Channels renamed"),
];
