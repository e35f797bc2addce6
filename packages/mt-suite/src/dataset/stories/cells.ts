import { addDays } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import { figure, quoted, type Says } from "./messages.ts";
import { NATIONAL, Project, REGIONAL, WEEKLY, weekdayOf } from "./project.ts";
import { type Dice, stories, times } from "./story.ts";

const LEAVE_OUT = ["`start`", "`end`"];
const MEANS_NONE = ["`emptySpend: zero`"];

/** Each role's column, what a message must call it, and the settings that can pass over an empty cell of it. */
const ROLES = [
  ["sales", /KPI is/, LEAVE_OUT],
  ["worth", /value/, LEAVE_OUT],
  ["heads", /population/, LEAVE_OUT],
  ["price", /control/, LEAVE_OUT],
  ["tv", /spend is/, MEANS_NONE],
  ["tv impressions", /exposure/, MEANS_NONE],
  ["mails", /exposure/, MEANS_NONE],
] as const;

const BLANKS = ["", "-", "--", "–"];
const UNKNOWNS = ["NA", "n/a", "NaN", "null", "None", "#N/A", "\\N"];
const TEXTS = ["12 approx", "ca. 12", "#REF!", "---", "-x", "x-", "nana", "unna", "1.2.3", "(-5)"];

function everyRole(dice: Dice): Project {
  const project = new Project(dice);
  for (const column of ["worth", "heads", "mails"]) project.data.fill(column, () => dice.int(2, 900));
  return project.with({ kpiValue: "worth", population: "heads", organic: { mail: { exposure: "mails" } } });
}

