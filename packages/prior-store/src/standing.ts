import type { LedgerEvent, Measurement } from "./event.ts";
import { inIdOrder } from "./order.ts";

/** A measurement that the fold did not count. */
export interface LeftOut {
  readonly id: string;
  readonly cause: "retracted" | "superseded" | "later" | "excluded";
  readonly reason: string;
  /** The correction that counts in its place, where both correct one measurement and neither corrects the other. */
  readonly rival?: string;
}

/** What a measurement adds to the trace of the precision, before ageing and pooling. Its own units cancel. */
function strengthOf(event: Measurement): number {
  if (event.estimand === "validation") return 0;
  const size = event.type === "study" ? 1 : event.direction.reduce((total, [, c]) => total + c ** 2, 0);
  return (event.credibility * size) / event.se ** 2;
}

/** Gives the same name to all the ids that some corrections join: the versions of one experiment. */
function families(corrections: readonly Measurement[]): (id: string) => string {
  const parent = new Map<string, string>();
  function root(id: string): string {
    const path: string[] = [];
    let at = id;
    for (; parent.has(at); at = parent.get(at) as string) path.push(at);
    for (const member of path) parent.set(member, at);
    return at;
  }
  for (const { id, supersedes } of corrections) {
    const [own, older] = [root(id), root(supersedes as string)];
    if (own !== older) parent.set(own, older);
  }
  return root;
}

/**
 * Merged ledgers may each have corrected one experiment, which must still count once. Nothing says which correction is
 * right, and the order of arrival may not decide. So the one that claims least stands, and of equals the first in id order.
 */
function outranked(corrections: readonly Measurement[], withdrawn: ReadonlyMap<string, LeftOut>): LeftOut[] {
  const familyOf = families(corrections);
  const latest = corrections.filter(({ id }) => !withdrawn.has(id));
  const kept = new Map<string, string>();
  return latest
    .sort((a, b) => strengthOf(a) - strengthOf(b))
    .flatMap(({ id }) => {
      const rival = kept.get(familyOf(id));
      if (rival === undefined) kept.set(familyOf(id), id);
      const reason = `It was superseded by "${rival}", which corrects the same study and claims no more precision. Retract the wrong one.`;
      return rival === undefined ? [] : { id, cause: "superseded", reason, rival };
    });
}

/**
 * The ids that other events withdraw. Retracting equals never having added, so a retracted correction
 * supersedes nothing and its target stands again.
 */
export function withdrawals(log: readonly LedgerEvent[]): Map<string, LeftOut> {
  // Where several withdraw one id, id order decides whose reason is given.
  const events = inIdOrder(log.filter((event) => event.type === "retraction" || event.supersedes));
  const withdrawn = new Map<string, LeftOut>();
  for (const event of events) {
    if (event.type !== "retraction") continue;
    const reason = event.reason ? `It was retracted: ${event.reason}` : "It was retracted.";
    withdrawn.set(event.target, { id: event.target, cause: "retracted", reason });
  }
  const corrections = events.filter(
    (event): event is Measurement => event.type !== "retraction" && !withdrawn.has(event.id),
  );
  for (const event of corrections) {
    const id = event.supersedes as string;
    if (!withdrawn.has(id))
      withdrawn.set(id, { id, cause: "superseded", reason: `It was superseded by "${event.id}".` });
  }
  for (const leftOut of outranked(corrections, withdrawn)) withdrawn.set(leftOut.id, leftOut);
  return withdrawn;
}
