import { sum } from "../../arithmetic.ts";
import { READ } from "../sheets.ts";
import { quoted } from "./messages.ts";
import { NATIONAL, Project, REGIONAL, WEEKLY } from "./project.ts";
import { type Dice, stories, times } from "./story.ts";

const KEEP = "`totals: keep`";

/** The labels, and then the sums of the other columns over some rows. */
const summary = (labels: readonly string[], rows: readonly string[][], factor = 1) =>
  rows[0].map((_, i) => labels[i] ?? String(factor * sum(rows.map((row) => Number(row[i])))));

/** Adds a region whose numbers are those of others, added up and then changed. */
function addRegion(
  p: Project,
  name: string,
  parts: readonly string[],
  change = (value: number, _t: number) => value,
) {
  const rows = p.truth.dates.map((date, t) =>
    summary(
      [date, name],
      p.data.rows.filter((row) => row[0] === date && parts.includes(row[1])),
    ).map((cell, i) => (i === 2 ? String(change(Number(cell), t)) : cell)),
  );
  p.data.rows.push(...rows);
}

/** A file of one channel's campaigns, with the amounts of each by period. */
function campaigns(dice: Dice, amounts: (spend: number, t: number) => Record<string, number | undefined>) {
  const p = new Project(dice, { ...NATIONAL, periods: 20, channels: ["tv"] }).with({ sum: ["tv"] });
  p.channels.tv = { spend: "tv" };
  const spend = p.truth.channels[0].spend.map((money) => 400 * money);
  const ads = p.split("ads.csv", ["tv"]);
  ads.header.push("campaign");
  ads.rows = spend.flatMap((money, t) =>
    Object.entries(amounts(money, t)).flatMap(([name, amount]) =>
      amount === undefined ? [] : [[p.truth.dates[t], String(amount), name]],
    ),
  );
  const counted = (factor: number) => ({ channels: [{ spend: spend.map((money) => factor * money) }] });
  return { p, ads, counted, place: ads.at("campaign") };
}

