import { identical } from "@mmm/metamorphic";
import { addDays, periodStart } from "../../calendar.ts";
import { PERIODS } from "./ahead.ts";
import { quoted, type Says, saysAll } from "./messages.ts";
import { Page, Project } from "./project.ts";
import { answers, type Dice, gives, refuses, stories, times } from "./story.ts";

/** A planner's table for the four periods after a project's data. */
function planner(dice: Dice, options: object = {}, channels = ["tv", "radio"]) {
  const cadence = dice.pick(["weekly", "monthly"] as const);
  const p = new Project(dice, { cadence, geos: [], periods: 13, channels });
  const dates = times(4, (t) => periodStart(p.truth.dates[0], cadence, 13 + t));
  const page = new Page("plan.csv", [["date"], ...dates.map((date) => [date])]);
  const input = () => ({ ...p.input, table: page.file, ...options });
  /** The rule that a cell states. */
  const rule = (
    column: string,
    row: number,
    field: string,
    channel?: string,
    value = Number(page.get(column, row)),
    t = row % 4,
  ) => ({ channel, start: dates[t], end: dates[t], [field]: value, place: page.at(column, row) });
  return {
    page,
    dates,
    rule,
    rules: (column: string, field: string, channel?: string) =>
      times(4, (row) => rule(column, row, field, channel)),
    states: (rules: object[], ...notes: Says[]) =>
      answers(PERIODS, input(), (read: { rules: unknown; notes: string[] }) => [
        identical(read.rules, rules),
        saysAll(read.notes, notes),
      ]),
    refused: (...problems: Says[]) => refuses(PERIODS, input(), ...problems),
  };
}

const HEADINGS = {
  minSpend: ["min", "Min spend", "minSpend", "minimum", "committed"],
  maxSpend: ["max", "max_spend", "maxSpend", "Maximum"],
  cost: ["cost"],
  kpiValue: ["KPI value", "kpiValue"],
  flighting: ["flighting"],
};

