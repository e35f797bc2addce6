// The section on the next experiment.
import type { Experiment } from "@mmm/core";
import type { Part } from "../read/part.ts";
import { chance, count, has, iff, name, type Said, share } from "../read/said.ts";
import { type Context, folded } from "./context.ts";

export function experiments({
  information: { evpi, ranked, notes },
  decision: { test, reasons },
  status,
  plan,
  outcome,
  period,
  planScope,
}: Context): Part {
  // Digits under a hundred thousandth of what a test could be worth are left off.
  const money = (value: number) => ({ value, atol: 1e-5 * Math.max(evpi.value, 0.01 * plan.outcome.mean) });
  const all = [...(test ? [test] : []), ...ranked.filter(({ channel }) => channel !== test?.channel)];
  const row = (own: Experiment): Said[] => {
    const { change: size, share: part, periods } = own.design;
    return [
      [name(own.channel), iff(own === test, /verdict/)],
      [
        size === -1 ? /^Pause/ : [size < 0 ? /^Cut/ : /^Raise/, share(Math.abs(size))],
        share(part),
        count(periods, period),
      ],
      [
        own.net.value < 0 ? /^‹down›/ : /^‹up›/,
        { ...money(own.net.value), signed: true },
        /±/,
        money(own.net.se),
      ],
      ...[own.evsi.value, own.cost, own.risk ?? own.cost].map(money),
      ...[chance(own.power), own.detectableEffect],
    ];
  };
  const head = [/channel/i, /test/i, /net/i, /worth/i, /cost/i, /risk/i, /power/i, /detect/i];
  return {
    scope: planScope,
    p: [
      [
        status === "withheld" ? /^No test/ : reasons[reasons.length - 1],
        money(evpi.value),
        outcome,
        /EVPI, ±/,
        money(evpi.se),
      ],
    ],
    tables: [all.slice(0, 12), all.slice(12)].map(
      (some) => some.length > 0 && { head, wordy: [1], rows: some.map(row) },
    ),
    summary: folded(all.length),
    // Each column's term is explained.
    note: [
      ...(all.length > 0
        ? [has(/best test.*come first/), has(/Worth.*cost.*Net/), has(/Risk/), has(/Power.*Detects/)]
        : []),
      ...notes,
    ],
  };
}
