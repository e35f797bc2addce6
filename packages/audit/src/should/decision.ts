import { listed, percent, type Stake } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import type { Answer } from "../answer.ts";
import { type Baseline, type Judgement, resultOf } from "../check.ts";
import { largestFirst } from "../series.ts";
import { byChannel, gainOver } from "../stake.ts";
import { figure } from "../wording.ts";

/** A refit that is this sure of another plan overturns the decision. */
const SURE = 0.95;
/** Less will do where the first plan also turns into a loss. */
const FAIRLY_SURE = 0.75;
/** Less than these shares of the budget, and of a channel's own spend, is no change of plan. */
const LEAST_MOVED = 0.02;
const LEAST_CHANGE = 0.1;
/** Monte Carlo standard errors. */
export const CLEAR = 3;

/** A channel's marginal ROI before and after a change, and the shift in the refit's sds. */
interface Shift {
  readonly channel: string;
  readonly before: number;
  readonly after: number;
  readonly sds: number;
}

/** The marginal return is what a plan turns on, and the data pins it down better than the average return. */
function shiftsOf(first: Answer, refit: Answer): Shift[] {
  return first.channels.map(({ name, marginalRoi: before }) => {
    const after = resultOf(refit, name).marginalRoi;
    const sds = (after.mean - before.mean) / (after.sd || Infinity);
    return { channel: name, before: before.mean, after: after.mean, sds };
  });
}

const shiftsText = (shifts: readonly Shift[]) =>
  `The marginal return of ${listed(shifts.map(({ channel, before, after }) => `${channel} goes from ${figure(before)} to ${figure(after)}`))}.`;

/** Names the channels whose marginal return shifts by more than so many sds. */
export function judgeShifts({ answer }: Baseline, refit: Answer, limit: number): Judgement {
  const shifts = largestFirst(shiftsOf(answer, refit), ({ sds }) => Math.abs(sds));
  const shifted = shifts.filter(({ sds }) => Math.abs(sds) > limit);
  return {
    channels: shifted.map(({ channel }) => channel),
    detail:
      shifted.length > 0
        ? shiftsText(shifted)
        : `No return moves further than chance would take it. ${shiftsText(shifts.slice(0, 1))}`,
    figures: shifts.map(({ channel, sds }) => ({ name: "shift", channel, value: sds })),
  };
}

/**
 * Whether the decision stands. Channels that nearly tie swap places at the least touch, and at next to no cost, so
 * a move alone is no finding. The decision falls when the refit is sure of another plan, or, unless `onlyIfSure`,
 * is fairly sure and expects the first plan to do worse than no change at all.
 */
export function judgeDecision(
  { answer }: Baseline,
  refit: Answer,
  stake: Stake,
  onlyIfSure = false,
): Judgement {
  const { planned, current } = answer.plan;
  const promised = mean(gainOver(answer.response, answer.plan, current));
  const kept = mean(gainOver(refit.response, answer.plan, current));
  const material = stake.moved > LEAST_MOVED * sum(planned) && stake.cost.value > CLEAR * stake.cost.se;
  const sure = stake.confidence >= SURE;
  const backfires = !onlyIfSure && stake.confidence >= FAIRLY_SURE && kept < 0 && promised > 0;
  const figures = [
    { name: "promisedGain", value: promised },
    { name: "refitGain", value: kept },
  ];
  if (!material) return { channels: [], figures, detail: "The refit makes much the same plan." };
  if (!sure && !backfires) {
    const detail = `The refit leans to another plan, but is only ${percent(stake.confidence, 0)} sure that it is better.`;
    return { channels: [], figures, detail };
  }

  // Money that leaves one channel must go to another, which is no fault of the other's.
  const names = answer.channels.map(({ name }) => name);
  const [before, after] = [planned, refit.plan.planned].map((money) =>
    byChannel(answer.response, money, names),
  );
  const shifts = shiftsOf(answer, refit);
  const moving = shifts.filter((_, c) => Math.abs(after[c] - before[c]) > LEAST_CHANGE * before[c]);
  const suspects = largestFirst(moving.length > 0 ? moving : shifts, ({ sds }) => Math.abs(sds));
  const blamed = suspects.filter(({ sds }) => Math.abs(sds) >= Math.abs(suspects[0].sds) / 2);
  const verdict = sure
    ? `The refit is over ${percent(SURE, 0)} sure that another plan is better.`
    : "The refit expects the plan to do worse than today's mix.";
  return {
    channels: blamed.map(({ channel }) => channel),
    figures,
    detail: `${verdict} ${shiftsText(blamed)}`,
  };
}
