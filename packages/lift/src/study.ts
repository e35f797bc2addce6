import type { Study } from "@mmm/core";
import { normalQuantile } from "@mmm/numerics";
import { METHOD_NAMES } from "./read-out.ts";
import type { Method, Readout } from "./types.ts";

export interface StudyOptions {
  /** The default is the channel and the start, so that one experiment cannot enter a ledger twice. */
  readonly id?: string;
  /** The default is `synthetic`. */
  readonly method?: Method;
  /**
   * By default the study speaks for the whole market, in multiples of its usual spend. Set this where the model's
   * data is regional and holds the experiment: the study then names its regions, in multiples of what they spent.
   */
  readonly regional?: boolean;
  readonly credibility?: number;
  readonly pool?: string;
}

/** Spend below this share of the other arm's is none. */
const DARK = 0.01;

/** The two levels of spend that were compared, the lower first, as multiples of what the model's data holds. */
function multiples(
  observed: number,
  expected: number,
  regional: boolean,
): Pick<Study, "from" | "to" | "relativeTo"> {
  const [low, high] = [Math.min(observed, expected), Math.max(observed, expected)];
  if (low > DARK * high) {
    const unit = regional ? observed : expected;
    return { from: low / unit, to: high / unit };
  }
  // The model's data holds the hold-out itself, and so no spend there to take multiples of.
  if (regional && observed < expected) return { from: 0, to: 1, relativeTo: "usual" };
  return { from: 0, to: 1 };
}

/** A read-out as a study for the ledger. */
export function toStudy(readout: Readout, options: StudyOptions = {}): Study {
  const { method = "synthetic", regional = false, credibility = 1, pool } = options;
  const { channel, start, end, through, test, controls } = readout;
  const { roas, spend } = readout[method];
  return {
    id: options.id ?? `${channel}-${start}`,
    channel,
    estimand: "secant",
    estimate: roas.value,
    // The ledger takes errors to be normal. This one has the same 90% interval as Student's.
    se: (roas.high - roas.value) / normalQuantile(0.95),
    start,
    end,
    through,
    ...(regional && { geos: test }),
    ...multiples(spend.observed, spend.expected, regional),
    credibility,
    ...(pool !== undefined && { pool }),
    note: `${METHOD_NAMES[method]}: ${test.length} tested against ${controls.length} control regions.`,
  };
}
