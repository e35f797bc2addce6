import { anchor, identical, isTrue, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { inputOf, READ, wideSheet } from "./sheets.ts";
import { recipes, type Truth, truthOf } from "./truth.ts";

const reading = { basis: "theorem", cost: "slow", mustSucceed: true, operation: READ } as const;

export const earlierSpend = anchor({
  ...reading,
  id: "dataset.earlier-spend",
  claim:
    "The exposure in rows before `start`, or before the first KPI, is the panel's history, oldest first.",
  source: fc.record({ recipe: recipes(), lead: fc.constantFrom(1, 2), byStart: fc.boolean() }),
  input({ recipe, lead, byStart }) {
    const truth = truthOf(recipe);
    const sheet = wideSheet(truth);
    for (const row of sheet.slice(1))
      if (!byStart && row[0] < truth.dates[lead]) row[sheet[0].indexOf("sales")] = "";
    return inputOf(truth, sheet, { seasonality: 0, ...(byStart && { start: truth.dates[lead] }) });
  },
  expect({ dates, history }: Truth & { history: unknown }, { recipe, lead }) {
    const truth = truthOf(recipe);
    const exposure = truth.channels.map(({ name, exposure }) => ({
      name,
      values: exposure.filter((_, row) => row % recipe.periods < lead),
    }));
    return [identical(dates, truth.dates.slice(lead)), identical(history, { periods: lead, exposure })];
  },
});

const fiscal = fc
  .record({
    recipe: recipes(["weekly"]),
    weeks: fc.constantFrom([4, 4, 5], [4, 5, 4], [5, 4, 4], [4, 4, 4]),
    marksEnd: fc.boolean(),
  })
  .map(({ recipe, weeks, marksEnd }) => {
    const truth = truthOf(recipe);
    const days = truth.dates.map((_, t) => 7 * weeks[t % 3]);
    const dates = days.map((_, t) => days.slice(0, t).reduce(addDays, truth.dates[0]));
    return { recipe, dates, days, marksEnd };
  });

export const fiscalPeriods = anchor({
  ...reading,
  id: "dataset.fiscal-periods",
  runs: 50,
  claim:
    "Periods of four and five weeks keep their first days and their lengths, whichever end they are dated by.",
  source: fiscal,
  input({ recipe, dates, days, marksEnd }) {
    const truth = {
      ...truthOf(recipe),
      dates: dates.map((date, t) => addDays(date, marksEnd ? days[t] - 1 : 0)),
    };
    return inputOf(truth, wideSheet(truth), marksEnd ? { dateMarks: "end" } : {});
  },
  expect: (read: Truth & { days: number[] }, { dates, days }) =>
    identical([read.dates, read.days], [dates, days]),
});

export const blackFriday = anchor({
  ...reading,
  id: "dataset.holidays",
  claim:
    "A calendar has Black Friday, the Friday from 23 to 29 November, in each year of the data and the three after.",
  runs: 5,
  source: recipes(),
  input: (recipe) => inputOf(truthOf(recipe), wideSheet(truthOf(recipe)), { holidays: "US" }),
  expect({ dates, model }: Truth & { model: { holidays: { name: string; dates: string[] }[] } }) {
    const [first, last] = [dates[0], dates[dates.length - 1]].map((date) => Number(date.slice(0, 4)));
    const fridays = Array.from({ length: last + 4 - first }, (_, i) => `${first + i}-11-23`).map((date) =>
      addDays(date, (12 - new Date(date).getUTCDay()) % 7),
    );
    return identical(
      model.holidays.find(({ name }) => name === "Black Friday")?.dates.slice(0, fridays.length),
      fridays,
    );
  },
});

/** Sixty weeks whose KPI is within 5% of its level, but for a run of them at 40% and a last one at three days in seven. */
function damaged({ seed, first, length }: { seed: number; first: number; length: number }): Truth {
  const truth = truthOf({ seed, cadence: "weekly", periods: 60, geos: [], channels: ["tv"] });
  const random = randomFrom(seed);
  const share = (t: number) => (t === 59 ? 3 / 7 : t >= first && t < first + length ? 0.4 : 1);
  return { ...truth, kpi: truth.kpi.map((_, t) => share(t) * (95_000 + random.below(10_000))) };
}

export const oddPeriods = anchor({
  ...reading,
  id: "dataset.odd-periods",
  claim: "A run of outage weeks is named by its first and last dates, and a partial last week by its own.",
  source: fc.record({
    seed: seeds(),
    first: fc.integer({ min: 8, max: 44 }),
    length: fc.integer({ min: 2, max: 8 }),
  }),
  input: (source) => inputOf(damaged(source), wideSheet(damaged(source))),
  expect({ dates, findings }: Truth & { findings: { kind: string; message: string }[] }, { first, length }) {
    const says = (kind: string, ...periods: number[]) =>
      isTrue(
        findings.some((each) => each.kind === kind && periods.every((t) => each.message.includes(dates[t]))),
        `the ${kind} is named`,
        findings,
      );
    return [says("outage", first, first + length - 1), says("partial-period", 59)];
  },
});