export const badCells = stories(
  {
    id: "dataset.bad-cells",
    claim:
      "A cell that its role cannot take is refused by row, column and value, with the settings that would mend it and no others. Any other cell is read.",
    operations: [READ],
  },
  {
    *clean(dice) {
      const p = everyRole(dice);
      const [kpiValue, population, exposure] = ["worth", "heads", "mails"].map((own) => p.data.numbers(own));
      yield p.gives({ ...p.truth, kpiValue, population, organic: [{ name: "mail", exposure }] });
    },
    *empty(dice) {
      for (const texts of [[""], BLANKS.slice(1), UNKNOWNS]) {
        const p = everyRole(dice);
        const problems = ROLES.map(([column, noun, settings]): Says => {
          const text = dice.pick(texts);
          const place = p.data.set(column, dice.int(2, 15), text);
          return [place, noun, /empty/, ...(text ? [quoted(text)] : []), ...settings];
        });
        yield p.refused(...problems);
      }
    },
    *"empty means none"(dice) {
      const p = new Project(dice).with({ emptySpend: "zero" });
      const row = dice.int(0, 15);
      p.data.set("tv", row, dice.pick(BLANKS));
      yield p.gives({ channels: [{ spend: p.truth.channels[0].spend.with(row, 0) }, {}] });
      const text = dice.pick(UNKNOWNS);
      yield p.refused([p.data.set("tv", row, text), quoted(text), /zero/]);
    },
    *text(dice) {
      const p = everyRole(dice);
      const from = dice.int(0, 9);
      const problems = ROLES.map(([column], i): Says => {
        const text = TEXTS[(from + i) % TEXTS.length];
        return [p.data.set(column, dice.int(2, 15), text), quoted(text), /not a number/];
      });
      yield p.refused(...problems);
    },
    *"long text"(dice) {
      const p = new Project(dice);
      yield p.refused([p.data.set("tv", 3, "x".repeat(60)), quoted("x".repeat(60))]);
      yield p.refused([p.data.set("tv", 3, `a\n${"x".repeat(500)}`), '"a\\nxxxx', { not: "x".repeat(60) }]);
    },
    *negative(dice) {
      const p = everyRole(dice);
      const value = -dice.int(1, 99);
      const problems = ROLES.flatMap(([column, noun]): Says[] => {
        const place = p.data.set(column, dice.int(2, 15), value);
        return ["sales", "price"].includes(column)
          ? []
          : [[place, noun, quoted(value), /negative|more than 0/]];
      });
      yield p.refused(...problems);
    },
    *zero(dice) {
      const p = everyRole(dice);
      for (const [column] of ROLES) p.data.set(column, 4, 0);
      yield p.refused([p.data.at("heads", 4), quoted(0)]);
    },
    *huge(dice) {
      const p = new Project(dice);
      p.data.set("price", 5, "-1e100");
      yield p.gives({ controls: [{ values: p.truth.controls[0].values.with(5, -1e100) }] });
      yield p.refused([p.data.set("tv", 5, "-2e100"), quoted("-2e100"), /limit/]);
    },
    *many(dice) {
      for (const count of [5, dice.int(6, 12)]) {
        const p = new Project(dice);
        const places = times(count, (i) => p.data.set("tv", 2 + i, "lots"));
        const rest = (i: number) => (i === 4 && count > 5 ? `${count - 5} more` : { not: "more" });
        yield p.refused(...places.slice(0, 5).map((place, i) => [place, rest(i)]));
      }
    },
    *currencies(dice) {
      const p = new Project(dice);
      p.data.fill("tv", (row, old) => (row % 2 ? `$${old}` : old));
      yield p.reads();
      p.data.set("tv", 0, "5 €");
      yield p.refused([p.data.at("tv"), "$ and €", /currency/]);
    },
    *"two decimal marks"(dice) {
      const p = new Project(dice);
      const place = p.data.set("tv", dice.int(0, 15), "12,5");
      yield p.refused([place, quoted("12,5"), quoted("."), /other cells/]);
      yield p.with({ decimal: "." }).refused([place, quoted("12,5"), "`decimal`"]);
    },
    *"faults outside the dates"(dice) {
      const p = new Project(dice);
      const end = p.periods - dice.int(1, 4);
      p.data.set("tv", end, "lots");
      p.data.set("sales", p.periods - 1, "");
      const outside = (p.periods - end) * p.truth.geos.length;
      const [from, to] = [p.truth.dates[0], addDays(p.truth.dates[end], -1)];
      yield p
        .with({ end: p.truth.dates[end - 1] })
        .gives(p.within(0, end), ["data.csv", `${outside} row`, `${from} to ${to}`]);
    },
    *"no date"(dice) {
      for (const text of [dice.pick(BLANKS), dice.pick(UNKNOWNS), "soon", "2023-02-30"]) {
        const p = new Project(dice);
        const row = dice.int(2, 15);
        const isEmpty = [...BLANKS, ...UNKNOWNS].includes(text);
        yield p.refused(
          [p.data.set("date", row, text), ...(isEmpty ? [/empty/] : [quoted(text), /not a date/])],
          [p.data.set("tv", row, "lots")],
        );
      }
    },
    *"no region"(dice) {
      const p = new Project(dice, REGIONAL);
      yield p.refused([p.data.set("region", dice.int(2, 30), ""), /empty/, /region/]);
    },
    *"out of step"(dice) {
      for (const days of [-dice.int(1, 6), 7 * dice.int(2, 9) + dice.int(1, 6), 7 * 20 + dice.int(1, 6)]) {
        const p = new Project(dice, { ...WEEKLY, periods: 20 });
        const [first] = p.truth.dates;
        const date = addDays(first, days);
        p.data.rows.push([...p.data.rows[5]]);
        yield p.refused([p.data.set("date", 20, date), `${date} is a ${weekdayOf(date)}`, weekdayOf(first)]);
      }
    },
    *millionths(dice) {
      for (const name of ["tv_cost_micros", "micros", "costMicros", "Cost MICROS"]) {
        const p = new Project(dice, NATIONAL);
        p.data.fill("tv", (_, old) => Number(old) * 1e6).rename("tv", name);
        p.channels.tv.spend = name;
        yield p.reads([p.data.at(name), figure("1,000,000")]);
      }
      for (const name of ["microsoft", "ceramicros", "tv Microsoft", "tvMicrosoft"]) {
        const p = new Project(dice, NATIONAL);
        p.data.rename("tv", name);
        p.channels.tv.spend = name;
        yield p.reads();
      }
    },
  },
);

