import type { Audit } from "../audit.ts";
import type { Check } from "../check.ts";
import { listed, percent } from "../wording.ts";
import { type Change, total } from "./changes.ts";
import type { Support } from "./decision.ts";

/** Past this share, the prior has more say in a return than the evidence has. */
const MOSTLY_PRIOR = 0.5;
/** One-sided 5%. */
const SHOWN = 1.645;

/** Some channels whose moves do not rest on the data, and why. */
export interface Assumption {
  readonly channels: readonly string[];
  readonly reason: string;
}

/**
 * Whether any channel's effect stands out from noise. The bound P(Z > z) < φ(z)/z, added over the channels, is held
 * to 5%, so a KPI that owes nothing to any of them passes one time in twenty at most.
 */
export function showsAnEffect({ channels }: Support): boolean {
  const z = Math.max(...channels.map(({ priorShare, z }) => (priorShare > MOSTLY_PRIOR ? 0 : z)));
  return z > 0 && (channels.length * Math.exp(-0.5 * z * z)) / (z * Math.sqrt(2 * Math.PI)) < 0.05;
}

/** What `support` says of each change. The `prior` check's share in the average return stands where it is over half. */
function weighed(changes: readonly Change[], support: Support, checks: readonly Check[]) {
  const average = checks.find(({ id }) => id === "prior")?.figures ?? [];
  return changes.flatMap((change) =>
    support.channels
      .filter((own) => own.channel === change.channel)
      .map(({ priorShare, z }) => {
        const stated = average.find(({ name }) => name === change.channel)?.value ?? 0;
        const unshown = change.added > 0 && z < SHOWN;
        return { ...change, unshown, priorShare: stated > MOSTLY_PRIOR ? stated : priorShare };
      }),
  );
}

/**
 * Whether the prior has more say than the evidence in what the added money would return, or the money that is taken.
 * Spending more where no effect has been shown is all assumption.
 */
export function restsOnPrior(
  changes: readonly Change[],
  support: Support,
  checks: readonly Check[],
): boolean {
  const changed = weighed(changes, support, checks);
  return (["added", "taken"] as const).some(
    (side) => total(changed, (own) => own[side] * ((own.unshown ? 1 : own.priorShare) - MOSTLY_PRIOR)) > 0,
  );
}

/**
 * The prior rules out a return of 0, so a posterior can be far narrower than it, and sure of a gain, while the data
 * says only that every return is small. That is reason to cut a channel, but none to spend more on one.
 */
export function assumptionsBehind(
  changes: readonly Change[],
  support: Support,
  checks: readonly Check[],
): Assumption[] {
  const changed = weighed(changes, support, checks);
  const assumed = changed.filter(({ priorShare }) => priorShare > MOSTLY_PRIOR);
  const unshown = changed.filter((own) => !assumed.includes(own) && own.unshown);
  const names = (some: typeof changed) => some.map(({ channel }) => channel);
  const shares = assumed.map(({ channel, priorShare }) => `${channel} (${percent(priorShare)})`);
  return [
    {
      channels: names(assumed),
      reason: `The prior, not the data, decides most of what a change in spend returns on ${listed(shares, 6)}.`,
    },
    {
      channels: names(unshown),
      reason: `The plan spends more on ${listed(names(unshown), 6)}, where the data alone cannot tell the effect from none.`,
    },
  ].filter(({ channels }) => channels.length > 0);
}

/** The changes that an audit found fragile. */
export function overturned(changes: readonly Change[], audit?: Audit): Assumption[] {
  return (audit?.recommendations ?? [])
    .filter(({ channel, verdict }) => verdict === "fragile" && changes.some((own) => own.channel === channel))
    .map(({ channel, reasons = [] }) => ({
      channels: [channel],
      reason: [`The advice on ${channel} did not survive the audit.`, ...reasons.slice(0, 1)].join(" "),
    }));
}
