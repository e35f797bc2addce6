import { addDays, dayOf, periodStart } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import { quoted } from "./messages.ts";
import { MEDIA_COLUMNS, NATIONAL, Page, Project, REGIONAL, WEEKLY, weekdayOf } from "./project.ts";
import { type Dice, refuses, stories, times } from "./story.ts";

const NARROW = ["`start`", "`end`"];

/** A page's weeks or months as days. An amount falls on one day of its period, and `levels` are repeated on all. */
function byDay(page: Page, dice: Dice, cadence: "weekly" | "monthly", levels: readonly string[] = []): Page {
  page.rows = page.rows.flatMap((row) => {
    const length = dayOf(periodStart(row[0], cadence, 1)) - dayOf(row[0]);
    const peak = dice.below(length);
    const cell = (day: number) => (value: string, i: number) =>
      i === 0
        ? addDays(value, day)
        : day === peak || ["region", ...levels].includes(page.header[i])
          ? value
          : "0";
    return times(length, (day) => row.map(cell(day)));
  });
  return page;
}

export const severalFiles = stories(
  {
    id: "dataset.several-files",
    claim:
      "Columns give the same table in any files that share dates and regions. Files that cannot be joined are refused by name, with the dates that differ.",
    operations: [READ],
  },
  {
    *joined(dice) {
      const p = new Project(dice);
      p.split("media.csv", MEDIA_COLUMNS, { date: "when" }).rename("date", "when").rows.reverse();
      p.split("prices.csv", ["price"]);
      yield p.reads();
      p.join(
        new Page("spare.csv", [
          ["a", "b"],
          [1, 2],
        ]),
      );
      yield p.with({ data: (p.config.data as unknown[]).toReversed() }).reads(["spare.csv", /none/]);
    },
    *"no file"(dice) {
      const p = new Project(dice);
      yield p.with({ data: ["data.csv", "a.csv", "b.csv"] }).refused(["a.csv", /no such file/], ["b.csv"]);
      const { data, ...config } = p.config;
      yield refuses(READ, { ...p.input, config }, ["`data: FILE`"]);
    },
    *"one name in two files"(dice) {
      const p = new Project(dice);
      const other = p.split("in/other.csv", ["radio", "radio impressions"]);
      other.rename("radio", "tv");
      p.channels.radio.spend = "tv";
      const both = (name: string) => [
        "data.csv and in/other.csv",
        quoted("tv"),
        "`file`",
        `channel ${quoted(name)}`,
      ];
      yield p.refused(both("tv"), both("radio"));
      p.channels.tv.file = "data.csv";
      for (const file of ["other.csv", "in/other.csv", "./in/other.csv", "../../in/other.csv"]) {
        p.channels.radio.file = file;
        yield p.reads();
      }
      p.channels.radio.file = "ther.csv";
      yield p.refused(["`file`", quoted("radio"), "`data`", "in/other.csv"]);
      p.channels.radio.file = "other.csv";
      other.fill("price", () => 1);
      yield p.refused(["data.csv and in/other.csv", quoted("price")]);
    },
    *"a gap in another file"(dice) {
      const p = new Project(dice, NATIONAL);
      const t = dice.int(2, 15);
      const date = p.truth.dates[t];
      const media = p.split("media.csv", MEDIA_COLUMNS).keep((row) => row !== t);
      yield p.refused([media.at("date"), date, "`emptySpend: zero`", ...NARROW]);
      const channels = p.truth.channels.map(({ spend }) => ({ spend: spend.with(t, 0) }));
      yield p.with({ missingRows: "zero" }).gives({ channels }, ["media.csv", "1 missing row"]);
      yield p.with({ missingRows: "error", emptySpend: "zero" }).gives({ channels });
      media.fill("channels.price", (row) => row % 3);
      p.with({ controls: ["channels.price"] });
      yield p.refused([media.at("date"), date, ...NARROW]);
      yield p.with({ missingRows: "zero" }).refused([media.at("date"), date, ...NARROW]);
    },
    *"days beside longer periods"(dice) {
      for (const cadence of ["weekly", "monthly"] as const) {
        const p = new Project(dice, { cadence, periods: 14, geos: cadence === "weekly" ? ["a", "b"] : [] });
        const days = byDay(p.split("days.csv", [...MEDIA_COLUMNS, "price"]), dice, cadence, ["price"]);
        const into = cadence === "weekly" ? weekdayOf(p.truth.dates[0]) : "months";
        const note = ["days.csv", /days are combined/, into];
        yield p.reads(note);
        // Two days apart, and all else equal, so the mean is exact.
        const [price] = p.truth.controls;
        const length = dayOf(p.truth.dates[1]) - dayOf(p.truth.dates[0]);
        days.set("price", length - 1, price.values[0] + length);
        yield p.gives({ controls: [{ values: price.values.with(0, price.values[0] + 1) }] }, note);
        days.fill("price", (row) => Number(row < 2));
        yield p
          .with({ sum: ["price"] })
          .gives({ controls: [{ values: price.values.map((_, t) => (t ? 0 : 2)) }] }, note);
        yield p.refused([days.set("price", 3, ""), /empty/, ...NARROW]);
        days.keep((row) => row !== 3);
        yield p.refused([addDays(p.truth.dates[0], 3), "`dateMarks: end`", ...NARROW]);
      }
    },
    *"a KPI once a week in a daily file"(dice) {
      for (const day of [0, 6]) {
        const p = new Project(dice, { cadence: "weekly", periods: 14 });
        byDay(p.data, dice, "weekly", ["sales", "price"]).fill("sales", (row, old) =>
          row % 7 === day ? old : "",
        );
        const note = [/combined/, weekdayOf(p.truth.dates[0])];
        yield p.reads(note);
        p.data.set("sales", 7 * 5 + day, "");
        yield p.refused([p.data.at("sales", 7 * 5), /empty/, ...NARROW]);
      }
    },
    *"other periods"(dice) {
      for (const [cadence, other] of [
        ["weekly", "monthly"],
        ["daily", "weekly"],
        ["monthly", "weekly"],
      ] as const) {
        const p = new Project(dice, { cadence, geos: [] });
        p.split("media.csv", MEDIA_COLUMNS).fill("date", (t) => periodStart(p.truth.dates[0], other, t));
        const remedy = cadence === "daily" ? /it daily/ : `${cadence} or daily`;
        yield p.refused(["media.csv", `are ${other}`, `are ${cadence}`, remedy]);
      }
    },
    *"weeks that start on another day"(dice) {
      const p = new Project(dice, WEEKLY);
      const [first] = p.truth.dates;
      p.split("media.csv", MEDIA_COLUMNS).fill("date", (_, old) => addDays(old, 6));
      const eve = addDays(first, -1);
      yield p.refused([
        "media.csv",
        `${weekdayOf(eve)} ${eve}`,
        `${weekdayOf(first)} ${first}`,
        "`dateMarks: end`",
      ]);
      yield p.with({ data: ["data.csv", { file: "media.csv", dateMarks: "end" }] }).reads();
    },
    *"scattered invoices"(dice) {
      for (const cadence of ["weekly", "monthly"] as const) {
        const p = new Project(dice, { cadence, geos: [] }).with({ emptySpend: "zero" });
        const media = p.split("bills.csv", MEDIA_COLUMNS);
        const start = (t: number) => periodStart(p.truth.dates[0], cadence, t);
        for (const periods of [[4], [2, 5], [1, 4, 9, 17]]) {
          const spend = times(p.periods, (t) => (periods.includes(t) ? 10 + t : 0));
          const bill = (date: (t: number, i: number) => string) => {
            media.rows = periods.map((t, i) => [date(t, i), ...times(4, () => String(10 + t))]);
          };
          bill(start);
          yield p.gives({ channels: [{ spend }, {}] });
          if (cadence === "monthly") {
            bill((t) => addDays(start(t + 1), -1));
            yield p.gives({ channels: [{ spend }, {}] });
          }
          if (periods.length === 1) continue;
          bill((t, i) => addDays(start(t), 2 * i));
          yield p.gives({ channels: [{ spend }, {}] }, ["bills.csv", /days are combined/]);
        }
      }
    },
    *"controls for every region"(dice) {
      const p = new Project(dice, REGIONAL);
      const prices = p
        .split("prices.csv", ["price"])
        .keep((row) => row < p.periods)
        .drop("region");
      const values = [...prices.numbers("price"), ...prices.numbers("price")];
      yield p.gives({ controls: [{ values }] });
      const lacks = ["prices.csv", quoted("region"), "`geo`"];
      prices.fill("heads", () => 5);
      yield p.with({ population: "heads" }).refused(lacks);
      yield p
        .with({ population: undefined, data: ["data.csv", { file: "prices.csv", geo: "region" }] })
        .refused(lacks);
    },
    *"a list of events"(dice) {
      const p = new Project(dice, { cadence: "weekly" }).with({ controls: ["event"] });
      const [a, b] = [dice.int(1, 8), dice.int(10, 18)];
      const day = (t: number, days: number) => addDays(p.truth.dates[t], days);
      const rows = [
        [day(a, 1), "Sale"],
        [day(a, 4), "sale"],
        [day(a, 6), ""],
        [day(b, 2), "Strike"],
      ];
      p.join(new Page("events.csv", [["date", "event"], ...rows]));
      const on = (t: number) => p.truth.kpi.map((_, row) => Number(row % p.periods === t));
      const controls = [
        { name: "event=sale", values: on(a) },
        { name: "event=strike", values: on(b) },
      ];
      yield p.gives({ controls }, [/combined/]);
      p.pages[1].keep((row) => row !== 2);
      yield p.gives({ controls }, [/combined/]);
    },
  },
);

