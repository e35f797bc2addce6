import { anchor, identical, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { configOf, csv, type Input, READ, type Sheet, shuffleRows } from "./sheets.ts";
import { isoWeek } from "./spellings.ts";
import { dataOf, type Recipe, recipes, type Truth, truthOf } from "./truth.ts";

const american = (date: string) => `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(2, 4)}`;
const inWords = (date: string) => `${new Date(date).toUTCString().slice(8, 11)} ${Number(date.slice(8))}`;
const lastDay = (monday: string) => addDays(monday, 6);

/** How exports label a week that starts on a Monday: the names of the columns, the date's last, and their cells. */
const CALENDARS = {
  plain: [["date"], (monday) => [monday]],
  endingHeader: [["Week Ending"], (monday) => [lastDay(monday)]],
  endingLabel: [["date"], (monday) => [`1 w/e ${american(lastDay(monday))}`]],
  range: [["date"], (monday) => [`${monday} - ${lastDay(monday)}`]],
  rangeInWords: [
    ["date"],
    (monday) => [`${inWords(monday)} – ${inWords(lastDay(monday))}, ${lastDay(monday).slice(0, 4)}`],
  ],
  yearWeek: [["date"], (monday) => [isoWeek(monday).replace("-W", "")]],
  yearDashWeek: [["date"], (monday) => [isoWeek(monday).replace("W", "")]],
  yearAndWeek: [["year", "week"], (monday) => isoWeek(monday).split(/-W0?/)],
} satisfies Record<string, [string[], (monday: string) => string[]]>;

/** A table before it has a shape. A series is named by its group and its measure, as in `fb` and `spend`. */
interface Export {
  readonly keys: Sheet;
  readonly series: readonly { group: string; measure: string; values: readonly number[] }[];
}

const nameOf = ({ group, measure }: Export["series"][number]) => `${group} ${measure}`.trim();
const total = (values: readonly number[]) => String(values.reduce((a, b) => a + b));
const bodyOf = ({ keys, series }: Export) =>
  keys.slice(1).map((key, row) => [...key, ...series.map(({ values }) => String(values[row]))]);

const SHAPES = {
  wide: (table) => [[...table.keys[0], ...table.series.map(nameOf)], ...bodyOf(table)],
  summaryRow: (table): Sheet => [
    ...SHAPES.wide(table),
    [...table.keys[0].map(() => ""), ...table.series.map(({ values }) => total(values))],
  ],
  twoHeaders: (table) => [
    [
      ...table.keys[0].map(() => ""),
      ...table.series.map(({ group, measure }) => (measure === "spend" ? group : "")),
    ],
    [...table.keys[0], ...table.series.map(({ measure }) => measure)],
    ...bodyOf(table),
  ],
  /** Two campaigns and their total, under a name that does not give it away. */
  campaigns({ keys, series }, seed) {
    const random = randomFrom(seed);
    const rows = keys.slice(1).flatMap((key, row) => {
      const share = 0.2 + random.below(60) / 100;
      const parts = series.map(({ group, values: { [row]: value } }) =>
        group ? [Math.round(share * value), value - Math.round(share * value), value] : [value, value, value],
      );
      return ["Brand", "Generic", "Acme Ltd"].map((campaign, i) => [
        ...key,
        campaign,
        ...parts.map((part) => String(part[i])),
      ]);
    });
    return shuffleRows([[...keys[0], "campaign", ...series.map(nameOf)], ...rows], seed);
  },
  datesAcross({ keys: [names, ...keys], series }) {
    const dates = [...new Set(keys.map(([date]) => date))];
    const rows = series.flatMap((each) =>
      keys.flatMap(([date, ...region], row) => {
        const values = each.values.slice(row, row + dates.length);
        return date === dates[0] ? [[...region, nameOf(each), ...values.map(String), total(values)]] : [];
      }),
    );
    return [
      ["Sum of value", "Column Labels"],
      [...names.slice(1), "Row Labels", ...dates, "Grand Total"],
      ...rows,
    ];
  },
} satisfies Record<string, (table: Export, seed: number) => Sheet>;

interface Layout {
  readonly recipe: Recipe;
  readonly calendar: keyof typeof CALENDARS;
  readonly shape: keyof typeof SHAPES;
  /** Unless it is 0, the weeks after which every channel but the first stops. */
  readonly burst: number;
  /** The name of a further region that adds up the others. */
  readonly totalRegion: string | null;
  readonly inMicros: boolean;
}

/** Weeks from a Monday, as ISO numbers them. */
function truthIn({ recipe, burst }: Layout): Truth {
  const truth = truthOf(recipe);
  const sinceMonday = (new Date(truth.dates[0]).getUTCDay() + 6) % 7;
  const cut = (values: readonly number[]) => values.map((value, row) => (row < burst ? value : 0));
  return {
    ...truth,
    dates: truth.dates.map((date) => addDays(date, -sinceMonday)),
    channels: truth.channels.map((own, c) =>
      c > 0 && burst > 0 ? { ...own, spend: cut(own.spend), exposure: cut(own.exposure) } : own,
    ),
  };
}

function saveAs(layout: Layout): Input {
  const { shape, totalRegion, recipe } = layout;
  const truth = truthIn(layout);
  const { dates, kpi, channels, controls } = truth;
  const [dateNames, label] =
    CALENDARS[shape === "datesAcross" && layout.calendar === "yearAndWeek" ? "plain" : layout.calendar];
  const geos = recipe.geos.length > 0 && totalRegion ? [...recipe.geos, totalRegion] : recipe.geos;
  const withTotal = (values: readonly number[]) =>
    geos.length > 2 ? [...values, ...dates.map((_, t) => values[t] + values[dates.length + t])] : values;
  const [spend, scale] = layout.inMicros && shape !== "twoHeaders" ? ["cost_micros", 1e6] : ["spend", 1];
  const series = [
    { group: "", measure: "sales", values: kpi },
    ...channels.flatMap((channel) => [
      { group: channel.name, measure: spend, values: channel.spend.map((money) => money * scale) },
      { group: channel.name, measure: "views", values: channel.exposure },
    ]),
    { group: "", measure: "price", values: controls[0].values },
  ].map((each) => ({ ...each, values: withTotal(each.values) }));
  const keys =
    geos.length > 0
      ? [[...dateNames, "region"], ...geos.flatMap((geo) => dates.map((date) => [...label(date), geo]))]
      : [dateNames, ...dates.map(label)];
  return {
    config: {
      ...configOf(truth),
      date: dateNames.at(-1),
      channels: Object.fromEntries(
        channels.map(({ name }) => [name, { spend: `${name} ${spend}`, exposure: `${name} views` }]),
      ),
      ...(shape === "campaigns" && { sum: series.filter(({ group }) => group).map(nameOf) }),
    },
    files: [{ name: "data.csv", text: csv(SHAPES[shape]({ keys, series }, recipe.seed)) }],
  };
}

const oneOf = <T extends object>(options: T) => fc.constantFrom(...(Object.keys(options) as (keyof T)[]));

export const exportLayouts = anchor({
  id: "dataset.export-layouts",
  claim:
    "Week labels, totals among the data, campaign rows, dates across, two header rows and micros, in any mix, change no value.",
  basis: "theorem",
  cost: "slow",
  runs: 120,
  mustSucceed: true,
  operation: READ,
  source: fc.record<Layout>({
    recipe: recipes(["weekly"]),
    calendar: oneOf(CALENDARS),
    shape: oneOf(SHAPES),
    totalRegion: fc.constantFrom(null, "Total US", "Zone 9", "Acme"),
    inMicros: fc.boolean(),
    burst: fc.constantFrom(0, 0, 0, 1, 2, 5),
  }),
  input: saveAs,
  expect: (read: Truth, layout) => identical(dataOf(read), truthIn(layout)),
});
