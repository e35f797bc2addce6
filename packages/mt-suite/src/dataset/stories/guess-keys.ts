import { addDays } from "../../calendar.ts";
import { isoWeek } from "../spellings.ts";
import { GUESS, GUESSING, guesses, sheetOf, TV, WEEKS, withAmounts } from "./guesses.ts";
import type { Page } from "./project.ts";
import { type Dice, refuses, stories } from "./story.ts";

const serial = (date: string) => (Date.parse(date) - Date.parse("1899-12-30")) / 86_400_000;

/** A row for each week and label, with the sales repeated on each of a week's rows. */
function long(dice: Dice, labels: Readonly<Record<string, readonly string[]>>): Page {
  const page = sheetOf(dice, labels).rename("tv_spend", "cost");
  return page.fill("sales", (row) => page.get("sales", row % WEEKS));
}

const COST = { spend: "cost" };
const BY_PLATFORM = { channelColumn: "platform", channels: { radio: COST, tv: COST } };
const PLATFORMS = { platform: ["tv", "radio"] };

export const guessedKeys = stories(
  {
    id: "dataset.guessed-keys",
    claim:
      "The date, the region and the channel are the columns that tell the rows apart. In a file with a row per channel, totals are no channel and campaigns are added up.",
    operations: GUESSING,
  },
  {
    *dates(dice) {
      const other = /another column of dates/;
      const shifted = (page: Page, name: string, days: number) =>
        page.fill(name, (row) => addDays(page.get("date", row), days));
      const page = sheetOf(dice);
      page.fill("month", (row) => page.get("date", row).slice(0, 7));
      shifted(shifted(shifted(page, "week ending", 6), "start", 0), "week", 0).drop("date");
      yield guesses(page, {
        config: { date: "week" },
        unsure: ["week"],
        unused: { month: other, "week ending": other, start: other },
      });
      yield guesses(page.drop("week"), {
        config: { date: "start" },
        unsure: ["start"],
        unused: { month: other, "week ending": other },
      });
      yield guesses(page.drop("start", "month"), {
        config: { date: "week ending", dateMarks: "end" },
        unsure: ["end"],
      });
      const numbered = sheetOf(dice).fill("tv_spend", () => dice.int(20_000, 80_000));
      yield guesses(
        numbered.fill("date", (_, old) => serial(old)),
        {},
      );
      yield guesses(numbered.rename("date", "x"), { config: { date: "x" } });
      numbered.keep((row) => row % 9 !== 4);
      yield refuses(GUESS, numbered.file, [/dates/]);
      yield guesses(numbered.rename("x", "date"), { isFaulty: true });
      const both = sheetOf(dice);
      both.fill("day", (row) => serial(both.get("date", row))).fill("x", (row) => 30_000 + 7 * row);
      yield guesses(both, { config: { controls: ["x"] }, unsure: ["date", "x"], unused: { day: other } });
      const total = sheetOf(dice);
      total.rows.push([
        "Acme",
        ...["sales", "tv_spend"].map((name) => String(total.numbers(name).reduce((a, b) => a + b))),
      ]);
      yield guesses(
        total.fill("flat", (row) => (row < WEEKS ? 1 : "")),
        { unused: { flat: /constant/ } },
      );
    },
    *"dates over several columns"(dice) {
      for (const week of ["week", "ISO Week", "isoweek", "weeknum", "fiscal_wk_no"]) {
        const page = sheetOf(dice)
          .fill("month", () => dice.int(1, 12))
          .fill("midweek", () => dice.int(1, 5))
          .fill("weekly", () => dice.int(1, 5));
        page
          .fill(week, (row) => Number(isoWeek(page.get("date", row)).slice(6)))
          .fill("year", (row) => isoWeek(page.get("date", row)).slice(0, 4));
        const controls = ["midweek", "weekly"];
        yield guesses(page.drop("date"), {
          config: { date: week, controls },
          unsure: controls,
          unused: { month: /date/ },
        });
      }
      const page = sheetOf(dice)
        .fill("holiday", () => dice.int(0, 1))
        .fill("daylight", () => dice.int(8, 16));
      for (const [i, name] of ["year", "month", "day"].entries())
        page.fill(name, (row) => Number(page.get("date", row).split("-")[i]));
      const controls = ["holiday", "daylight"];
      yield guesses(page.drop("date"), { config: { date: "day", controls }, unsure: controls });
      yield refuses(GUESS, page.drop("year").file, [/dates/]);
    },
    *"retail periods as serials"(dice) {
      const page = sheetOf(dice);
      const first = serial(page.get("date", 0));
      page.fill("date", (t) => first + 28 * t + 7 * Math.floor(t / 3) + 7 * Number(t > 11));
      yield guesses(page.rename("date", "x"), { config: { date: "x" } });
      yield refuses(GUESS, page.keep((t) => t !== 5 && t !== 17).file, [/dates/]);
    },
    *regions(dice) {
      for (const [geo, names, isSure] of [
        ["Region", ["North", "South"], true],
        ["dma id", ["501", "502"], true],
        ["branch", ["North", "South"], false],
      ] as const) {
        const page = sheetOf(dice, { [geo]: names });
        page
          .fill("people", (row) => (row < WEEKS ? 100 : 300))
          .fill("households reach", () => dice.int(1, 99));
        const reordered = page
          .fill("state aid", (row) => (row < WEEKS ? 5 : 8))
          .fill("country", () => "UK")
          .fill("city event", (row) => (row === 3 ? "fair" : "none of note"))
          .fill("zone note", (row) => `n${row}x`);
        reordered.header.reverse();
        for (const row of reordered.rows) row.reverse();
        yield guesses(reordered, {
          config: { geo, population: "people", controls: ["state aid"] },
          unsure: ["state aid", ...(isSure ? [] : [geo])],
          unused: {
            "households reach": /exposure/,
            country: /constant/,
            "city event": /text/,
            "zone note": /text/,
          },
        });
      }
      const national = withAmounts(sheetOf(dice), dice, "population", "people cost").fill("region", (row) =>
        row % 2 ? "a" : "b",
      );
      yield guesses(national, {
        config: { channels: { ...TV, people: { spend: "people cost" } } },
        unused: { population: /national/, region: /text/ },
      });
      const totalled = withAmounts(sheetOf(dice, { branch: ["a", "b"] }), dice, "total cost");
      yield guesses(totalled, {
        config: { geo: "branch" },
        unsure: ["branch"],
        unused: { "total cost": /total/ },
      });
    },
    *"a row per channel"(dice) {
      yield guesses(long(dice, PLATFORMS), { config: BY_PLATFORM });
      for (const spend of ["cost", "total cost"]) {
        const config = { channelColumn: "what", channels: { radio: { spend }, tv: { spend } } };
        yield guesses(long(dice, { what: PLATFORMS.platform }).rename("cost", spend), {
          config,
          unsure: ["what"],
        });
      }
      yield guesses(long(dice, { ...PLATFORMS, region: ["North", "South"] }), {
        config: { ...BY_PLATFORM, geo: "region" },
      });
      const page = long(dice, PLATFORMS);
      page
        .fill("platform", (row, old) => (row === 5 ? "TV" : old))
        .fill("clicks", (row) => (row < WEEKS && row > 0 ? dice.int(1, 99) : 0));
      page
        .fill("price", (row) => (row < WEEKS ? dice.int(1, 99) : ""))
        .fill("quality", () => dice.int(1, 99));
      const channels = { radio: COST, tv: { ...COST, exposure: "clicks" } };
      yield guesses(page, {
        config: { ...BY_PLATFORM, channels, controls: ["price"] },
        unsure: ["price"],
        unused: { quality: /by channel/ },
      });
      yield guesses(withAmounts(long(dice, PLATFORMS), dice, "budget"), {
        config: BY_PLATFORM,
        doubts: ["tv", "radio"],
        unused: { budget: /second/ },
      });
      yield guesses(withAmounts(long(dice, PLATFORMS), dice, "sales"), {
        config: { ...BY_PLATFORM, sum: ["sales"] },
        doubts: ["sales"],
      });
      yield refuses(GUESS, long(dice, PLATFORMS).rename("cost", "x").file, [
        "data.csv",
        /row for each channel/,
      ]);
    },
    *"reach by channel"(dice) {
      const page = withAmounts(long(dice, PLATFORMS), dice, "impressions");
      page
        .fill("reach", (row) => (row < WEEKS ? dice.int(100, 900) : 0))
        .fill("frequency", (row) => (row < WEEKS ? dice.int(2, 9) : 0));
      const channels = {
        radio: { ...COST, exposure: "impressions" },
        tv: { ...COST, reach: "reach", frequency: "frequency" },
      };
      yield guesses(page, { config: { ...BY_PLATFORM, channels } });
    },
    *"labels that are no channel"(dice) {
      const page = long(dice, {
        platform: [
          "tv",
          "radio",
          "Acme",
          "All channels",
          "overall",
          "Subtotal",
          "print",
          "mall",
          "all radio",
        ],
      });
      const cost = page.numbers("cost");
      const label = (row: number) => page.get("platform", row);
      const others = (t: number) =>
        [0, 1, 3, 4, 5, 7, 8].reduce((total, c) => total + cost[c * WEEKS + t], 0);
      page.fill("cost", (row, old) =>
        label(row) === "print" ? 0 : label(row) === "Acme" ? others(row % WEEKS) : old,
      );
      const channels = { "all radio": COST, mall: COST, ...BY_PLATFORM.channels };
      const unused = {
        Acme: /total/,
        "All channels": /total/,
        overall: /total/,
        Subtotal: /total/,
        print: /no spend/,
      };
      yield guesses(page, { config: { ...BY_PLATFORM, channels }, unused });
      const fixed = long(dice, { platform: ["tv", "radio", "web"] });
      const base = fixed.numbers("cost");
      fixed.fill("cost", (row) => base[row % WEEKS] * [2, 3, 5][Math.floor(row / WEEKS)]);
      yield guesses(fixed, {
        config: { ...BY_PLATFORM, channels: { ...BY_PLATFORM.channels, web: COST } },
        unsure: ["web"],
      });
    },
    *campaigns(dice) {
      const page = withAmounts(long(dice, { ...PLATFORMS, campaign: ["a", "b"] }), dice, "clicks");
      const own = { ...COST, exposure: "clicks" };
      const config = { ...BY_PLATFORM, channels: { radio: own, tv: own } };
      yield guesses(page, {
        config: { ...config, sum: ["cost", "clicks"] },
        unsure: ["cost", "clicks"],
        unused: { campaign: /text/ },
      });
      yield guesses(page.drop("campaign"), { config, isFaulty: true });
    },
  },
);
