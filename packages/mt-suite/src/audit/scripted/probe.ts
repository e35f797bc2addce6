import type { AuditFinding, Stake } from "@mmm/core";
import type { Expectation } from "@mmm/metamorphic";
import type { Dice } from "../../results/cases/recipe.ts";
import { type Answer, descending, type Said } from "./answers.ts";
import type { Problem } from "./problems.ts";
import type { Sheet } from "./sheets.ts";

export interface Judgement {
  /** Any that it names make it a violation. */
  readonly channels: readonly string[];
  readonly figures?: AuditFinding["figures"];
  /** Numbers that its detail gives to three digits, and words that it has, in this order. */
  readonly quotes?: readonly (number | string)[];
  readonly stake?: Stake;
}

/** One finding that docs/using/audit.md promises: what is refitted, and what is made of the answer. */
export interface Probe {
  readonly check: string;
  /** Words of the finding's `change`. */
  readonly mentions?: readonly string[];
  /** What must be refitted. Where the audit chooses at random, the table that it did send shows its choice. */
  changed?(sent: Sheet): Problem;
  /** Whatever else must be so of that table. */
  also?(sent: Sheet): Expectation;
  /** Whether the plan is for the user's own market, and not for the one that is refitted. */
  readonly ownMarket?: boolean;
  /** Brings a scripted answer near to the check's limit, or well within it. */
  tilt?(said: Said, dice: Dice, calm: boolean): Said;
  judge(refit: Answer, stake: Stake): Judgement;
  /** Whether the judgement stands even if the refit does not settle. */
  readonly stands?: boolean;
}

export type Probes = (problem: Problem, first: Answer) => Probe[];

const Z95 = 1.6448536269514722;

/** States a prior for each paid channel that has one here, in place of any that it had. */
export function withPriors(problem: Problem, priors: readonly (Answer["channels"][0]["prior"] | false)[]) {
  const { data, spec } = problem;
  const channels = [...data.channels, ...data.organic].map(({ name }, c) => {
    const own = spec.channels?.find((other) => other.name === name) ?? { name };
    const prior = priors[c];
    if (!prior) return own;
    const [low, high] = [-Z95, Z95].map((z) => Math.exp(prior.mu + z * prior.sigma));
    return { ...own, share: undefined, roi: [low, high] as const };
  });
  return { ...problem, spec: { ...spec, channels } };
}

/** The priors that must stay as they were. One that the robust model pools is left to it. */
export const frozen = ({ spec }: Problem, first: Answer) =>
  first.channels.map(({ name, prior }) => {
    const own = spec.channels?.find((other) => other.name === name);
    return Boolean(spec.model === "basic" || own?.roi || own?.share) && prior;
  });

/** How far each marginal ROI moves, in the refit's sds, the furthest first. */
export function shiftsOf(first: Answer, refit: Answer) {
  const shifts = first.channels.map(({ name, marginalRoi }, c) => {
    const { mean, sd } = refit.channels[c].marginalRoi;
    return { channel: name, value: (mean - marginalRoi.mean) / sd, quotes: [name, marginalRoi.mean, mean] };
  });
  return descending(shifts, ({ value }) => Math.abs(value));
}

export function shiftsPast(limit: number, first: Answer, refit: Answer): Required<Omit<Judgement, "stake">> {
  const shifts = shiftsOf(first, refit);
  const past = shifts.filter(({ value }) => Math.abs(value) > limit);
  return {
    channels: past.map(({ channel }) => channel),
    figures: shifts.map(({ channel, value }) => ({ name: "shift", channel, value })),
    quotes: shifts.slice(0, past.length || 1).flatMap(({ quotes }) => quotes),
  };
}
