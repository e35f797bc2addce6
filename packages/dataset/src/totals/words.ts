import type { Log } from "../problems.ts";
import { inWords, quote } from "../wording.ts";
import type { Totals } from "./sums.ts";

/** Says which labels of a column were left out as totals, and which may be totals too. */
export function noteTotals(place: string, { sure, unsure }: Totals, log: Log): void {
  const list = (labels: readonly string[]) => inWords(labels.map(quote).sort());
  if (sure.length > 0)
    log.notes.add(
      `${place}: the rows of ${list(sure)} are a total of other rows, and are left out. \`totals: keep\` counts them.`,
    );
  if (unsure.length > 0)
    log.notes.add(
      `${place}: the rows of ${list(unsure)} may be a total of other rows. If so, delete them, or the same amounts count twice.`,
    );
}
