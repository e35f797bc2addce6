import { addDays, dayOf, periodStart } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import { isoWeek } from "../spellings.ts";
import { figure, quoted, type Says } from "./messages.ts";
import { MEDIA_COLUMNS, NATIONAL, Project, REGIONAL, WEEKLY, weekdayOf } from "./project.ts";
import { type Dice, stories, times } from "./story.ts";

const UNITS = [
  ["daily", "day"],
  ["weekly", "week"],
  ["monthly", "month"],
] as const;
const FOR_GAPS = ["`missingRows: zero`", "`start`", "`end`"];

export const badPeriods = stories(
  {
    id: "dataset.bad-periods",
    claim:
      "Repeats, gaps and too few periods are refused by their dates and counts, and the remedy that is offered makes the file read.",
    operations: [READ],
  },
  {
    *repeat(dice) {
      for (const shape of [NATIONAL, REGIONAL]) {
        const p = new Project(dice, shape);
        const row = dice.int(0, p.data.rows.length - 1);
        const copy = p.data.rows.push(p.data.rows[row].with(-1, "3")) - 1;
        const own = shape === NATIONAL ? ["`geo`", "`channelColumn`"] : [quoted(p.data.get("region", row))];
        yield p.refused([
          p.data.at("date", copy),
          p.data.get("date", row),
          `row ${row + 2}`,
          "`sum`",
          ...own,
        ]);
      }
    },
    *gaps(dice) {
      for (const [cadence, unit] of UNITS) {
        const p = new Project(dice, { cadence, geos: [] });
        const [one, first, count] = [dice.int(1, 4), dice.int(7, 11), dice.int(2, 4)];
        const { dates } = p.truth;
        p.data.keep((t) => t !== one && (t < first || t >= first + count));
        yield p.refused(
          [p.data.at("date"), `${unit} of ${dates[one]}`, ...FOR_GAPS],
          [`${count} ${unit}s`, `${dates[first]} to ${dates[first + count - 1]}`, ...FOR_GAPS],
        );
      }
    },
    *"gaps at the ends of regions"(dice) {
      const p = new Project(dice, { geos: ["East", "North", "South"] });
      const { dates } = p.truth;
      const last = p.periods - 1;
      p.data.keep((row) => ![0, last, last + 1, last + 2, 3 * p.periods - 1].includes(row));
      yield p.refused(
        [dates[0], quoted("East"), ...FOR_GAPS],
        [dates[last], quoted("East"), ...FOR_GAPS],
        [`${dates[0]} to ${dates[1]}`, quoted("North"), ...FOR_GAPS],
        [dates[last], quoted("South"), ...FOR_GAPS],
      );
    },
    *"no row means none"(dice) {
      const p = new Project(dice, REGIONAL).with({ missingRows: "zero" });
      yield p.reads();
      const [inner, first] = [dice.int(2, 9), p.periods];
      const gone = [inner, inner + 1, first];
      p.data.keep((row) => !gone.includes(row));
      const none = (values: readonly number[]) =>
        values.map((value, row) => (gone.includes(row) ? 0 : value));
      const { kpi, channels, controls } = p.truth;
      const price = controls[0].values;
      const values = price
        .with(inner, price[inner - 1])
        .with(inner + 1, price[inner - 1])
        .with(first, price[first + 1]);
      yield p.gives(
        {
          kpi: none(kpi),
          channels: channels.map(({ spend }) => ({ spend: none(spend) })),
          controls: [{ values }],
        },
        ["data.csv", "3 missing rows"],
      );
    },
    *"no cadence"(dice) {
      const p = new Project(dice, WEEKLY);
      const gap = dice.pick([2, 14, 27, 35, 36, 91]);
      p.data.fill("date", (t) => addDays(p.truth.dates[0], gap * t));
      yield p.refused([p.data.at("date"), `${gap} days`]);
      yield p.refused([p.data.set("date", 4, "soon")]);
      p.data.keep((t) => t < 2);
      p.data.set("date", 1, addDays(p.truth.dates[0], 3));
      yield p.refused([p.data.at("date"), "3 days"]);
      p.data.keep((t) => t === 0);
      yield p.refused([p.data.at("date"), "1 date", /too few/]);
      p.data.keep(() => false);
      yield p.refused(["data.csv", /no rows/]);
    },
    *"start and end"(dice) {
      const p = new Project(dice, { cadence: dice.pick(["weekly", "monthly"] as const) });
      const { dates } = p.truth;
      const [first, last] = [dice.int(1, 3), dice.int(17, 18)];
      for (const [start, end] of [
        [dates[first], dates[last]],
        [addDays(dates[first - 1], 1), addDays(dates[last + 1], -1)],
      ])
        yield p.with({ start, end }).gives(p.within(first, last + 1), [/outside/, dates[first]]);
      yield p.with({ start: "2040-01-01", end: "2040-01-01" }).refused(["data.csv", "`start`", "`end`"]);
    },
    *"KPI starts late"(dice) {
      const p = new Project(dice);
      const first = dice.int(2, 4);
      p.data.fill("sales", (row, old) => (row % p.periods < first ? dice.pick(["", "NA"]) : old));
      p.data.rows.reverse();
      const expected = p.within(first, p.periods);
      const notes = [["data.csv", /KPI is empty/, p.truth.dates[first]], [/outside/]];
      yield p.gives(expected, ...notes);
      p.data.fill("sales", (row, old) => (p.data.get("date", row) === p.truth.dates[0] ? 5 : old));
      yield p.with({ start: p.truth.dates[1] }).gives(expected, ...notes);
    },
    *"too few periods"(dice) {
      function* atLeast(needed: number, geos: string[], settings: object, ...remedy: Says) {
        for (const periods of [needed - 1, needed]) {
          const p = new Project(dice, { periods, geos }).with({
            organic: { mail: { exposure: "mails" } },
            ...settings,
          });
          p.data.fill("mails", () => dice.int(1, 99));
          yield periods < needed
            ? p.refused(["data.csv", `${periods} periods`, figure(needed), ...remedy])
            : p.reads();
        }
      }
      yield* atLeast(12, [], { seasonality: 0 });
      const maxLag = dice.int(12, 20);
      yield* atLeast(maxLag + 2, [], { maxLag }, "`maxLag`");
      // The rows must outnumber the levels, the trend, the waves, one control, three channels and the noise.
      const seasonality = dice.int(9, 14);
      for (const geos of [[], ["a", "b"]]) {
        const count = geos.length || 1;
        yield* atLeast(
          Math.floor((count + 2 * seasonality + 6) / count) + 1,
          geos,
          { seasonality },
          "`seasonality`",
        );
      }
    },
  },
);