export const textLevels = stories(
  {
    id: "dataset.text-baselines",
    claim:
      "A text control's baseline is its empty or negative value, or else its commonest. A column of numbers with a few words is a mistake, and no category.",
    operations: [READ],
  },
  {
    *baseline(dice) {
      for (const baseline of ["", "-", "NA", "FALSE", "no", "0", "usual"]) {
        const p = new Project(dice).with({ controls: ["kind"] });
        const level = (row: number) => (row % 5 === 0 ? "zeta" : row % 5 === 1 ? "alpha" : baseline);
        // Only the commonest needs to be common.
        const kind = (row: number) => (baseline === "usual" || row < 5 ? level(row) : level(row % 2));
        p.data.fill("kind", (row) => (row === 0 ? "ZETA" : kind(row)));
        const indicator = (own: string) => p.truth.kpi.map((_, row) => Number(kind(row) === own));
        yield p.gives({
          controls: ["alpha", "zeta"].map((own) => ({ name: `kind=${own}`, values: indicator(own) })),
        });
      }
    },
    *"numbers as categories"(dice) {
      const p = new Project(dice).with({ controls: ["price", "tier"], textControls: ["tier"] });
      p.data.fill("tier", (row) => (row % 4 === 0 ? 7 : 3));
      const values = p.truth.kpi.map((_, row) => Number(row % 4 === 0));
      yield p.gives({ controls: [...p.truth.controls, { name: "tier=7", values }] });
    },
    *"one level"(dice) {
      for (const [text, name] of [
        ["open", "kind=open"],
        ["", "kind=none"],
      ]) {
        const p = new Project(dice, { ...WEEKLY, periods: 80 }).with({ textControls: ["kind"] });
        p.data.fill("kind", () => text);
        yield p.gives({
          controls: p.truth.controls,
          findings: [{ kind: "constant-control", names: [name] }],
        });
      }
    },
    *"as many words as numbers"(dice) {
      for (const word of ["high", "#DIV/0!"]) {
        const p = new Project(dice, { ...NATIONAL, periods: 20 });
        const count = word === "high" ? 10 : 20;
        const places = times(count, (row) => p.data.set("price", row, word));
        yield p.refused(...places.slice(0, 5).map((place) => [place, /not a number/]));
      }
      const p = new Project(dice, { ...NATIONAL, periods: 21 });
      p.data.fill("price", (row) => (row < 10 ? 1 : "high"));
      yield p.gives({ controls: [{ name: "price=1" }] });
      p.data.fill("price", (row) => (row < 2 ? row : dice.pick(["", "NA"])));
      yield p.refused(...times(5, (i) => [p.data.at("price", 2 + i), /empty/, ...NARROW]));
    },
  },
);