export const totals = stories(
  {
    id: "dataset.totals",
    claim:
      "A row, a region or a campaign that adds up others is left out with a note, by its numbers or its name. One that does not add up is never dropped.",
    operations: [READ],
  },
  {
    *"rows with no date"(dice) {
      const p = new Project(dice, REGIONAL);
      const body = p.data.rows;
      const [north, south] = [body.slice(0, p.periods), body.slice(p.periods)];
      const [half, rest] = [north.slice(0, 9), north.slice(9)];
      const mixed = north.flatMap((row, t) => [row, south[t]]);
      const of = (rows: string[][], date = "", region = "") => summary([date, region], rows);
      for (const [rows, left] of [
        [[...half, of(body, "Acme"), ...rest, ...south], "row 11:"],
        [[of(north, "", "North"), of(south, "", "South"), ...mixed], "rows 2 and 3:"],
        [[...half, of(half, "Q1"), ...rest, of(rest, "Q2"), ...south], `rows 11 and ${p.periods + 3}:`],
        [
          [...south, of(half, "Q1"), ...half, of(rest, "Q2"), ...rest],
          `rows ${p.periods + 2} and ${p.periods + 12}:`,
        ],
        [[...body, summary(["All weeks", "North"], half, 3)], `row ${body.length + 2}:`],
        [[...body, summary(["NA", "Total US"], half, 3)], `row ${body.length + 2}:`],
      ] as const) {
        p.data.rows = [...rows];
        yield p.reads([`data.csv, ${left}`, /total/]);
      }
      p.data.rows = [...body, summary(["Acme", "North"], body, 1.02)];
      yield p.refused([p.data.at("date", body.length), /not a date/]);
      p.data.rows = [...body, summary(["soon", "Total US"], body, 1.02)];
      yield p.with({ excludeGeos: ["Total US"] }).refused([p.data.at("date", body.length), /not a date/]);
    },
    *"sums beside averages"(dice) {
      const p = new Project(dice, NATIONAL);
      const body = p.data.rows;
      const row = (sums: number) => summary([""], body).map((cell, i) => (i <= sums ? cell : "3"));
      p.data.rows = [...body, row(2)];
      yield p.reads([/total/]);
      p.data.rows = [...body, row(1)];
      yield p.refused([p.data.at("date", body.length), /empty/]);
      p.data.rows = [...body, row(1).map((cell, i) => (i > 2 ? "" : cell))];
      yield p.reads([/total/]);
      // A copy of the row above is the sum of no block.
      p.data.rows = [body[0], body[0].with(0, ""), ...body.slice(1)];
      yield p.refused([p.data.at("date", 1), /empty/]);
    },
    *"a dated row at either end"(dice) {
      const p = new Project(dice, { ...WEEKLY, periods: 40 });
      const body = p.data.rows;
      const total = (date: string, factor = 1) => summary([date], body, factor);
      p.data.rows = [total(body[0][0]), ...body];
      yield p.reads(["data.csv, row 2:", /total/]);
      p.data.rows = [...body, total(body[39][0])];
      yield p.reads(["data.csv, row 42:", /total/]);
      p.data.rows = [...body.slice(0, 39), total(body[39][0], 2)];
      yield p.gives({ dates: p.truth.dates });
    },
    *regions(dice) {
      const geos = ["A", "B", "C", "D"];
      const project = () => new Project(dice, { geos, periods: 20, channels: ["tv"] });
      const place = 'data.csv, column "region"';
      const p = project();
      addRegion(p, "Zone", ["A", "C"], Math.round);
      yield p.reads([place, quoted("Zone"), KEEP]);
      addRegion(p, "Land", geos, (value, t) => (t < 2 ? value + 5000 : value));
      yield p.reads([place, `${quoted("Land")} and ${quoted("Zone")}`, KEEP]);
      yield p.with({ totals: "keep" }).gives({ geos: [...geos, "Land", "Zone"] });
      yield p.with({ totals: "drop", excludeGeos: [...geos, "Zone"] }).gives({ geos: ["Land"] }, [KEEP]);
      for (const change of [
        (value: number, t: number) => (t < 3 ? value + 5000 : value),
        (value: number) => 1.001 * value,
      ]) {
        const near = project();
        addRegion(near, "Land", geos, change);
        yield near.gives({ geos: [...geos, "Land"] });
      }
    },
    *"regions by name"(dice) {
      const project = (name: string, factor: number, geos = ["A", "B"]) => {
        const p = new Project(dice, { geos, periods: 14, channels: ["tv"] });
        addRegion(p, name, geos, (value) => factor * value);
        return p;
      };
      yield project("Total US", 1.2).reads([quoted("Total US"), KEEP]);
      for (const name of [
        "Total US",
        "All",
        "(all)",
        "North Total",
        "Subtotal West",
        "East subtotal",
        "National",
      ])
        yield project(name, 0.9).gives({}, ["data.csv", quoted(name), "`excludeGeos`"]);
      for (const name of ["Allier", "Totalia", "Cornwall", "Teetotal", "Not total yet", "International"])
        yield project(name, 1.2).gives({});
      const one = project("Total", 1);
      one.data.keep((row) => one.data.get("region", row) !== "B");
      one.data.fill("sales", (row) => one.data.get("sales", row % 14));
      yield one.gives({ geos: ["A"] }, [quoted("Total"), KEEP]);
    },
    *"regions in fixed shares"(dice) {
      const p = new Project(dice, { geos: ["A", "B", "C"], channels: ["tv"] });
      p.data.fill("sales", (row) => p.truth.kpi[row % p.periods] * [2, 3, 5][Math.floor(row / p.periods)]);
      yield p.gives({ geos: p.truth.geos }, [quoted("C"), "`excludeGeos`"]);
    },
    *"small counts"(dice) {
      const p = new Project(dice, { geos: ["A", "B"], channels: ["tv"] });
      p.data.fill("sales", () => dice.int(5, 20));
      addRegion(p, "C", ["A", "B"], (value) => value + 1);
      yield p.gives({ geos: ["A", "B", "C"] });
      const rounded = new Project(dice, { geos: ["A", "B"], channels: ["tv"] });
      rounded.data.fill("sales", () => dice.int(200, 900));
      addRegion(rounded, "C", ["A", "B"], (value) => value + 1);
      yield rounded.gives({ geos: ["A", "B"] }, [quoted("C"), KEEP]);
    },
    *campaigns(dice) {
      const parts = (spend: number) => {
        const brand = dice.int(10_000, 30_000);
        return { brand, generic: spend - brand };
      };
      const summed = campaigns(dice, (spend) => ({ ...parts(spend), Acme: spend }));
      yield summed.p.gives(summed.counted(1), [summed.place, quoted("Acme"), KEEP]);
      yield summed.p.with({ totals: "keep" }).gives(summed.counted(2));
      const blank = campaigns(dice, (spend) => ({ a: spend, Average: 2 * spend, "Total: Search": 7 }));
      yield blank.p.gives(blank.counted(3), [quoted("Total: Search"), KEEP, { not: "Average" }]);
      const fixed = campaigns(dice, (spend) => ({ a: spend / 5, b: (3 * spend) / 10, c: spend / 2 }));
      yield fixed.p.gives(fixed.counted(1), [fixed.place, quoted("c"), /may be/]);
      const named = campaigns(dice, (spend) => ({
        "Total: Search": spend / 4,
        "Total: Video": (3 * spend) / 4,
      }));
      yield named.p.gives(named.counted(1));
      const alone = campaigns(dice, (spend, t) => ({
        ...(t % 5 > 0 && parts(spend)),
        "Total: Search": spend / 2,
        "Total: Account": spend,
        "Total: Video": spend / 4,
      }));
      yield alone.p.gives(alone.counted(1), [quoted("Total: Account"), quoted("Total: Video"), KEEP]);
    },
    *"campaigns with no names"(dice) {
      for (const extra of [0, 0.1]) {
        const { p, ads, counted } = campaigns(dice, (spend) => {
          const brand = dice.int(10_000, 30_000);
          return { brand, all: (1 + extra) * spend, generic: spend - brand };
        });
        for (const row of [ads.header, ...ads.rows]) row.pop();
        yield extra > 0
          ? p.gives(counted(2 + extra))
          : p.gives(counted(2), [ads.at("tv"), /row 3\b/, /may be a total/]);
      }
    },
    *"too few periods to tell"(dice) {
      for (const count of [5, 6]) {
        const own = campaigns(dice, (spend, t) => {
          const brand = (spend * (1 + t)) / 8;
          return t < count
            ? { brand, generic: spend - brand, Acme: spend }
            : { brand: 0, generic: 0, Acme: 0 };
        });
        const factor = count < 6 ? 2 : 1;
        const spend = times(20, (t) => (t < count ? own.counted(factor).channels[0].spend[t] : 0));
        yield own.p.gives({ channels: [{ spend }] }, [count < 6 ? /may be a total/ : KEEP]);
      }
    },
  },
);
