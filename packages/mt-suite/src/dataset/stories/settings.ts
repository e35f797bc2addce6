import { identical } from "@mmm/metamorphic";
import { figure, quoted, type Says } from "./messages.ts";
import { answers, type Dice, gives, refuses, type Step, stories, times } from "./story.ts";

export const CONFIG = "dataset.config";
export const LEAST = { date: "date", kpi: "sales", channels: { tv: { spend: "tv" } } };

export const accepted = (config: object): Step => gives(CONFIG, { config: { ...LEAST, ...config } }, {});
export const rejected = (config: object, ...problems: Says[]): Step =>
  refuses(CONFIG, { config: { ...LEAST, ...config } }, ...problems.map((says) => [/^config: /, ...says]));

const tv = (own: object) => ({ channels: { tv: { spend: "tv", ...own } } });
const keys = (...names: string[]) => names.map((name) => `\`${name}\``);

function* crossed(
  dice: Dice,
  place: string,
  put: (limits: object) => object,
  pairs = [
    ["min", "max"],
    ["minSpend", "maxSpend"],
  ],
) {
  const n = dice.int(1, 9);
  for (const [low, high] of pairs) {
    for (const limits of [{ [low]: n, [high]: n }, { [low]: n }, { [high]: n }]) yield accepted(put(limits));
    yield rejected(put({ [low]: n, [high]: n - 1 }), keys(`${place}.${low}`, high));
  }
}

