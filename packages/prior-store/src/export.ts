// An export is one event a line. Each line also says that it is number `line` of `of`, so that a lost one shows
// wherever it was, and in whatever order the rest come. Lines with neither, as 0.1.0 wrote them, are simply read.
import { decodeEvent, encodeEvent } from "./codec.ts";
import type { LedgerEvent } from "./event.ts";
import type { Reading } from "./read-event.ts";

export function* exportLines(events: readonly LedgerEvent[]): Generator<string> {
  for (const [i, event] of events.entries())
    yield `${encodeEvent(event).slice(0, -1)},"line":${i + 1},"of":${events.length}}`;
}

export interface ExportReader {
  read(line: string): Reading;
  /** What the lines so far show to be missing, if anything. */
  lack(): string | undefined;
}

export function exportReader(): ExportReader {
  // Several exports may have been joined into one file, so the lines are counted by their export's length.
  const seen = new Map<number, Set<number>>();
  return {
    read(text) {
      const reading = decodeEvent(text);
      const { line, of } = reading.event ? JSON.parse(text) : {};
      if (Number.isInteger(line) && line >= 1 && line <= of)
        seen.set(of, (seen.get(of) ?? new Set()).add(line));
      return reading;
    },
    lack() {
      for (const [of, lines] of seen) {
        let first = 1;
        while (lines.has(first)) first++;
        if (first <= of)
          return `it has ${lines.size} of its export's ${of} events, and the first that it lacks is number ${first}`;
      }
    },
  };
}
