import type { DateRange, Returns, YearOnYear } from "@mmm/core";
import { BLUE, GREY, ORANGE } from "../charts/colours.ts";
import { waterfall } from "../charts/waterfall.ts";
import { addingUp, amount, between, day, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, type Section, SHOWN, table } from "../layout.ts";
import { named, type Words } from "../words.ts";

const dates = ({ start, end }: DateRange) => `${day(start)} to ${day(end)}`;

/** The largest steps keep their order, and the rest become one. What is unexplained always comes last. */
function barsOf({ steps }: YearOnYear) {
  const bars = steps.map(({ name, kind, change }) => ({ name, kind, value: change.mean }));
  const explained = bars.filter(({ kind, value }) => kind !== "unexplained" && value !== 0);
  const rest = explained.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(SHOWN + 2);
  const others = { name: `${rest.length} others`, value: rest.reduce((sum, { value }) => sum + value, 0) };
  const shown = rest.length > 1 ? [...explained.filter((bar) => !rest.includes(bar)), others] : explained;
  return [
    ...shown.map((bar) => ({ ...bar, colour: bar.value < 0 ? ORANGE : BLUE })),
    ...bars.slice(-1).map((bar) => ({ ...bar, colour: GREY })),
  ];
}

function changes(years: YearOnYear): Content {
  const { parts, total } = addingUp(years.steps.map(({ change }) => change.mean));
  return [
    waterfall(
      "Each cause of the change on a year before",
      "Change on a year before",
      barsOf(years),
      "Total change",
    ),
    fold(
      "Show the numbers",
      table({
        label: "The change on a year before, by cause",
        head: ["Cause", "Change", "90% interval"],
        rows: years.steps.map(({ name, change }, i) => [named(name), parts[i], between(change)]),
        total: ["Total", total, ""],
      }),
    ),
  ];
}

/** Why the last year differs from the one before, and what the baseline is made of. */
export function driversSection({ drivers, yearOnYear, periods }: Returns, { outcome }: Words): Section {
  const { parts, total } = addingUp(drivers.map(({ contribution }) => contribution.mean));
  const whole = dates({ start: periods[0].start, end: periods[periods.length - 1].end });
  const { earlier, later } = yearOnYear ?? {};
  return {
    id: "drivers",
    label: "Drivers",
    title: yearOnYear ? "Why this year differs from the last" : "What drives the baseline",
    lead: [
      earlier &&
        later &&
        html`From ${dates(later)}, ${named(outcome)} came to ${amount(later.actual)}, against ${amount(earlier.actual)} a year before: a change of ${signed(later.actual - earlier.actual)}. `,
      "A control is credited with whatever moves with it, which need not be its own effect.",
    ],
    body: [
      yearOnYear && changes(yearOnYear),
      html`<h3>The baseline, ${whole}</h3>`,
      table({
        label: "The drivers of the baseline",
        head: ["Driver", "Contribution", "90% interval", "Measured against"],
        rows: drivers.map(({ name, contribution, reference }, i) => [
          named(name),
          parts[i],
          between(contribution),
          reference,
        ]),
        total: ["Baseline", total, "", ""],
        wordy: [3],
      }),
    ],
  };
}
