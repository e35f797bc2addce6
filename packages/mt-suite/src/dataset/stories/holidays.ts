import { identical, isTrue } from "@mmm/metamorphic";
import { addDays } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import { quoted } from "./messages.ts";
import { Project, WEEKLY } from "./project.ts";
import { accepted, CONFIG, rejected } from "./settings.ts";
import { answers, stories, times } from "./story.ts";

/** The first such weekday, with 0 for Sunday, on or after a date. */
const onOrAfter = (date: string, weekday: number) =>
  addDays(date, (weekday + 7 - new Date(date).getUTCDay()) % 7);

type Days = Readonly<Record<string, (year: number) => string | undefined>>;
const fixed = (day: string) => (year: number) => `${year}-${day}`;
const never = () => undefined;
const monday = (year: number) => addDays(onOrAfter(`${year}-11-23`, 5), 3);
const mothers = (year: number) => onOrAfter(`${year}-05-08`, 0);

/** Days that anyone in the place would know, and some that it does not have. */
const KNOWN: Readonly<Record<string, Days>> = {
  us: {
    "Cyber Monday": monday,
    "Valentine's Day": fixed("02-14"),
    Halloween: fixed("10-31"),
    "New Year's Eve": fixed("12-31"),
    "Tax Day": never,
    "White Day": never,
    "Singles' Day": never,
  },
  " de_by ": {
    Epiphany: fixed("01-06"),
    "Valentine's Day": fixed("02-14"),
    "Christmas Eve": fixed("12-24"),
    "618": never,
  },
  "DE-BY-A": { Epiphany: fixed("01-06") },
  GB: { "Mother's Day": (year) => MOTHERING[year], "Double Twelve": never },
  JP: { "White Day": fixed("03-14"), "Mother's Day": mothers },
  CN: {
    "618": fixed("06-18"),
    "Singles' Day": fixed("11-11"),
    "Double Twelve": fixed("12-12"),
    "Black Friday": never,
    "Cyber Monday": never,
  },
  BR: { "Valentine's Day": never },
};
/** Three weeks before Easter. */
const MOTHERING: Readonly<Record<number, string>> = {
  2023: "2023-03-19",
  2024: "2024-03-10",
  2025: "2025-03-30",
};

interface Read {
  readonly model: { holidays?: { name: string; dates: string[] }[] };
}

export const holidays = stories(
  {
    id: "dataset.holiday-settings",
    claim:
      "Named dates give those days in any of their forms, and a place's calendar has its own feasts and shopping days. A code or a date that does not exist is refused.",
    operations: [READ, CONFIG],
  },
  {
    *named(dice) {
      const p = new Project(dice, WEEKLY);
      const day = (n: number) => addDays("2023-05-01", 10 * (dice.seed % 50) + n);
      const has = (holidays: unknown, expected?: Record<string, number[]>) =>
        answers(READ, p.with({ holidays }).input, ({ model }: Read) =>
          identical(
            model.holidays,
            expected && Object.entries(expected).map(([name, days]) => ({ name, dates: days.map(day) })),
          ),
        );
      yield has([]);
      yield has(day(0), { Holiday: [0] });
      yield has(
        { Late: [day(9), day(8), day(9)], Early: day(1), Same: day(1) },
        { Early: [1], Late: [8, 9] },
      );
      yield has({ name: "Sale", start: day(2), end: day(2) }, { Sale: [2] });
      yield has(
        [
          { name: "Sale", start: day(2), end: day(4) },
          { name: "Fair", date: day(0) },
          { name: "Sale", dates: [day(7), day(3)] },
        ],
        { Fair: [0], Sale: [2, 3, 4, 7] },
      );
      yield accepted({ holidays: { name: "Year", start: day(0), end: day(365) } });
      const forms = ["`holidays`", quoted("Sale"), "`name`", "`date`", "`dates`", "`start`", "`end`"];
      for (const rest of [
        { start: day(0), end: day(366) },
        { start: day(1), end: day(0) },
        { start: day(0) },
        { end: day(0) },
        { day: day(0) },
      ])
        yield rejected({ holidays: { name: "Sale", ...rest } }, forms);
      for (const holidays of [{ Sale: [] }, { name: "Sale" }])
        yield rejected({ holidays }, ["`holidays`", quoted("Sale"), /no date/]);
      for (const date of ["2023-02-29", `${day(0)}T00:00`, "2023-05", "+002023-05-01"])
        yield rejected({ holidays: [{ Sale: [day(0), date] }] }, [
          "`holidays`",
          quoted("Sale"),
          quoted(date),
        ]);
      const many = (count: number) => ({
        holidays: Object.fromEntries(times(count, (i) => [`day ${i}`, day(i)])),
      });
      yield accepted(many(200));
      yield rejected(many(201), ["`holidays`", /200/]);
    },
    *places(dice) {
      const year = dice.int(2023, 2024);
      const p = new Project(dice, WEEKLY);
      p.data.fill("date", (t) => addDays(`${year}-02-01`, 7 * t));
      const calendar = (
        code: string,
        judge: (daysOf: (name: string) => string[]) => ReturnType<typeof identical>[],
      ) =>
        answers(READ, p.with({ holidays: code }).input, ({ model }: Read) =>
          judge((name) => model.holidays?.find((own) => own.name === name)?.dates ?? []),
        );
      for (const [code, days] of Object.entries(KNOWN)) {
        yield calendar(code, (daysOf) =>
          Object.entries(days).map(([name, dayIn]) =>
            identical(
              { [name]: daysOf(name).filter((date) => date.startsWith(`${year}`)) },
              { [name]: [dayIn(year) ?? []].flat() },
            ),
          ),
        );
      }
      // 4 July 2026 is a Saturday, and the Friday is given in lieu. The calendar ends three years after the data.
      yield calendar("US", (daysOf) => [
        isTrue(
          daysOf("Independence Day").includes("2026-07-03"),
          "a day in lieu counts",
          daysOf("Independence Day"),
        ),
        identical(
          daysOf("Halloween"),
          times(4, (i) => `${year + i}-10-31`),
        ),
      ]);
      // Chuseok lasts three days.
      yield calendar("KR", (daysOf) => [
        isTrue(
          daysOf("Korean Thanksgiving").length >= 12,
          "each day of a feast counts",
          daysOf("Korean Thanksgiving"),
        ),
      ]);
    },
    *codes() {
      for (const [code, meant] of [
        ["uk", "GB"],
        ["USA", "US"],
        ["UAE", "AE"],
        ["Germany", "DE"],
        ["US-Texas", "US-TX"],
        ["DE-BYY", "DE-BY"],
        ["x1", ""],
      ])
        yield rejected({ holidays: code }, [
          "`holidays`",
          quoted(code),
          new RegExp(`is ${meant}\\w* \\(\\w`),
        ]);
      for (const [code, meant] of [
        ["DE-BY-A-B", "DE-BY-A"],
        ["PL-X", "PL"],
      ])
        yield rejected({ holidays: code }, ["`holidays`", quoted(code), `Use ${meant}.`]);
    },
  },
);
