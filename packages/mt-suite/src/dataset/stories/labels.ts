import { addDays } from "../../calendar.ts";
import { keyNames, keysOf, READ } from "../sheets.ts";
import type { Recipe } from "../truth.ts";
import { quoted } from "./messages.ts";
import { NATIONAL, Page, Project } from "./project.ts";
import { type Dice, stories } from "./story.ts";

/** A project with a row for each date and channel, the channels one after the other. */
export function longProject(dice: Dice, shape: Partial<Recipe> = {}): Project {
  const p = new Project(dice, shape).with({ channelColumn: "platform" });
  const { kpi, channels, controls } = p.truth;
  const rows = channels.flatMap(({ name, spend, exposure }) =>
    kpi.map((sales, row) => [
      ...keysOf(p.truth, row),
      name,
      spend[row],
      exposure[row],
      sales,
      controls[0].values[row],
    ]),
  );
  const header = [...keyNames(p.truth), "platform", "cost", "views", "sales", "price"];
  Object.assign(p.data, new Page("data.csv", [header, ...rows]));
  for (const { name } of channels) p.channels[name] = { spend: "cost", exposure: "views" };
  return p;
}

export const channelRows = stories(
  {
    id: "dataset.channel-rows",
    claim:
      "With a row per channel, each label's rows count once. An unknown, empty or repeated label, and rows of one date that disagree, are named.",
    operations: [READ],
  },
  {
    *"other labels"(dice) {
      const p = longProject(dice);
      p.data.fill("platform", (row, old) => (old === "tv" ? old : row % 2 ? "Radio One" : "radio two"));
      p.channels.radio.match = ["radio_one", "Radio Two", "RADIO TWO"];
      yield p.reads();
      p.channels.radio.match = ["Radio One", "radio too"];
      yield p.refused(["data.csv", quoted("radio too"), quoted("radio two"), "`match`", quoted("radio")]);
      delete p.channels.radio;
      yield p.gives({ channels: [p.truth.channels[0]] }, [
        "data.csv",
        `${quoted("Radio One")} and ${quoted("radio two")}`,
      ]);
    },
    *"one label for two channels"(dice) {
      const p = longProject(dice);
      p.channels.radio.match = ["radio", "TV"];
      yield p.refused(
        [p.data.at("cost"), "`channels.tv.spend`", "`channels.radio.spend`"],
        [p.data.at("views"), "`channels.tv.exposure`", "`channels.radio.exposure`"],
      );
    },
    *"no label"(dice) {
      const p = longProject(dice);
      yield p.refused([p.data.set("platform", dice.int(2, 30), ""), /empty/]);
      p.data.rename("platform", "platforms");
      yield p.refused([quoted("platform"), "`channelColumn`", quoted("platforms")]);
    },
    *"a label in one file of two"(dice) {
      const p = longProject(dice);
      const sales = p.split("sales.csv", ["sales", "price"]).keep((row) => row < p.truth.kpi.length);
      yield p.reads();
      p.with({ data: ["data.csv", { file: sales.name, channelColumn: "platform" }] });
      yield p.refused(["sales.csv", quoted("platform"), "`channelColumn`"]);
    },
    *"a file for each channel"(dice) {
      const p = longProject(dice);
      const count = p.truth.kpi.length;
      p.join(
        p.data
          .copy("radio.csv")
          .drop("sales", "price")
          .keep((row) => row >= count),
      );
      p.data.keep((row) => row < count);
      yield p.reads();
    },
    *"absent rows"(dice) {
      const p = longProject(dice);
      const gone = [0, dice.int(2, 9), dice.int(10, 19)];
      p.data.keep((row) => !gone.includes(row));
      const channels = [
        { spend: p.truth.channels[0].spend.map((money, row) => (gone.includes(row) ? 0 : money)) },
        {},
      ];
      yield p.gives({ channels }, ["data.csv", quoted("tv"), "3 dates"]);
      yield p.with({ emptySpend: "zero" }).gives({ channels });
    },
    *"a repeated row"(dice) {
      const p = longProject(dice);
      const row = dice.int(0, 19);
      const copy = p.data.rows.push([...p.data.rows[row]]) - 1;
      p.channels.tv = { spend: "cost" };
      yield p.refused([p.data.at("date", copy), `row ${row + 2}`, quoted("tv"), quoted("cost"), "`sum`"]);
      const { spend } = p.truth.channels[0];
      const channels = [{ spend: spend.with(row, 2 * spend[row]) }, {}];
      yield p
        .with({ sum: ["cost"] })
        .gives({ channels }, ["data.csv", `row ${copy + 2}`, `row ${row + 2}`, "`sum`"]);
      p.data.fill("ad", (each) => Number(each === copy));
      yield p.with({ sum: undefined, data: [{ file: "data.csv", sum: ["cost"] }] }).gives({ channels });
    },
    *"campaigns of one channel"(dice) {
      const p = new Project(dice, { channels: ["tv"] }).with({ sum: ["tv"] });
      const copy = p.data.rows.push([...p.data.rows[3]]) - 1;
      p.data.set("tv", copy, 1);
      yield p.refused([p.data.at("date", copy), quoted("tv impressions"), "`sum`"]);
    },
    *"the KPI on one row of a date"(dice) {
      const p = longProject(dice);
      const count = p.truth.kpi.length;
      const row = dice.int(1, 19);
      const place = p.data.set("sales", count + row, 1);
      yield p.refused([place, `row ${row + 2}`, "`sum`"]);
      p.data.fill("sales", (each, old) => (each < count ? old : ""));
      yield p.reads();
      yield p.refused([p.data.set("sales", row, ""), /empty/, "`start`", "`end`"]);
      p.data.fill("sales", (each) => (each < count ? p.truth.kpi[each] - 5 : 5));
      yield p.with({ sum: ["sales"] }).reads();
      yield p.refused([p.data.set("sales", row, ""), /empty/, "`start`", "`end`"]);
    },
  },
);

