import { addDays } from "../../calendar.ts";
import { isoWeek } from "../spellings.ts";
import { quoted } from "./messages.ts";
import { cellAt, reads } from "./numbers.ts";
import { type Dice, refuses, stories, times } from "./story.ts";

const DATES = "dataset.dates";
const MONTHS = {
  en: "January February March April May June July August September October November December",
  de: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
  fr: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
  es: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
};

/** A date in a form such as `D/N/Y`: D, N and Y in full, d, n and y short, and the month's name as `{en}` or `{3}`. */
function spell(form: string, date: string): string {
  const [Y, N, D] = date.split("-");
  const names = Object.entries(MONTHS).map(([language, all]) => [language, all.split(" ")[Number(N) - 1]]);
  const parts: Record<string, string> = {
    Y,
    N,
    D,
    y: Y.slice(2),
    n: String(Number(N)),
    d: String(Number(D)),
    3: names[0][1].slice(0, 3),
    ...Object.fromEntries(names),
  };
  return form.replace(/\{(\w+)\}/g, (_, key) => parts[key]);
}

const DAYS = [
  ...[
    "{Y}/{n}/{d}",
    "{Y}.{N}.{D}",
    "{Y}年{n}月{d}日",
    "{Y}년 {n}월 {d}일",
    "{Y}{N}{D}.0",
    "{Y}{N}{D}T103000Z",
    "{Y}{N}{D}t1030",
    "'{Y}-{N}-{D}",
  ],
  ...[
    "{D}-{3}-{y}",
    "{D}{3}{Y}",
    "{d}. {de} {Y}",
    "{d}er {fr} {Y}",
    "{d} de {es} de {Y}",
    "{d}th of {en} {Y}",
    "{Y}-{3}-{D}",
    "{en} {d}th,  {Y}",
  ],
  ...[
    "Monday, {en} {d}, {Y}",
    "Tue {d} {3} {Y}",
    "Wed. {d} {3} {Y}",
    "{d} {3} {Y} at 9:05 p.m.",
    "{3} {d}, {Y}, 10:30AM",
  ],
  ...[
    "{Y}-{N}-{D} 00:00",
    "{Y}-{N}-{D} 23:59:59.123456+05:30",
    "{Y}-{N}-{D}T01:00:00,5Z",
    "{Y}-{N}-{D} 1:00:00 CEST",
    "{Y}-{N}-{D} 10:00 UTC +1",
    "{Y}-{N}-{D} 10:00 -0800",
  ],
];
const FIRSTS = ["{Y}-{N}", "{Y}/{n}", "{n}/{Y}", "{N}.{Y}", "{3}-{y}", "{en} {Y}", "{Y} {de}", "{Y}{N}"];
const NO_DATES = [
  ...[
    "x{Y}-{N}-{D}",
    "{Y}-{N}-{D}x",
    "-{Y}-{N}-{D}",
    "{Y}-{N}-{D}-5",
    "1{Y}-{N}-{D}",
    "{Y}-{N}-0{D}",
    "{Y}",
    "{N}/{D}",
    "1{Y}{N}{D}",
    "{Y}{N}{D}1",
  ],
  ...[
    "{D} Ju {Y}",
    "{D} Jui {Y}",
    "{D} Xyz {Y}",
    "{D}/{N}/123",
    "{Y}/{Y}",
    "{Y}-{N}-{D} 10:00 or later",
    "x Mon {d} {3} {Y}",
    "x w/e {Y}-{N}-{D}",
    "x week of {Y}-{N}-{D}",
  ],
  ...[
    "x{Y}-W10",
    "{Y}-W10x",
    "{Y}-W10-8",
    "1899-12-31",
    "2200-01-01",
    "2023-02-29",
    "{Y}-13-01",
    "{Y}-{N}-00",
    "19999",
    "80001",
    "45000x",
    "x45000",
    "45000.5x",
  ],
  ...["2023-01-08 to 2023-01-02", "2023-01-01 to 2023-02-12", "Week 1 1899", "Week 1 2200", "Week 55 {Y}"],
];

const anyDay = (dice: Dice) => addDays("1995-01-01", dice.int(0, 20_000));

