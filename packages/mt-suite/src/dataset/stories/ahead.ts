import { identical } from "@mmm/metamorphic";
import { addDays, periodStart } from "../../calendar.ts";
import { longProject } from "./labels.ts";
import { quoted, type Says } from "./messages.ts";
import { NATIONAL, Page, Project, REGIONAL, WEEKLY } from "./project.ts";
import { answers, gives, refuses, stories, times } from "./story.ts";

const FUTURE = "dataset.future";
export const PERIODS = "dataset.periods";
const PAST = 16;

/** A project's first periods are its data, and the rest its future. */
function cutAt(p: Project, past = PAST) {
  const isPast = (row: number) => row % p.periods < past;
  const next = p.data
    .copy("next.csv")
    .drop("sales")
    .keep((row) => !isPast(row));
  p.data.keep(isPast);
  const { dates, channels, controls } = p.within(past, p.periods);
  const input = (pages: readonly Page[]) => ({ ...p.input, future: pages.map(({ file }) => file) });
  const pages = [next];
  return {
    p,
    next,
    pages,
    truth: { dates, channels, controls },
    gives: (expected: object, ...notes: Says[]) => gives(FUTURE, input(pages), expected, ...notes),
    refused: (...problems: Says[]) => refuses(FUTURE, input(pages), ...problems),
  };
}

/** Where a remedy names a setting, the user is told that the config is no longer theirs to change. */
const FITTED: Says = [/mend the file/];
const ONLY_RADIO = (truth: { channels: readonly object[] }) => [
  { name: "tv", spend: undefined, exposure: undefined },
  truth.channels[1],
];