export const configFaults = stories(
  {
    id: "dataset.config-faults",
    claim:
      "Keys that are missing, misplaced or at odds with each other are refused, with each key that has a part in it. Without any one of them the config is accepted.",
    operations: [CONFIG],
  },
  {
    *shape() {
      for (const config of [null, [], "data.csv"])
        yield refuses(CONFIG, { config }, [
          /^config: /,
          ...keys("data", "date", "kpi", "channels", "mmm init DATA"),
        ]);
      yield refuses(
        CONFIG,
        { config: {} },
        ...keys("date", "kpi", "channels").map((key) => [key, /missing/]),
      );
      yield accepted({ format: 1 });
      yield rejected({ format: 2, later: true }, [/format 2/, /format 1/]);
      yield rejected({ format: "2" }, [...keys("format"), figure(1)]);
      for (const key of "data geo organic controls textControls sum holidays plan experiments".split(" "))
        yield accepted({ [key]: null });
      yield rejected({ maxLag: null }, [...keys("maxLag"), /no value/]);
      yield rejected({ lift: { test: ["a"], start: "2024-01-01", end: "2024-02-01", geo: null } }, [
        ...keys("lift.geo"),
        /top level/,
      ]);
      yield rejected({ channels: {}, plan: { costs: { tv: 1 } } }, [
        ...keys("channels", "tv: { spend: tv_spend }"),
        /empty/,
      ]);
      yield rejected({ channels: { "": { spend: "a" } } }, [/name/, '`channels.""`']);
      for (const [name, path] of [
        ["télé-1", "télé-1"],
        ["a b", '"a b"'],
        ["__proto__", "__proto__"],
      ])
        yield rejected(
          { channels: Object.fromEntries([[name, { spend: 1 }]]) },
          keys(`channels.${path}.spend`),
        );
      yield rejected({ data: times(21, String) }, [...keys("data"), figure(20), /limit/]);
    },
    *"unknown keys"() {
      yield rejected({ spend: "a" }, keys("spend", "channels.NAME"));
      yield rejected(
        { cautious: 1, fee: 1, through: 1 },
        keys("cautious", "plan"),
        keys("fee", "experiments"),
        keys("through", "lift"),
      );
      yield rejected({ plan: { kpi: "a" } }, [...keys("plan.kpi"), /top level/]);
      yield rejected({ plan: { maxLag: 1 } }, [...keys("plan.maxLag", "max"), /top level/]);
      yield rejected({ plan: { window: { qqq: 1 } } }, [...keys("plan.window.qqq"), /are start, end\./]);
      yield rejected({ data: [{ file: "a", shet: 1 }] }, keys("data[0].shet", "sheet"));
      yield rejected(
        { plan: { schedule: { periods: [{ cots: 1 }] } } },
        keys("plan.schedule.periods[0].cots", "cost"),
      );
      yield refuses(CONFIG, { config: { ...LEAST, qqqqqq: 1 } }, [
        ...keys("qqqqqq"),
        / kpi, /,
        { not: "$schema" },
      ]);
      const many = times(60, (i) => `cots${i}`);
      yield rejected({ controls: times(60, () => 1) }, ...times(50, (i) => keys(`controls[${i}]`)));
      yield rejected(
        { plan: { window: Object.fromEntries(many.map((key) => [key, 1])) } },
        ...many.slice(0, 50).map((key) => keys(`plan.window.${key}`)),
      );
    },
    *"own rules"() {
      for (const dateFormat of [
        "DD/MM/YYYY",
        "%m-%d-%y",
        "YYYY-MM",
        "MM/YYYY",
        "YYYY-WW",
        "ww.yy",
        "%Y%m",
        "MMM YY!",
      ])
        yield accepted({ dateFormat });
      for (const dateFormat of ["DD/MM", "YYYY", "YYYY/DD/MM", "DD YY MM", "MM YY DD", "iso"])
        yield rejected({ dateFormat }, [...keys("dateFormat"), /order/]);
      for (const tv of ["2x", "10.25 x", ".25x", "1.x"]) yield accepted({ plan: { scenario: { tv } } });
      for (const tv of ["x", "-2x", "2x more", "2"])
        yield rejected({ plan: { scenario: { tv } } }, [...keys("plan.scenario.tv"), /multiple/]);
      yield accepted({ experiments: { designs: { changes: [-1, 4] } } });
      yield rejected({ experiments: { designs: { changes: [0] } } }, [
        ...keys("experiments.designs.changes[0]"),
        figure(0),
      ]);
    },
    *"the ends of ranges"() {
      const limits = { min: 0, max: 0, minSpend: 0, maxSpend: 0 };
      const dark = { minSpend: 0, maxSpend: 0, kpiValue: 0, flighting: 0 };
      const plan = {
        budget: 0,
        min: 0,
        max: 0,
        cautious: 1,
        scenario: { tv: 0 },
        groups: { all: limits },
        schedule: { periods: [dark] },
      };
      const lift = { test: [1], start: "2024-02-29", end: "2024-02-29" };
      const experiments = { fee: 0, channels: { tv: { fee: 0 } }, designs: { periods: [1, 10_000] } };
      yield accepted({
        ...tv({ ...limits, maxLag: 0 }),
        plan,
        experiments,
        lift: { ...lift, credibility: 0 },
        maxLag: 0,
        seasonality: 0,
        knotEvery: 2,
        retention: 0,
        sheet: 1,
      });
      yield accepted({
        ...tv({ maxLag: 366 }),
        lift: { ...lift, credibility: 1 },
        maxLag: 366,
        seasonality: 26,
        retention: 1,
      });
      for (const [key, value] of Object.entries({
        maxLag: 367,
        seasonality: 27,
        knotEvery: 1,
        retention: 1.01,
        kpiValue: 0,
        sheet: 0,
      }))
        yield rejected({ [key]: value }, keys(key));
      for (const key of ["target", "marginalRoi", "roi", "costPerUnit", "cautious"])
        yield rejected({ plan: { [key]: 0 } }, keys(`plan.${key}`));
    },
    *limits(dice) {
      yield* crossed(dice, "channels.tv", tv);
      yield* crossed(dice, "plan", (plan) => ({ plan }), [["min", "max"]]);
      yield* crossed(dice, "plan.limits[0]", (own) => ({ plan: { limits: [{ channel: "tv", ...own }] } }));
      yield* crossed(dice, "plan.groups.all", (all) => ({ plan: { groups: { all } } }));
      const [start, end] = ["2024-01-02", "2024-01-01"];
      for (const dates of [{ start }, { end }, { start, end: start }])
        yield accepted({ ...dates, plan: { window: dates } });
      yield rejected(
        { start, end, plan: { window: { start, end } } },
        keys("start", "end"),
        keys("plan.window.start", "end"),
      );
      const designs = (count: number) => ({
        experiments: { designs: { changes: [1, 2], periods: times(count, (i) => i + 1) } },
      });
      yield accepted(designs(100));
      yield rejected(designs(101), [...keys("experiments.designs"), figure(202), figure(200)]);
    },
    *"at odds"() {
      const goals = Object.entries({
        budget: 0,
        profit: true,
        target: 5,
        marginalRoi: 1,
        roi: 2,
        costPerUnit: 3,
      });
      for (const [i, goal] of goals.entries()) {
        const other = goals[(i + 1) % goals.length];
        yield accepted({ plan: { profit: false, ...Object.fromEntries([goal]) } });
        yield rejected({ plan: Object.fromEntries([goal, other]) }, keys("plan", goal[0], other[0]));
      }
      yield rejected(tv({ roi: [1, 2], share: [0.1, 0.2] }), keys("channels.tv", "roi", "share"));
      yield rejected({ organic: { tv: { exposure: "a" } } }, [quoted("tv"), /organic/]);
      yield accepted({ kpiUnit: "money", kpiValue: 2 });
      yield rejected({ kpiUnit: "count", kpiValue: 2 }, keys("kpiUnit: count", "kpiValue"));
      yield rejected(tv({ frequency: "f" }), keys("channels.tv", "frequency", "reach"));
      yield rejected(tv({ frequency: "f", exposure: "e" }), keys("channels.tv", "frequency", "reach"));
      yield rejected(tv({ reach: "r" }), keys("channels.tv", "reach", "frequency", "exposure"));
      yield rejected(
        tv({ reach: "r", frequency: "f", exposure: "e" }),
        keys("channels.tv", "reach", "frequency", "exposure"),
      );
      yield rejected({ plan: { frequencies: { tv: 2 } } }, [
        quoted("tv"),
        ...keys("plan.frequencies", "reach", "frequency"),
      ]);
    },
    *"unknown channels"(dice) {
      const name = dice.pick(["tvv", "TV", "toString"]);
      const meant = (place: string) => [...keys(place, "channels"), quoted(name), quoted("tv")];
      const plan = {
        costs: { [name]: 1 },
        frequencies: { [name]: 2 },
        scenario: { [name]: 1 },
        limits: [{ channel: name }],
        groups: { a: { channels: [name] } },
      };
      const config = { ...tv({ drivenBy: name }), plan, experiments: { channels: { [name]: {} } } };
      yield rejected(
        config,
        ...[
          ...Object.keys(plan).map((key) => `plan.${key}`),
          "experiments.channels",
          "channels.tv.drivenBy",
        ].map(meant),
      );
      yield rejected({ ...tv({ drivenBy: "mail" }), organic: { mail: { exposure: "m" } } }, [
        ...keys("channels.tv.drivenBy"),
        quoted("mail"),
        /organic/,
      ]);
      const channels = Object.fromEntries(
        ["a", "b", "c"].map((own, i, all) => [own, { spend: own, drivenBy: all[(i + 1) % 3] }]),
      );
      yield rejected({ channels }, [
        ...keys("drivenBy"),
        /circle/,
        /Q is driven by Q, .* Q, .* Q\./,
        ...["a", "b", "c"].map(quoted),
      ]);
    },
    *requests(dice) {
      const n = dice.int(2, 9);
      const asks = (config: object, plan: object, experiments = {}) =>
        answers(CONFIG, { config: { ...LEAST, ...config } }, (asked) =>
          identical(asked, { plan, experiments }),
        );
      yield asks({}, {});
      for (const [schedule, expected] of [
        [true, {}],
        [false, undefined],
        [{ alone: true }, { alone: true }],
      ])
        yield asks({ plan: { schedule } }, { schedule: expected });
      const channels = {
        tv: { spend: "tv", reach: "r", frequency: "f", minSpend: n, maxSpend: 9 },
        radio: { spend: "radio" },
      };
      const limits = [{ channel: "radio", geo: "North", max: n }];
      yield asks(
        {
          channels,
          plan: {
            budget: n,
            limits,
            costs: { tv: n },
            frequencies: { tv: "best" },
            groups: { all: { min: n } },
            scenario: { tv: n, radio: `${n}.5x` },
          },
          experiments: { fee: n, channels: { tv: { se: n } } },
        },
        {
          budget: n,
          limits: [{ channel: "tv", minSpend: n, maxSpend: 9 }, ...limits],
          costs: [{ channel: "tv", multiple: n }],
          frequencies: [{ channel: "tv", frequency: "best" }],
          groups: [{ name: "all", min: n }],
          scenario: [
            { channel: "tv", spend: n },
            { channel: "radio", multiple: n + 0.5 },
          ],
        },
        { fee: n, channels: [{ name: "tv", se: n }] },
      );
    },
  },
);