export const badColumns = stories(
  {
    id: "dataset.bad-columns",
    claim:
      "A column that is absent, doubled, in two roles or without information is refused by its name and its key. Case, padding and the form of accents are no difference.",
    operations: [READ],
  },
  {
    *absent(dice) {
      const keys = {
        sales: "kpi",
        worth: "kpiValue",
        heads: "population",
        price: "controls",
        tv: "channels.tv.spend",
        "tv impressions": "channels.tv.exposure",
        mails: "organic.mail.exposure",
        date: "date",
      };
      const [all, one] = [everyRole(dice), everyRole(dice)];
      const lose = ({ data }: Project, [column, key]: [string, string]): Says => {
        data.rename(column, `${column}x`);
        return ["data.csv", quoted(column), `\`${key}\``, quoted(`${column}x`)];
      };
      yield all.refused(...Object.entries(keys).map((entry) => lose(all, entry)));
      yield one.refused(lose(one, dice.pick(Object.entries(keys))));
      const p = new Project(dice, REGIONAL).with({ sum: ["nothing"] });
      yield p.refused(lose(p, ["region", "geo"]), [quoted("nothing"), "`sum`"]);
    },
    *"loosely spelt"(dice) {
      const p = new Project(dice);
      p.data.rename("tv impressions", "\u200bTV__Impressions").rename("sales", "ｓａｌｅｓ");
      p.data.rename("radio", "Ra\u0301dio").rename("radio impressions", "radio - impressions");
      p.channels.radio.spend = " r\u00e1dio ";
      p.data.fill("TV", () => 1);
      yield p.reads();
    },
    *twice(dice) {
      const p = new Project(dice);
      p.data.fill("extra", () => 1).rename("extra", "tv");
      yield p.refused(["data.csv", figure(2), quoted("tv")]);
    },
    *"two roles"(dice) {
      const p = new Project(dice).with({ controls: ["sales"] });
      p.channels.radio.spend = "tv";
      yield p.refused(
        [p.data.at("sales"), "`kpi`", "`controls`"],
        [p.data.at("tv"), "`channels.tv.spend`", "`channels.radio.spend`", "`channelColumn`"],
      );
    },
    *"spend as its own exposure"(dice) {
      const p = new Project(dice);
      p.channels.tv.exposure = "tv";
      p.channels.radio = { spend: "radio" };
      yield p.gives({ channels: p.truth.channels.map(({ spend }) => ({ spend, exposure: spend })) });
    },
    *"all zero"(dice) {
      const p = everyRole(dice);
      for (const column of ["tv", "radio impressions", "mails", "worth"]) p.data.fill(column, () => 0);
      yield p.refused(
        [p.data.at("tv"), /no spend/],
        [p.data.at("radio impressions"), quoted("radio"), /no exposure/],
        [p.data.at("mails"), quoted("mail"), /no exposure/],
        [p.data.at("worth"), "`kpiUnit: count`"],
      );
    },
    *"constant KPI"(dice) {
      for (const isPerHead of [false, true]) {
        const p = everyRole(dice);
        p.data.fill("sales", (row) => (isPerHead ? 4 * Number(p.data.get("heads", row)) : 7));
        yield p.refused([p.data.at("sales"), /constant/, "`kpi`"]);
      }
    },
    *"one value for the KPI"(dice) {
      const [p, kpiValue] = [new Project(dice), dice.int(2, 90)];
      const all = (value: number) => p.truth.kpi.map(() => value);
      yield p.gives({
        kpiValue: all(1),
        population: all(1),
        organic: [],
        history: undefined,
        days: undefined,
      });
      yield p.with({ kpiValue }).gives({ kpiValue: all(kpiValue) });
    },
  },
);