const WEEKS = 30;

function withReach(dice: Dice, geos: readonly string[] = []) {
  const p = new Project(dice, { cadence: "weekly", periods: WEEKS, geos, channels: ["tv"] });
  p.data.fill("people", () => 8 * dice.int(100, 900)).fill("often", () => dice.int(5, 30) / 4);
  p.data.fill("tv impressions", (row) => p.data.numbers("people")[row] * p.data.numbers("often")[row]);
  p.channels.tv = { spend: "tv", reach: "people", frequency: "often" };
  const expected = {
    channels: [{ exposure: p.data.numbers("tv impressions"), frequency: p.data.numbers("often") }],
  };
  return { p, expected };
}

const PAIR = `data.csv, columns ${quoted("people")} and ${quoted("often")}`;

export const delivery = stories(
  {
    id: "dataset.reach-checks",
    claim:
      "Reach and frequency must come in pairs and be possible for people. What cannot be is refused, and what is only odd is named by its date.",
    operations: [READ],
  },
  {
    *"half of a pair"(dice) {
      const { p, expected } = withReach(dice);
      yield p.gives(expected);
      const row = dice.int(1, 20);
      const people = quoted(p.data.get("people", row));
      yield p.refused([p.data.set("often", row, ""), /empty/, quoted("people"), people]);
      yield p.refused([p.data.set("often", row, 0), quoted(0), people]);
      p.data.set("often", row, 2);
      p.data.set("people", row, 0);
      const { exposure, frequency } = expected.channels[0];
      yield p.gives({ channels: [{ exposure: exposure.with(row, 0), frequency: frequency.with(row, 0) }] });
      p.channels.tv = { spend: "tv", reach: "people", exposure: "tv impressions" };
      yield p.refused([p.data.at("people", row), quoted("tv impressions"), quoted(exposure[row])]);
      p.data.set("tv impressions", row, 0);
      yield p.refused([p.data.set("people", row, -4), /reach/, /negative/]);
    },
    *"in two files"(dice) {
      const { p } = withReach(dice);
      p.split("other.csv", ["often"]);
      yield p.refused([PAIR, "other.csv"]);
    },
    *"impossible frequencies"(dice) {
      const { p } = withReach(dice);
      for (const usual of [0.984375, 0.9921875, 200, 201]) {
        p.data.fill("often", (row) => (row % 3 ? usual : 4));
        const isPossible = usual > 0.99 && usual <= 200;
        yield isPossible ? p.gives({}) : p.refused([PAIR, quoted("tv"), usual.toPrecision(3)]);
      }
    },
    *"odd rows"(dice) {
      const { p } = withReach(dice, ["a", "b"]);
      const t = dice.int(1, 20);
      p.data.fill("heads", (row) => (row === WEEKS + t ? Number(p.data.get("people", row)) / 1.005 : 1e5));
      yield p.with({ population: "heads" }).gives({});
      p.data.set("heads", WEEKS + t, Number(p.data.get("people", WEEKS + t)) / 1.02);
      p.data.set("often", WEEKS + t + 1, 0.5);
      yield p.gives(
        {},
        [PAIR, p.truth.dates[t], quoted("tv"), /population/],
        [PAIR, p.truth.dates[t + 1], /under 1/],
      );
      p.data.set("heads", 0, 10);
      yield p.gives({}, [p.truth.dates[0], /population/], [/under 1/]);
    },
    *"several rows a period"(dice) {
      const { p, expected } = withReach(dice);
      p.data.rows.push([...p.data.rows[4]]);
      p.data.set("people", WEEKS, 0);
      p.data.set("tv", WEEKS, 1);
      yield p.with({ sum: ["tv", "people"] }).gives(expected);
      p.data.set("people", WEEKS, p.data.get("people", 4));
      yield p.gives({ channels: [{ frequency: expected.channels[0].frequency }] }, [
        "data.csv",
        quoted("tv"),
        /twice/,
      ]);
    },
    *"national reach"(dice) {
      const { p, expected } = withReach(dice, ["a", "b"]);
      for (const column of ["tv", "people", "often"])
        p.data.fill(column, (row) => p.data.get(column, row % WEEKS));
      p.data.fill("heads", (row) => (row < WEEKS === row % 2 > 0 ? 1e6 : 3e6));
      p.channels.tv.national = true;
      const frequency = expected.channels[0].frequency.map((_, row, all) => all[row % WEEKS]);
      yield p.with({ population: "heads" }).gives({ channels: [{ frequency }] });
      p.data.set("people", 3, Number(p.data.get("people", 3)) / 2);
      p.data.set("often", 3, 2 * frequency[3]);
      yield p.refused([p.data.at("people"), quoted("tv"), /differ/]);
    },
  },
);