export const periodTables = stories(
  {
    id: "dataset.period-tables",
    claim:
      "Each cell of a planner's table is one rule, for its own period and channel and with its own place. No number is passed over, or stated twice.",
    operations: [PERIODS],
  },
  {
    *headings(dice) {
      for (const i of [0, 1, 2, 3, 4]) {
        const t = planner(dice);
        const [general, own]: object[][] = [[], []];
        for (const [field, words] of Object.entries(HEADINGS)) {
          const word = words[i % words.length];
          const add = (column: string, channel?: string) => {
            t.page.fill(column, () => dice.int(0, 99));
            (channel ? own : general).push(...t.rules(column, field, channel));
          };
          if (field !== "kpiValue")
            for (const [column, channel] of [
              [`tv ${word}`, "tv"],
              [`${word} radio`, "radio"],
            ])
              add(column, channel);
          add([word, `total ${word}`, `${word} total`][i % 3]);
        }
        t.page.fill("comment", () => "as agreed").fill("Unnamed: 10", (row) => row);
        yield t.states([...general, ...own]);
      }
      const t = planner(dice, {}, ["tv", "Total"]);
      t.page.fill("total min", () => 5).fill("min", () => 7);
      yield t.states([...t.rules("min", "minSpend"), ...t.rules("total min", "minSpend", "Total")]);
    },
    *"the column of dates"(dice) {
      for (const name of ["week", "day", "month", "period", "from"]) {
        const t = planner(dice);
        t.page.rename("date", name).fill("cost", () => 2);
        if (name !== "from") for (const row of [t.page.header, ...t.page.rows]) row.reverse();
        t.page.rows.push(["Source: agency"]);
        yield t.states(t.rules("cost", "cost"), ["plan.csv, row 6"]);
      }
      const t = planner(dice, { dateFormat: "DD/MM/YYYY", decimal: "," });
      t.page
        .fill("min", () => "1.5")
        .fill("max", (row) => (row % 2 ? "1,250" : "2,5"))
        .fill("other", () => "")
        .keep((row) => row < 1);
      t.page
        .fill("date", (_, old) => old.split("-").reverse().join("/"))
        .fill("max", () => "1,250")
        .fill("cost", () => "2,5");
      yield t.states([
        t.rule("min", 0, "minSpend"),
        t.rule("max", 0, "maxSpend", undefined, 1.25),
        t.rule("cost", 0, "cost", undefined, 2.5),
      ]);
    },
    *"a row per channel"(dice) {
      const t = planner(dice);
      const labels = ["TV", "radio", dice.pick(["Total", "all", ""])];
      t.page.rows = labels.flatMap(() => t.page.rows.map((row) => [...row]));
      t.page
        .fill("channel", (row) => labels[Math.floor(row / 4)])
        .fill("max", (row) => (row === 1 ? "-" : dice.int(1, 99)))
        .fill("kpi value", (row) => 1 + (row % 4));
      const max = (rows: number[], channel?: string) =>
        rows.map((row) => t.rule("max", row, "maxSpend", channel));
      const values = [8, 9, 10, 11].map((row) => t.rule("kpi value", row, "kpiValue"));
      yield t.states([
        ...max([8, 9, 10, 11]),
        ...values,
        ...max([0, 2, 3], "tv"),
        ...max([4, 5, 6, 7], "radio"),
      ]);
      yield t.refused([t.page.set("kpi value", 6, 9), t.dates[2], t.page.at("kpi value", 2)]);
      for (const label of ["radoi", "all radio", "radio total"])
        yield t.refused([t.page.set("channel", 5, label), quoted(label), quoted("radio")]);
    },
    *"dates that read both ways"(dice) {
      const p = new Project(dice, { cadence: "daily", geos: [] });
      const table = new Page("plan.csv", [
        ["date", "cost"],
        ["03/04/2030", 2],
      ]).file;
      yield refuses(PERIODS, { ...p.input, table }, ["plan.csv, row 2", "`dateFormat`"]);
      yield gives(
        PERIODS,
        { ...p.input, table, dateFormat: "MM/DD/YYYY" },
        { rules: [{ start: "2030-03-04" }] },
      );
    },
    *flightings(dice) {
      const t = planner(dice, { flighting: true });
      const [tv, radio] = dice.pick([
        ["tv", "spend radio"],
        ["tv spend", "Radio"],
      ]);
      t.page.fill(tv, (row) => (row === 1 ? "" : 5)).fill(radio, () => 2);
      for (const name of ["total", "total spend", "current", "min", "max"]) t.page.fill(name, () => 9);
      yield t.states([...t.rules(tv, "flighting", "tv"), ...t.rules(radio, "flighting", "radio")]);
      t.page.rename(tv, "tv").rename(radio, "spend radio");
      yield t.states([...t.rules("tv", "flighting", "tv"), ...t.rules("spend radio", "flighting", "radio")]);
      for (const name of ["spend", "flighting"]) {
        const own = planner(dice, { flighting: true });
        own.page.fill("channel", () => "tv").fill(name, () => 3);
        yield own.states(own.rules(name, "flighting", "tv"));
      }
    },
    *faults(dice) {
      const t = planner(dice);
      t.page.fill("remark", () => "none yet");
      yield t.refused(["plan.csv", /no column/, /Q/]);
      t.page.fill("tv mni", (row) => (row === 2 ? 5 : "")).fill("current", () => 1);
      yield t.refused([t.page.at("tv mni"), quoted("tv min")], [t.page.at("current")]);
      t.page.drop("current").rename("tv mni", "tv min");
      for (const text of ["NA", "lots"])
        yield t.refused([t.page.set("tv min", 1, text), quoted(text), /not a number/]);
      t.page.set("tv min", 1, "");
      t.page.fill("minimum tv", () => 5);
      yield t.refused([t.page.at("minimum tv", 2), t.dates[2], t.page.at("tv min", 2)]);
      t.page.drop("minimum tv");
      const inside = addDays(t.dates[1], dice.int(1, 6));
      yield t.refused([t.page.set("date", 1, inside), inside, t.dates[1]]);
      yield t.refused([t.page.set("date", 1, ""), /missing/]);
      yield t.refused([t.page.set("date", 1, "soon"), /not a date/]);
      t.page.keep((row) => row !== 1).rows.reverse();
      yield t.states([t.rule("tv min", 1, "minSpend", "tv", 5, 2)]);
      for (const series of ["cost", "kpi value", "flighting"]) {
        t.page.fill(series, () => 1);
        yield t.refused(["plan.csv", `for ${t.dates[1]}.`]);
        t.page.drop(series);
      }
      t.page.keep(() => false);
      yield t.refused(["plan.csv", /no rows/]);
    },
  },
);
