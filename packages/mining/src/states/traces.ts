/** The events of one run, in order. */
export type Trace = readonly string[];

/** There can be a rule for each pair of labels. */
const MOST_LABELS = 500;

export function checkShape(traces: readonly Trace[]): void {
  if (!Array.isArray(traces)) throw new RangeError("Give a list of traces, each a list of events.");
  for (const [t, trace] of traces.entries()) {
    if (!Array.isArray(trace))
      throw new RangeError(`Trace ${t + 1} is not a list. Give a list of traces, each a list of events.`);
    const at = trace.findIndex((event) => typeof event !== "string" || event === "");
    if (at >= 0)
      throw new RangeError(
        `Event ${at + 1} of trace ${t + 1} has no label. Give each event as non-empty text.`,
      );
  }
}

/** The distinct labels of a training log, in code-unit order. */
export function labelsOf(traces: readonly Trace[]): string[] {
  checkShape(traces);
  if (traces.length === 0) throw new RangeError("There are no traces to learn from. Give at least one.");
  const labels = new Set<string>();
  for (const [t, trace] of traces.entries()) {
    for (const event of trace) {
      if (labels.add(event).size <= MOST_LABELS) continue;
      throw new RangeError(
        `Trace ${t + 1} brings the log past ${MOST_LABELS} distinct labels. Take ids, times and amounts out of the labels.`,
      );
    }
  }
  return [...labels].sort();
}

/** Where each label of a trace first and last occurs. */
export function spansOf(trace: Trace): Map<string, { first: number; last: number }> {
  const spans = new Map<string, { first: number; last: number }>();
  for (const [at, event] of trace.entries()) {
    const span = spans.get(event);
    if (span) span.last = at;
    else spans.set(event, { first: at, last: at });
  }
  return spans;
}