/** A weekly project whose weeks start on Monday. */
function onMondays(dice: Dice, first = addDays("2018-01-01", 7 * dice.int(0, 400)), periods = 30) {
  const p = new Project(dice, { ...WEEKLY, periods });
  const dates = times(periods, (t) => addDays(first, 7 * t));
  p.data.fill("date", (t) => dates[t]);
  return { p, dates, expected: { ...p.truth, dates } };
}

const MONTH_NAMES = "Jan February März apr mai Juni july Aug sept Oct noviembre décembre".split(" ");

/** The first days of periods of four and five weeks, and the day after the last. */
function retailBounds(first: string, weeks: readonly number[], periods: number): string[] {
  const bounds = [first];
  for (let t = 0; t < periods; t++) bounds.push(addDays(bounds[t], 7 * weeks[t % weeks.length]));
  return bounds;
}

export const calendars = stories(
  {
    id: "dataset.calendars",
    claim:
      "However periods are labelled, each gets its true first day, and a note says what was assumed about the labels.",
    operations: [READ],
  },
  {
    *"a name that ends the period"(dice) {
      const { p, dates, expected } = onMondays(dice);
      p.data.fill("date", (t) => addDays(dates[t], 6));
      const call = (name: string) => p.with({ date: name }).data.rename(p.data.header[0], name).at(name);
      for (const name of ["Week Ending", "period_end", "W/E", "dateEnd", "weekend", "eow", "end date"]) {
        const place = call(name);
        yield p.gives(expected, [place, "`dateMarks`", "`end`", "`start`"]);
      }
      const asWritten = { dates: dates.map((date) => addDays(date, 6)) };
      for (const name of ["week", "calendar", "spend date", "trend", "endorsed"]) {
        call(name);
        yield p.gives(asWritten);
      }
      call("Week Ending");
      yield p.with({ dateMarks: "end" }).gives(expected);
      yield p.with({ dateMarks: "start" }).gives(asWritten);
      const daily = new Project(dice, { cadence: "daily" }).with({ date: "end" });
      daily.data.rename("date", "end");
      yield daily.reads();
    },
    *"a label that says which end"(dice) {
      const { p, dates, expected } = onMondays(dice);
      const ending = [
        "w/e ",
        "WE ",
        "w.e. ",
        "1 w/e ",
        "Latest 1 Week Ending ",
        "wk ended: ",
        "period end on ",
      ];
      p.data.fill("date", (t) => `${dice.pick(ending)}${addDays(dates[t], 6)}`);
      yield p.with({ dateMarks: "start" }).gives(expected);
      const starting = ["w/c ", "WB ", "w.s. ", "Week of ", "1 wk. beginning ", "weeks commencing - "];
      p.data.fill("date", (t) => `${dice.pick(starting)}${dates[t]}`);
      yield p.with({ dateMarks: "end" }).gives(expected);
      p.data.fill("date", (t) => `${dates[t]} to ${addDays(dates[t], 6)}`);
      yield p.gives(expected);
    },
    *"numbered weeks"(dice) {
      const { p, dates, expected } = onMondays(dice);
      for (const form of ["Y-WN", "Week n Y", "Y wk n", "KW n/Y", "YN", "Y-N", "Y_n", "n/Y", "YN.0", "Y|N"]) {
        p.data.fill("date", (t) => {
          const [year, week] = isoWeek(dates[t]).split("-W");
          return form
            .replace("Y", year)
            .replace("N", week)
            .replace(/n/, String(Number(week)));
        });
        yield p.with({ dateMarks: "end" }).gives(expected, [p.data.at("date"), /ISO/]);
      }
      p.data.fill("date", (t) => isoWeek(dates[t]));
      yield p.refused([p.data.set("date", 29, "2023-W53"), quoted("2023-W53"), /ISO week/]);
    },
    *"twelve weeks or twelve months"(dice) {
      const { p, expected } = onMondays(dice, "2024-01-01", 12);
      const months = { dates: times(12, (t) => periodStart("2024-01-01", "monthly", t)) };
      p.with({ seasonality: 0 }).data.fill("date", (t) => 202401 + t);
      for (const name of ["yearweek", "KW", "period", "month (not week)"]) {
        p.with({ date: name }).data.rename(p.data.header[0], name);
        yield /yearweek|KW/.test(name) ? p.gives(expected, [/ISO/]) : p.gives(months);
      }
      yield p.with({ dateFormat: "YYYYWW" }).gives(expected, [/ISO/]);
      p.with({ date: "week", dateFormat: "YYYYMM" }).data.rename(p.data.header[0], "week");
      yield p.gives(months);
    },
    *"one slip among months"(dice) {
      const p = new Project(dice, { cadence: "monthly", geos: [] });
      p.data.fill("date", (_, old) => old.slice(0, 7));
      yield p.reads();
      yield p.refused([p.data.set("date", 7, "2021-13"), quoted("2021-13")]);
    },
    *"dates over several columns"(dice) {
      for (const [week, year] of [
        ["week", "year"],
        ["ISO week", "ISO Year"],
        ["KW", "Jahr"],
        ["wk_nbr", "cal_yr_nbr"],
        ["week", "yearno"],
      ]) {
        const { p, dates, expected } = onMondays(dice);
        const prefix = dice.pick(["", "W", "Week "]);
        p.data.fill("last year", () => 1).fill("years", () => 1);
        p.data.fill(year, (t) => isoWeek(dates[t]).slice(0, 4)).drop("date");
        p.data.fill(week, (t) => prefix + Number(isoWeek(dates[t]).slice(6)));
        yield p.with({ date: week }).gives(expected, [/ISO/]);
        p.data.rename(year, "FY");
        yield p.with({ year: "FY" }).gives(expected, [/ISO/]);
        yield p.refused([p.data.set(week, 3, ""), /empty/]);
      }
      const monthly = new Project(dice, { cadence: "monthly" }).with({ date: "month" });
      const part = (p: Project, from: number, to: number) => (row: number) =>
        Number(p.data.get("date", row).slice(from, to));
      monthly.data.fill("year", part(monthly, 0, 4));
      for (const write of [(month: number) => `${month}.0`, (month: number) => MONTH_NAMES[month - 1]]) {
        monthly.data.fill("month", (row) => write(part(monthly, 5, 7)(row)));
        yield monthly.reads();
      }
      for (const [day, month] of [
        ["day", "month"],
        ["Day of month", "month_no"],
        ["daynum", "MonthName"],
        ["Tag", "Monat"],
      ]) {
        const p = new Project(dice, { cadence: "daily" }).with({ date: day });
        p.data.fill("money", () => 1).fill("promo", () => 1);
        p.data
          .fill("year", part(p, 0, 4))
          .fill(month, part(p, 5, 7))
          .fill(day, part(p, 8, 10))
          .drop("date");
        yield p.reads();
      }
    },
    *"a year that one file names"(dice) {
      const p = new Project(dice, WEEKLY);
      p.split("media.csv", MEDIA_COLUMNS);
      yield p.with({ year: "FY" }).reads();
      yield p
        .with({ data: ["data.csv", { file: "media.csv", year: "FY" }] })
        .refused(["media.csv", quoted("FY"), "`year`"]);
    },
    *"months by any day"(dice) {
      const p = new Project(dice, { cadence: "monthly", geos: [] });
      const { dates } = p.truth;
      const month = (t: number) => periodStart(dates[0], "monthly", t);
      const firstMonday = (t: number) => addDays(month(t), (8 - new Date(month(t)).getUTCDay()) % 7);
      for (const label of [
        (t: number) => addDays(month(t + 1), -1),
        (t: number) => addDays(month(t), 27),
        ...[0, 7, 14, 21].map((days) => (t: number) => addDays(firstMonday(t), days)),
        (t: number) => addDays(firstMonday(t + 1), -7),
      ]) {
        // Weekdays that keep to a pattern of three months throughout are a retail calendar too.
        const gaps = times(p.periods - 1, (t) => dayOf(label(t + 1)) - dayOf(label(t)));
        if (gaps.every((gap, t) => gap === gaps[t % 3])) continue;
        p.data.fill("date", label);
        yield p.gives({ ...p.truth, days: undefined });
      }
      const day = dice.int(1, 26);
      p.data.fill("date", (t) => addDays(month(t), day));
      yield p.gives({ dates: dates.map((date) => addDays(date, day)) });
      yield p
        .with({ dateMarks: "end" })
        .gives({ dates: dates.map((_, t) => addDays(month(t - 1), day + 1)) });
      p.data.fill("date", month);
      yield p.reads();
      for (const label of [(t: number) => addDays(month(t + 1), -1), (t: number) => addDays(month(t), day)]) {
        const gapped = new Project(dice, { cadence: "monthly", geos: [] });
        gapped.data.fill("date", label).keep((t) => t !== 6);
        yield gapped.refused([label(6), ...FOR_GAPS]);
      }
    },
    *"retail periods"(dice) {
      for (const shift of [0, 1]) {
        const p = new Project(dice, { ...WEEKLY, periods: 24 }).with({ dateMarks: shift ? "end" : "start" });
        // The twelfth period of a year of 53 weeks has a week more.
        const weeks = times(24, (t) => [4, 4, 5][t % 3] + Number(t === 11));
        const bounds = retailBounds(p.truth.dates[0], weeks, 24);
        const label = (t: number) => addDays(bounds[t + shift], -shift);
        p.data.fill("date", label);
        const days = weeks.map((count) => 7 * count);
        yield p.gives({ dates: bounds.slice(0, -1), days }, [/4 or 5 or 6 weeks/]);
        const stray = addDays(label(5), 2);
        p.data.rows.push([...p.data.rows[5]]);
        yield p.refused([p.data.set("date", 24, stray), stray, weekdayOf(stray)]);
        p.data.keep((t) => t !== 4 && t < 24);
        yield p.refused([`period of ${label(4)}`, ...FOR_GAPS]);
      }
    },
    *"weeks beside retail periods"(dice) {
      const p = new Project(dice, WEEKLY);
      const bounds = retailBounds(p.truth.dates[0], dice.pick([[4, 4, 5], [4, 5, 4], [4]]), p.periods);
      p.data.fill("date", (t) => bounds[t]);
      const media = p.split("media.csv", MEDIA_COLUMNS).fill("date", (t) => bounds[t]);
      const expected = { ...p.truth, dates: bounds.slice(0, -1) };
      const periods = media.rows;
      yield p.gives(expected, [/weeks long/]);
      media.rows = periods.flatMap((row, t) =>
        times((dayOf(bounds[t + 1]) - dayOf(bounds[t])) / 7, (week) =>
          week === 2 ? row.with(0, addDays(row[0], 14)) : [addDays(row[0], 7 * week), "0", "0", "0", "0"],
        ),
      );
      yield p.gives(expected, [/weeks long/], ["media.csv", /weeks are combined into periods/]);
      p.with({ emptySpend: "zero" });
      for (const kept of [[3], [3, 4], [3, 4, 5, 6], [1, 7, 15]]) {
        media.rows = periods.filter((_, t) => kept.includes(t)).map((row) => [row[0], "5", "5", "5", "5"]);
        yield p.gives({ channels: [{ spend: times(p.periods, (t) => (kept.includes(t) ? 5 : 0)) }, {}] }, [
          /weeks long/,
        ]);
      }
    },
  },
);