/** A project whose media, in a file of their own, begin `lead` weeks before its KPI. */
function withEarlier(dice: Dice, lead: number, shape: Partial<Recipe> = NATIONAL) {
  const p = new Project(dice, { cadence: "weekly", periods: 14 + lead, ...shape });
  const columns = p.truth.channels.flatMap(({ name }) => [name, `${name} impressions`]);
  const media = p.split("media.csv", columns);
  p.data.keep((row) => row % p.periods >= lead);
  const knows = (periods: number, names = ["tv", "radio"], ...notes: RegExp[][]) => {
    const own = p.within(lead - periods, lead).channels.filter(({ name }) => names.includes(name));
    const history =
      periods > 0
        ? { periods, exposure: own.map(({ name, exposure }) => ({ name, values: exposure })) }
        : undefined;
    return p.gives({ ...p.within(lead, p.periods), history }, [/outside/], ...notes);
  };
  return { p, media, knows };
}

export const earlierRows = stories(
  {
    id: "dataset.earlier-faults",
    claim:
      "A fault before the first period is no error, and changes no later value. The history is the unbroken run after it, for as many channels as can share one.",
    operations: [READ],
  },
  {
    *"a fault ends the run"(dice) {
      for (const shape of [NATIONAL, { geos: ["a", "b"] }]) {
        const sound = dice.int(1, 4);
        for (const fault of ["none", "", "NA", "lots", "-5", "gap", "repeat"]) {
          const { p, media, knows } = withEarlier(dice, 6, shape);
          const row = media.rows.length - p.periods + 5 - sound;
          if (fault === "gap") media.keep((each) => each !== row);
          else if (fault === "repeat") media.rows.push(media.rows[row]);
          else if (fault !== "none")
            for (const name of ["tv", "radio"]) media.set(`${name} impressions`, row, fault);
          yield knows(fault === "none" ? 6 : sound);
        }
      }
    },
    *"nothing is known"(dice) {
      const { media, knows } = withEarlier(dice, 4);
      media.set("tv impressions", 3, "lots");
      yield knows(4, ["radio"]);
      media.set("radio impressions", 3, "");
      yield knows(0);
    },
    *"runs of two lengths"(dice) {
      // A quarter counts for each channel: two runs of 7 weeks hold more than one of 20, and two of 6 less.
      for (const short of [6, 7]) {
        const { p, media, knows } = withEarlier(dice, 20);
        media.set("tv impressions", 19 - short, "");
        yield short === 7 ? knows(7) : knows(20, ["radio"]);
        p.with({ maxLag: 12 });
        yield short === 7 ? knows(7) : knows(20, ["radio"]);
      }
    },
    *"empty means none"(dice) {
      const { p, media } = withEarlier(dice, 6, { geos: ["a", "b"], channels: ["tv"] });
      const values = [...p.within(0, 6).channels[0].exposure].with(2, 0).with(6, 0).with(10, 0);
      media.set("tv impressions", 2, "");
      media.keep((row) => row !== p.periods && row !== p.periods + 4);
      yield p
        .with({ emptySpend: "zero" })
        .gives({ history: { periods: 6, exposure: [{ values }] } }, [/outside/]);
      const one = new Project(dice, NATIONAL);
      one.data.keep((row) => row !== 2);
      yield one
        .with({ emptySpend: "zero", start: one.truth.dates[5] })
        .gives({ history: { periods: 2 } }, [/outside/]);
    },
    *"a file that begins later"(dice) {
      const { p, media, knows } = withEarlier(dice, 6);
      p.join(media.copy("radio.csv", ["date", "radio", "radio impressions"]).keep((row) => row >= 2));
      media.drop("radio", "radio impressions");
      p.with({ emptySpend: "zero" });
      yield knows(4, ["tv", "radio"], [/outside/]);
      p.pages[2].keep((row) => row >= 4);
      yield knows(6, ["tv"]);
    },
    *"another currency"(dice) {
      const { media, knows } = withEarlier(dice, 4);
      media.fill("tv impressions", (row, old) => (row < 4 ? `€${old}` : `$${old}`));
      yield knows(4, ["radio"]);
    },
    *"added rows, organic and national channels"(dice) {
      const p = new Project(dice, { cadence: "weekly", geos: ["a", "b"], channels: ["tv"] });
      p.data.fill("heads", (row) => (row < p.periods === row % p.periods <= 3 ? 1 : 3));
      const mails = p.join(
        new Page("mails.csv", [
          ["date", "mails"],
          ...[-1, 0, 0, 1, 2].map((t) => [addDays(p.truth.dates[1], 7 * t), 8]),
        ]),
      );
      mails.fill("list", (row) => row);
      p.with({
        population: "heads",
        organic: { mail: { exposure: "mails" } },
        sum: ["mails"],
        emptySpend: "zero",
      });
      const exposure = [{ name: "tv" }, { name: "mail", values: [2, 4, 2, 6, 12, 6] }];
      yield p
        .with({ start: p.truth.dates[3] })
        .gives(
          { history: { periods: 3, exposure } },
          [/outside/],
          [/outside/],
          [/national/, quoted("mail"), quoted("region")],
        );
    },
    *"a year at most"(dice) {
      const { knows } = withEarlier(dice, 370, { cadence: "daily", geos: [], channels: ["tv"] });
      yield knows(366);
    },
  },
);
