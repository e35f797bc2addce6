import { FORMAT, type StateModel } from "./infer.ts";
import type { TemporalRule } from "./rules.ts";
import { checkShape, spansOf, type Trace } from "./traces.ts";

/** Where a trace leaves a model. Places count from 0, and the message counts from 1. */
export interface Departure {
  readonly trace: number;
  /** The first event that has no transition, or the trace's length if it ends too soon. */
  readonly at: number;
  readonly state: string;
  /** The events that may come in that state. */
  readonly expected: readonly string[];
  /** The rules that the whole trace breaks, the earliest first. With none, it only takes a step that is new. */
  readonly broken: readonly TemporalRule[];
  readonly message: string;
}

const MOST_LISTED = 8;
const quoted = (label: string) => JSON.stringify(label);

function brokenBy(trace: Trace, rulesOf: ReadonlyMap<string, readonly TemporalRule[]>): TemporalRule[] {
  const spans = spansOf(trace);
  const broken: { rule: TemporalRule; certainAt: number }[] = [];
  for (const [event, { first, last }] of spans) {
    for (const rule of rulesOf.get(event) ?? []) {
      const other = spans.get(rule.other) ?? { first: Infinity, last: -1 };
      if (rule.kind === "always followed by") {
        if (other.last <= last) broken.push({ rule, certainAt: trace.length });
      } else if (rule.kind === "always preceded by") {
        if (other.first >= first) broken.push({ rule, certainAt: first });
      } else if (other.last > first) {
        broken.push({
          rule,
          certainAt: other.first > first ? other.first : trace.indexOf(rule.other, first + 1),
        });
      }
    }
  }
  return broken.sort((a, b) => a.certainAt - b.certainAt).map(({ rule }) => rule);
}

function explain(
  events: Trace,
  { at, expected, broken }: Omit<Departure, "message">,
  mayEnd: boolean,
): string {
  const more = expected.length > MOST_LISTED ? [`${expected.length - MOST_LISTED} others`] : [];
  const allowed = [...expected.slice(0, MOST_LISTED).map(quoted), ...more, ...(mayEnd ? ["the end"] : [])];
  const found = at < events.length ? `Event ${at + 1} is ${quoted(events[at])}` : "The trace ends";
  const place = at === 0 ? "at the start" : `after ${quoted(events[at - 1])}`;
  const [rule] = broken;
  const count = broken.length === 1 ? "the rule" : `${broken.length} rules, first`;
  const why = rule
    ? `It breaks ${count} that ${quoted(rule.event)} is ${rule.kind} ${quoted(rule.other)}.`
    : "It breaks no rule, but no recorded trace did that there.";
  return `${found} ${place}, where the model expects ${allowed.join(" or ")}. ${why}`;
}

const isText = (value: unknown) => typeof value === "string";
const listsRecords = (list: unknown, ...fields: string[]) =>
  Array.isArray(list) && list.every((item) => fields.every((field) => isText(item?.[field])));

function checkModel(model: StateModel): void {
  if (model?.format > FORMAT)
    throw new RangeError(
      `The model has format ${model.format}, and this release reads ${FORMAT}. Upgrade it.`,
    );
  const isWhole =
    model?.format === FORMAT &&
    Array.isArray(model.finals) &&
    [model.initial, ...model.finals].every(isText) &&
    listsRecords(model.transitions, "from", "label", "to") &&
    listsRecords(model.rules, "event", "kind", "other");
  if (!isWhole)
    throw new RangeError(
      "This is not a state model. Give what inferStateModel returned, or its JSON parsed.",
    );
}

/** One departure for each trace that the model does not accept. */
export function checkTraces(model: StateModel, traces: readonly Trace[]): Departure[] {
  checkModel(model);
  checkShape(traces);
  const finals = new Set(model.finals);
  const next = new Map<string, Map<string, string>>();
  for (const { from, label, to } of model.transitions)
    next.set(from, (next.get(from) ?? new Map()).set(label, to));
  const rulesOf = new Map<string, TemporalRule[]>();
  for (const rule of model.rules) rulesOf.get(rule.event)?.push(rule) ?? rulesOf.set(rule.event, [rule]);

  return traces.flatMap((events, trace) => {
    let [state, at] = [model.initial, 0];
    for (; at < events.length; at++) {
      const to = next.get(state)?.get(events[at]);
      if (to === undefined) break;
      state = to;
    }
    if (at === events.length && finals.has(state)) return [];
    const expected = [...(next.get(state)?.keys() ?? [])];
    const departure = { trace, at, state, expected, broken: brokenBy(events, rulesOf) };
    return { ...departure, message: explain(events, departure, finals.has(state)) };
  });
}