export const dateForms = stories(
  {
    id: "dataset.date-forms",
    claim:
      "A date, a month, a week or a range gives its first day in any of the usual forms. Anything more beside one, or a day that no calendar has, is refused by its row.",
    operations: [DATES],
  },
  {
    *days(dice) {
      for (const form of DAYS) {
        const date = anyDay(dice);
        yield reads(DATES, [spell(form, date), "", "NA"], [date, null, null]);
      }
      const edges = [
        "1900-01-01",
        "2199-12-31",
        "2024-02-29",
        "1954-10-03",
        "2119-01-11",
        "2023-03-15",
        "2023-03-15",
      ];
      yield reads(DATES, [...edges.slice(0, 3), "20000", "80000", "45000.75", "45000,5"], edges);
      yield reads(DATES, ["31/12/68", "31/01/69"], ["2068-12-31", "1969-01-31"]);
    },
    *months(dice) {
      const firsts = times(12, (n) => `${dice.int(1995, 2060)}-${String(n + 1).padStart(2, "0")}-01`);
      for (const form of [...FIRSTS, "{fr} {Y}", "{es} {Y}"])
        yield reads(
          DATES,
          firsts.map((date) => spell(form, date)),
          firsts,
        );
    },
    *weeks(dice) {
      const [monday, day] = [addDays("2001-01-01", 7 * dice.int(0, 2000)), dice.int(1, 7)];
      const week = isoWeek(monday);
      const cells = [
        `${week}-${day}`,
        `${week.replace("-", "")}${day}`,
        week.replace("-", " "),
        "2020-W53",
        "2015-W53-7",
        "Week 1 1900",
        "2024-W1-2",
      ];
      const date = addDays(monday, day - 1);
      yield reads(DATES, cells, [date, date, monday, "2020-12-28", "2016-01-03", "1900-01-01", "2024-01-02"]);
      for (const cell of ["2021-W53", "2024-W00"])
        yield refuses(DATES, { cells: [cell] }, [cellAt(0), /ISO week/]);
    },
    *ranges(dice) {
      const year = dice.int(2001, 2040);
      for (const [text, first] of [
        ["Jan 2 – 8, {Y}", "01-02"],
        ["Jan 22-28, {Y}", "01-22"],
        ["2 - 8 Jan {Y}", "01-02"],
        ["12. bis 18. März {Y}", "03-12"],
        ["Jan 30 through Feb 5, {Y}", "01-30"],
        ["30 Jan ~ 5 Feb {y}", "01-30"],
        ["Dec 29 - Jan 4, {Z}", "12-29"],
        ["29 Dec - 4 Jan {z}", "12-29"],
        ["23/01/{y} - 29/01/{y}", "01-23"],
        ["01/23 - 01/29/{Y}", "01-23"],
        ["{Y}-01-02/{Y}-01-08", "01-02"],
        ["{Y}0102-{Y}0108", "01-02"],
        ["{Y}-01-02 to {Y}-01-02", "01-02"],
        ["{Y}-01-01 to {Y}-02-11", "01-01"],
      ]) {
        const next = String(year + 1);
        const cell = spell(text.replace("{Z}", next).replace("{z}", next.slice(2)), `${year}-01-01`);
        yield reads(DATES, [cell], [`${year}-${first}`]);
      }
    },
    *"no dates"(dice) {
      for (const form of NO_DATES) {
        const cell = spell(form, `${dice.int(2001, 2040)}-0${dice.int(1, 9)}-${dice.int(13, 28)}`);
        yield refuses(DATES, { cells: ["2024-01-31", cell] }, [cellAt(1), quoted(cell), /not a date/]);
      }
    },
    *"day or month"(dice) {
      const [d, n, year] = [dice.int(1, 2), dice.int(9, 12), dice.int(2010, 2028)];
      const [dayFirst, monthFirst] = [
        `${year}-${String(n).padStart(2, "0")}-0${d}`,
        `${year}-0${d}-${String(n).padStart(2, "0")}`,
      ];
      const cells = [`5/5/${year}`, `${d}/${n}/${year}`];
      yield refuses(DATES, { cells }, [
        cellAt(1),
        `${dayFirst} or ${monthFirst}`,
        "`dateFormat`",
        "DD/MM/YYYY or MM/DD/YYYY",
      ]);
      for (const dateFormat of ["DD/MM/YYYY", "%d %b %Y", "dmy"])
        yield reads(DATES, cells, [`${year}-05-05`, dayFirst], { dateFormat });
      yield reads(DATES, cells, [`${year}-05-05`, monthFirst], { dateFormat: "%m/%d/%y" });
      yield reads(DATES, [spell("{y}/{n}/{d}", dayFirst)], [dayFirst], { dateFormat: "YY/MM/DD" });
      yield refuses(
        DATES,
        { cells, dateFormat: "YY/MM/DD" },
        ...[0, 1].map((row) => [cellAt(row), "YY/MM/DD", "`dateFormat`"]),
      );
      yield refuses(DATES, { cells, dateFormat: "DD/YY" }, ["`dateFormat`", quoted("DD/YY")]);
      const mixed = [`13/1/${year}`, `20/1/${year}`, `1/27/${year}`];
      yield refuses(DATES, { cells: mixed }, [cellAt(2), "DD/MM/YYYY", /most/]);
      const weeks = times(dice.int(30, 200), (t) => addDays(dayFirst, 7 * t));
      for (const form of ["{y}/{N}/{D}", "{D}/{N}/{y}"])
        yield reads(
          DATES,
          weeks.map((date) => spell(form, date)),
          weeks,
        );
      // Twelve days in a row read as the firsts of twelve months too, but with one day gone they are two of each.
      const months = [1, 2, 3, 4, 5, 6, 8, 9]
        .flatMap((month) => [`${year}-0${month}-01`])
        .concat(`${year + 1}-01-01`);
      yield reads(
        DATES,
        months.map((date) => spell("{d}/{n}/{Y}", date)),
        months,
      );
    },
  },
);