export const futureRows = stories(
  {
    id: "dataset.future-rows",
    claim:
      "Rows cut from the end of the data read as its future, with whichever columns they keep. Gaps, misspelt columns and money for an unknown channel are refused.",
    operations: [FUTURE],
  },
  {
    *whole(dice) {
      const p = new Project(dice).with({
        kpiValue: "worth",
        population: "heads",
        organic: { mail: { exposure: "mails" } },
      });
      for (const column of ["worth", "heads", "mails"]) p.data.fill(column, () => dice.int(1, 99));
      const f = cutAt(p);
      const [kpiValue, population, exposure] = ["worth", "heads", "mails"].map((name) =>
        f.next.numbers(name),
      );
      const expected = { ...f.truth, kpiValue, population, organic: [{ name: "mail", exposure }] };
      f.next.rows.reverse();
      yield f.gives(expected);
      f.pages.push(
        f.next.copy("more.csv").drop("tv", "tv impressions", "radio", "radio impressions", "worth", "heads"),
      );
      f.next.drop("price", "mails");
      f.next.rows.push(["Source: our plan"]);
      yield f.gives(expected, ["next.csv", /left out/]);
      f.pages[1].keep((row) => row > 0);
      yield f.refused(["more.csv", f.truth.dates[f.truth.dates.length - 1], /missing/]);
      f.pages.pop();
      f.next.rows.pop();
      f.next.drop("tv", "tv impressions", "worth", "heads").rows.reverse();
      yield f.gives({
        channels: ONLY_RADIO(f.truth),
        controls: [],
        organic: [],
        kpiValue: undefined,
        population: undefined,
      });
    },
    *"other columns"(dice) {
      const f = cutAt(new Project(dice));
      const unused = ["notes", "total spend", "google trends", "tv weather", "video"];
      for (const name of [...unused, "sales"]) f.next.fill(name, () => (name === "video" ? "soon" : 5));
      yield f.gives(f.truth, ["next.csv", ...unused.map(quoted)]);
      f.next
        .drop("sales", ...unused)
        .fill("salez", () => 1)
        .fill("prices", () => 1);
      yield f.gives(f.truth, [quoted("salez"), quoted("prices")]);
      f.next
        .drop("price")
        .fill("print_spend", () => 5)
        .fill("cinema", () => 5);
      const unknown = (name: string) => [
        f.next.at(name),
        /looks like/,
        `${quoted("tv")} and ${quoted("radio")}`,
      ];
      yield f.refused([f.next.at("prices"), quoted("price")], unknown("print_spend"), unknown("cinema"));
    },
    *dates(dice) {
      for (const cadence of ["daily", "weekly", "monthly"] as const) {
        const f = cutAt(new Project(dice, { cadence, geos: [], periods: PAST + 5 }));
        const date = (t: number) => periodStart(f.p.truth.dates[0], cadence, t);
        const from = (first: number) => f.next.fill("date", (t) => date(first + t));
        const place = f.next.at("date");
        from(PAST - 2);
        yield f.gives({ dates: times(5, (t) => date(PAST - 2 + t)) });
        from(-4);
        yield f.gives({ dates: [date(0)] }, [/4 rows outside/]);
        from(-5);
        yield f.refused([place, /before/, date(0), date(PAST)]);
        from(PAST + 1);
        yield f.refused([place, date(PAST + 1), date(PAST - 1), `from ${date(PAST)}`]);
        const year = { daily: 364, weekly: 52, monthly: 12 }[cadence];
        from(PAST).set("date", 4, date(PAST + 5 * year + 2));
        yield f.refused([place, date(PAST + 5 * year + 2), /5 years/]);
        f.next.set("date", 4, date(PAST + 5 * year - 3));
        yield f.refused([place, date(PAST + 4), /missing/]);
        from(PAST).rows.push(f.next.rows[1]);
        yield f.refused([f.next.at("date", 5), /repeated/]);
        f.next.keep((row) => row !== 3 && row < 5);
        yield f.refused([place, date(PAST + 3), /missing/]);
        yield f.refused([f.next.set("date", 1, "soon")]);
        f.next.rename("date", "when");
        yield f.refused(["next.csv", quoted("date"), "`date`"]);
        f.next.keep(() => false);
        yield f.refused(["next.csv", /no rows/]);
      }
    },
    *"dates that read both ways"(dice) {
      for (const count of [1, 3]) {
        for (const form of ["$3/$2/$1", "$2/$3/$1"]) {
          const p = new Project(dice, { cadence: "monthly", geos: [], periods: PAST + count });
          const f = cutAt(p);
          const date = (t: number) => periodStart("2023-01-01", "monthly", t);
          p.data.fill("date", date);
          f.next.fill("date", (t) => date(PAST + t).replace(/(\d+)-(\d+)-(\d+)/, form));
          yield f.gives({ dates: times(count, (t) => date(PAST + t)) });
        }
      }
    },
    *"read as the data was"(dice) {
      const p = new Project(dice, { cadence: "weekly", geos: ["North", "South", "Test"] });
      const f = cutAt(p.with({ excludeGeos: ["Test"], missingRows: "zero", sum: ["sales"] }));
      for (const page of [p.data, f.next])
        page.fill("date", (_, old) => addDays(old, 6)).rename("date", "day");
      p.with({ data: [{ file: "data.csv", date: "day", dateMarks: "end" }] });
      const count = 2 * f.truth.dates.length;
      yield f.gives({
        dates: f.truth.dates,
        controls: [{ values: f.truth.controls[0].values.slice(0, count) }],
      });
      yield f.refused([f.next.set("tv", 1, ""), /empty/, "`emptySpend: zero`"], FITTED);
      const named = cutAt(new Project(dice, WEEKLY).with({ date: "week ending" }));
      for (const page of [named.p.data, named.next])
        page.fill("date", (_, old) => addDays(old, 6)).rename("date", "week ending");
      yield named.gives(named.truth, ["next.csv", "`dateMarks`", "`end`", "`start`"]);
    },
    *"a row per channel"(dice) {
      const f = cutAt(longProject(dice, NATIONAL));
      const count = f.truth.dates.length;
      yield f.gives(f.truth);
      f.next.fill("platform", (row, old) => (row < count ? "Total" : old));
      yield f.gives({ channels: ONLY_RADIO(f.truth) }, [quoted("Total")]);
      f.next.fill("platform", (row, old) => (row < count ? "print" : old));
      yield f.refused(["next.csv", quoted("print"), /label/, quoted("tv")]);
    },
    *"text controls"(dice) {
      const p = new Project(dice, NATIONAL).with({
        controls: ["flat", "event"],
        textControls: ["tier"],
        seasonality: 0,
      });
      p.data
        .fill("event", (row) => ["", "fair", "sale"][row % 3])
        .fill("flat", (row) => (row < PAST ? 1 : row))
        .fill("tier", (row) => 1 + Number(row % 4 === 1));
      const f = cutAt(p);
      f.next.fill("event", (row) => ["", "Sale", "strike"][row] ?? "");
      const on = (test: (t: number) => boolean) => f.truth.dates.map((_, t) => Number(test(t)));
      const controls = [
        { name: "event=fair", values: on(() => false) },
        { name: "event=sale", values: on((t) => t === 1) },
        { name: "tier=2", values: on((t) => t % 4 === 1) },
      ];
      const tier = [f.next.at("tier"), quoted("2"), quoted("1")];
      yield f.gives(
        { controls },
        [f.next.at("event"), `${quoted("fair")} and ${quoted("sale")}`, `with ${quoted("strike")} `],
        tier,
        [quoted("price")],
      );
      f.next.drop("event", "price");
      f.pages.push(
        new Page("events.csv", [
          ["date", "event"],
          [f.truth.dates[1], "sale"],
        ]),
      );
      yield answers(
        FUTURE,
        { ...p.input, future: f.pages.map(({ file }) => file) },
        (read: { controls: unknown }) => identical(read.controls, controls),
      );
    },
    *"national media and reach"(dice) {
      const p = new Project(dice, { ...REGIONAL, channels: ["tv"] }).with({ population: "heads" });
      p.data.fill("heads", (row) => (row < p.periods === row % p.periods >= PAST - 1 ? 1e6 : 3e6));
      p.data.fill("tv", (row) => p.data.get("tv", row % p.periods));
      p.channels.tv = { spend: "tv" };
      const f = cutAt(p);
      p.split("buys.csv", ["tv"])
        .drop("region")
        .keep((row) => row < PAST);
      const spend = f.next
        .drop("tv impressions", "heads")
        .numbers("tv")
        .map((money, row, all) => money * (row < all.length / 2 ? 0.25 : 0.75));
      yield f.gives({ channels: [{ spend }] });
      for (const other of ["frequency", "exposure"]) {
        const reached = new Project(dice, { ...NATIONAL, channels: ["tv"] });
        reached.data
          .fill("people", () => 100)
          .fill("second", (row) => (other === "frequency" ? 2 + (row % 2) : 200 + 100 * (row % 2)))
          .drop("tv impressions");
        reached.channels.tv = { spend: "tv", reach: "people", [other]: "second" };
        const g = cutAt(reached);
        const frequency = g.truth.dates.map((_, t) => 2 + (t % 2));
        yield g.gives({ channels: [{ frequency, exposure: frequency.map((often) => 100 * often) }] });
        g.pages[0] = g.next.copy("next.csv").drop("second");
        yield g.refused([g.next.at("people"), `needs ${quoted("second")}`]);
        g.pages[0] = g.next.drop("people");
        yield other === "frequency"
          ? g.refused([g.next.at("second"), quoted("people")])
          : g.gives({ channels: [{ frequency: undefined }] });
      }
    },
  },
);
