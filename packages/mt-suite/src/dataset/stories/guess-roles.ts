import { sum } from "../../arithmetic.ts";
import { tracking } from "./controls.ts";
import { GUESS, GUESSING, guesses, type Roles, sheetOf, TV, WEEKS, withAmounts } from "./guesses.ts";
import { quoted } from "./messages.ts";
import type { Page } from "./project.ts";
import { type Dice, refuses, stories } from "./story.ts";

const having = (dice: Dice, ...names: string[]) => withAmounts(sheetOf(dice), dice, ...names);
const all = (why: RegExp, ...names: string[]) => Object.fromEntries(names.map((name) => [name, why]));
const total = (page: Page, row: number, ...names: string[]) =>
  sum(names.map((name) => Number(page.get(name, row))));
const spends = (...pairs: (string | [name: string, spend: string])[]) =>
  Object.fromEntries(
    pairs.map((pair) => (typeof pair === "string" ? [pair, { spend: pair }] : [pair[0], { spend: pair[1] }])),
  );

export const guessedChannels = stories(
  {
    id: "dataset.guessed-channels",
    claim:
      "Spend is told from totals, ratios and rivals' money, and paired with its own best exposure. Each guess is told with its confidence, the YAML says the same, and the config reads the file.",
    operations: GUESSING,
  },
  {
    *names(dice) {
      const pairs: [string, string][] = [
        ["Radio", "Spend Radio (USD)"],
        ["fb", "fb_S"],
        ["search", "searchSpend"],
        ["OOH", "OOHSpend"],
        ["video", "videospend"],
        ["audio", "audiocost"],
        ["TikTok", "TikTokCost"],
        ["1", "spend1"],
        ["A-B/C", "Cost: A-B/C"],
        ["big_print", "big_cost_print"],
        ["Meta new", "Meta (new) spend"],
        ["traffic", "traffic_spend"],
        ["télé", "Dépense télé"],
        ["yes", "yes spend"],
        ["noon", "noon spend"],
        ["2024", "2024 spend"],
        ["x: y", "x: y spend"],
        ["a\u0085b", "a\u0085b spend"],
        ["my_Store", "my_Store_budget"],
      ];
      yield guesses(
        having(dice, ...pairs.map(([, column]) => column)).fill("price", () => dice.int(1, 9)),
        {
          config: { channels: { ...TV, ...spends(...pairs) }, controls: ["price"] },
          unsure: ["price"],
          isFaulty: true,
        },
      );
      yield guesses(having(dice, "TV cost"), {
        config: { channels: { ...TV, ...spends("TV cost") } },
        doubts: ["TV cost"],
      });
      yield guesses(sheetOf(dice).rename("tv_spend", "Cost"), { config: { channels: spends("Cost") } });
      const broken = sheetOf(dice).fill("tv_spend", (row) =>
        dice.pick([`${row}k`, `$1.${row} mio.`, `Lkr ${row}`, `${row}k`]),
      );
      yield guesses(broken, { isFaulty: true });
      yield guesses(
        sheetOf(dice).fill("tv_spend", () => "#REF!"),
        { isFaulty: true },
      );
      for (const text of ["about 5k", "5 thousand", "none of 5", "abc 5 x"])
        yield guesses(
          sheetOf(dice).fill("radio_spend", (row) => text.replace("5", String(row))),
          { unused: { radio_spend: /text/ } },
        );
    },
    *"no spend"(dice) {
      const page = having(
        dice,
        "competitor_spend",
        "unit cost",
        "cost per click",
        "Cost / conv.",
        "traffic_cost",
        "tv spend lag",
        "radio_adstock",
        "per head spend",
        "google_trends",
      );
      page.fill("print_spend", () => "0.00").fill("ooh_spend", () => 50);
      yield guesses(page, {
        config: {
          channels: { ...TV, ...spends(["ooh", "ooh_spend"]) },
          controls: ["competitor_spend", "unit cost", "google_trends"],
        },
        unsure: ["unit cost", "google_trends"],
        unused: {
          print_spend: /no spend/,
          ...all(
            /follows/,
            "cost per click",
            "Cost / conv.",
            "traffic_cost",
            "tv spend lag",
            "radio_adstock",
            "per head spend",
          ),
        },
      });
    },
    *exposure(dice) {
      const page = having(
        dice,
        "tv_clicks",
        "TV GRPs",
        "tv_views",
        "radio_spend",
        "print_spend",
        "print_I",
        "mail_clicks",
      );
      page.fill("radio_impressions", () => 5);
      const channels = {
        tv: { spend: "tv_spend", exposure: "TV GRPs" },
        radio: { spend: "radio_spend" },
        print: { spend: "print_spend", exposure: "print_I" },
      };
      yield guesses(page, {
        config: { channels },
        unused: {
          ...all(/second/, "tv_clicks", "tv_views"),
          radio_impressions: /never/,
          mail_clicks: /organic/,
        },
      });
    },
    *reach(dice) {
      const paired = {
        config: { channels: { tv: { ...TV.tv, reach: "tv unique reach", frequency: "tv avg frequency" } } },
        unused: { tv_clicks: /reach/ },
      };
      const apart = {
        config: { channels: { tv: { ...TV.tv, exposure: "tv_clicks" } } },
        unused: { "tv unique reach": /exposure/, "tv avg frequency": /follows/ },
      };
      for (const [column, zeros, isPaired] of [
        ["tv unique reach", 2, true],
        ["tv unique reach", 3, false],
        ["tv avg frequency", 1, false],
      ] as const) {
        const page = having(dice, "tv unique reach", "tv_clicks").fill("tv avg frequency", () =>
          dice.int(2, 9),
        );
        yield guesses(
          page.fill(column, (row, old) => (row < zeros ? 0 : old)),
          isPaired ? paired : apart,
        );
      }
      const page = having(dice, "tv_reach")
        .fill("tv_frequency", () => 3)
        .fill("radio_frequency", () => dice.int(2, 9));
      const config = { channels: { tv: { ...TV.tv, exposure: "tv_reach" } } };
      yield guesses(page, { config, unused: { tv_frequency: /constant/, radio_frequency: /follows/ } });
    },
    *totals(dice) {
      const two = { ...TV, ...spends(["radio", "radio_spend"]) };
      const page = having(dice, "radio_spend", "Total media spend");
      page.fill("offline_spend", (row) => total(page, row, "tv_spend", "radio_spend"));
      yield guesses(page, {
        config: { channels: two },
        unused: all(/total/, "Total media spend", "offline_spend"),
      });
      yield guesses(sheetOf(dice).rename("tv_spend", "total_spend"), {
        config: { channels: spends(["total", "total_spend"]) },
      });
      for (const [name, column, isDoubt] of [
        ["media", "media_spend", true],
        ["total_tv", "total_tv_spend", true],
        ["total_digital", "total_digital_spend", true],
        ["total_brand", "total_brand_spend", true],
        ["total_print", "total_print_spend", false],
      ] as const)
        yield guesses(having(dice, "radio_spend", column), {
          config: { channels: { ...two, ...spends([name, column]) } },
          doubts: isDoubt ? [name] : [],
        });
    },
    *"media with no word for spend"(dice) {
      const page = having(dice, "radio", "organic search", "search volume", "interesting radio").fill(
        "social",
        () => dice.int(-99, -1),
      );
      const roles = { controls: ["organic search", "search volume", "social"] };
      const media = ["radio", "interesting radio"];
      yield guesses(page, {
        config: { channels: { ...TV, ...spends(...media) }, ...roles },
        doubts: media,
        unsure: roles.controls,
      });
      yield guesses(page.drop("tv_spend"), {
        config: { channels: spends(...media), ...roles },
        unsure: [...media, ...roles.controls],
      });
    },
    *"no telling names"(dice) {
      const page = withAmounts(
        sheetOf(dice)
          .drop("sales", "tv_spend")
          .fill("n", (row) => row + 1)
          .fill("k", () => 4),
        dice,
        "alpha",
        "beta",
        "clicks",
      );
      page.fill("gamma", (row) => (row % 2 ? -5 : dice.int(1, 99)));
      page.set("beta", 3, 0);
      const unused = { n: /index/, k: /constant/, clicks: /exposure/ };
      yield guesses(page, {
        config: { kpi: "alpha", channels: spends("beta"), controls: ["gamma"] },
        doubts: ["alpha", "beta"],
        unsure: ["gamma"],
        unused,
      });
      yield refuses(GUESS, page.drop("beta").file, ["data.csv", /spend/, "`data`"]);
      yield refuses(GUESS, page.drop("alpha", "gamma", "clicks").file, ["data.csv", /KPI/, "`data`"]);
      yield refuses(GUESS, sheetOf(dice).drop("date").file, ["data.csv", /dates/, quoted("sales")]);
      yield refuses(GUESS, page.keep(() => false).file, ["data.csv", /no rows/]);
    },
    *"brand search"(dice) {
      for (const [name, isBrand] of [
        ["brand_search", true],
        ["non_brand_search", false],
        ["brand_video", false],
        ["generic_search", false],
      ] as const) {
        const page = withAmounts(sheetOf(dice, {}, 80), dice, "print_spend", "other queries");
        const burst = (row: number) => (row % 4 < 2 ? 0 : 5000);
        for (const column of ["tv_spend", "print_spend"])
          page.fill(column, (row) => burst(row) && burst(row) + dice.int(0, 500));
        for (const column of ["radio_spend", `${name}_spend`, "gqv", "footfall"])
          page.fill(column, (row) => burst(row) + dice.int(100, 600));
        const own = { spend: `${name}_spend`, ...(isBrand && { drivenBy: ["tv", "print"] }) };
        const controls = ["other queries", ...(isBrand ? [] : ["gqv"]), "footfall"];
        const channels = {
          ...TV,
          ...spends(["print", "print_spend"], ["radio", "radio_spend"]),
          [name]: own,
        };
        yield guesses(page, {
          config: { channels, controls },
          unsure: [...controls, ...(isBrand ? [name] : [])],
          unused: isBrand ? { gqv: /"tv" and "print"/ } : {},
        });
      }
      yield guesses(having(dice, "brand_search_spend"), {
        config: { channels: { ...TV, ...spends(["brand_search", "brand_search_spend"]) } },
      });
    },
  },
);

export const guessedOutcomes = stories(
  {
    id: "dataset.guessed-outcomes",
    claim:
      "The KPI is the plainest outcome, with its value if it is a count. No other outcome, part of the KPI, ratio, index or part of the date is made a control.",
    operations: GUESSING,
  },
  {
    *KPI(dice) {
      const other = (...names: string[]) => all(/another outcome/, ...names);
      const chosen = (kpi: string, ...others: string[]): [string[], Roles] => [
        [...others, kpi],
        { config: { kpi }, unsure: [kpi], unused: other(...others) },
      ];
      const counted = (kpi: string): [string[], Roles] => [
        [kpi],
        { config: { kpi, kpiUnit: "count" }, unsure: ["count"] },
      ];
      const valued = (kpiValue: string): [string[], Roles] => [
        [kpiValue, "orders"],
        { config: { kpi: "orders", kpiValue } },
      ];
      const cases: [string[], Roles][] = [
        ...["y", "my kpi", "Conv. value", "purchase value", "Umsatz"].map((kpi): [string[], Roles] => [
          [kpi],
          { config: { kpi } },
        ]),
        ...["orders", "unit sales", "sales quantity"].map(counted),
        ...["aov", "revenue_per_conversion", "avg order value"].map(valued),
        chosen("revenue", "orders"),
        chosen("Total revenue (USD)", "web revenue"),
        chosen("revenue", "Conv. value"),
        chosen("Conversions value", "orders", "web revenue"),
        chosen("Purchase conversion value", "web revenue"),
        chosen("web revenue", "all conv value x"),
        chosen("net kpi", "revenue"),
        [
          ["revenue", "sales", "orders"],
          { config: { kpi: "revenue" }, doubts: ["revenue"], unused: other("sales", "orders") },
        ],
        [
          ["revenue", "orders", "aov"],
          { config: { kpi: "orders", kpiValue: "aov" }, unsure: ["orders"], unused: other("revenue") },
        ],
        [["sales", "aov"], { unused: { aov: /money already/ } }],
        [
          ["orders", "revenue per click", "cost per order value", "revenue per session"],
          {
            ...counted("orders")[1],
            unused: all(/follows/, "revenue per click", "cost per order value", "revenue per session"),
          },
        ],
      ];
      for (const name of [
        "competitor sales",
        "sales promo",
        "target group",
        "average temperature",
        "sales per capita",
      ])
        cases.push([
          [name, "sales"],
          { config: { controls: [name] }, unsure: name.startsWith("comp") ? [] : [name] },
        ]);
      for (const name of ["promotional sales", "accurate sales", "period sales"])
        cases.push(chosen("sales", name));
      for (const [names, roles] of cases)
        yield guesses(withAmounts(sheetOf(dice).drop("sales"), dice, ...names), roles);
    },
    *controls(dice) {
      const page = having(
        dice,
        "control x",
        "newsletter",
        "average price",
        "price per kg",
        "gdp per capita",
        "fiscal 2024",
        "Total",
        "ctr",
        "conversion rate",
        "basket value",
        "market share of spend",
        "avg search interest",
        "lagged weather",
        "€",
        "",
        "week 5x",
      );
      page
        .fill("nothing", () => "")
        .fill("flat", () => 7)
        .fill("n", (row) => row + 5)
        .fill("weather", (row) => (row % 2 ? "sun" : "rain"));
      page
        .fill("gappy", (row) => (row === 4 ? "NA" : dice.int(1, 99)))
        .fill("rare", (row) => (row === 4 ? 1 : ""));
      const unsure = [
        "newsletter",
        "average price",
        "price per kg",
        "gdp per capita",
        "avg search interest",
        "lagged weather",
        "€",
        "week 5x",
      ];
      const controls = ["control x", ...unsure.toSpliced(4, 0, "market share of spend")];
      yield guesses(page, {
        config: { controls },
        unsure,
        unused: {
          ...all(/index/, "fiscal 2024", "n", "Column R"),
          Total: /total/,
          ...all(/follows/, "ctr", "conversion rate", "basket value"),
          nothing: /empty\)?$/,
          flat: /constant/,
          weather: /text/,
          ...all(/empty cells/, "gappy", "rare"),
        },
      });
    },
    *"counts of time"(dice) {
      const counts: Record<string, (t: number) => number> = {
        a: (t) => 2020 + Math.floor(t / 16),
        b: (t) => 1 + (Math.floor(t / 2) % 12),
        c: (t) => Math.floor(t / 3) % 5,
        d: (t) => 1 + ((t + 40) % 52),
        e: (t) => 100 + t,
        r: (t) => (t < 4 ? 28 + t : 1 + ((t - 4) % 28)),
      };
      const levels: Record<string, (t: number) => number> = {
        f: (t) => 2020 + Math.floor(t / 3),
        g: (t) => 1500 + Math.floor(t / 16),
        h: (t) => 2500 + Math.floor(t / 16),
        i: (t) => 1 + Math.floor(t / 4),
        j: (t) => 5 + Math.floor(t / 4),
        k: (t) => t % 2,
        l: (t) => t + 0.5,
        m: (t) => 1 + (Math.floor(t / 2) % 12) - Number(t === 5) * 2,
        "control n": counts.b,
        p: (t) => 9 + Number(t % 5 === 0),
        q: (t) => t % 3,
        o: (t) => Math.floor(t / 4) - 3,
      };
      const page = sheetOf(dice, { region: ["North", "South"] });
      for (const [name, value] of Object.entries({ ...counts, ...levels }))
        page.fill(name, (row) => (row < WEEKS ? value(row) : dice.int(1, 99)));
      page.rows = [page.rows[7], ...page.rows.toSpliced(7, 1).reverse()];
      const controls = Object.keys(levels);
      yield guesses(page, {
        config: { geo: "region", controls },
        unsure: controls.filter((name) => name.length === 1),
        unused: all(/date/, ...Object.keys(counts)),
      });
    },
    *"parts of the KPI"(dice) {
      for (const r of [0.72, 0.78, 0.93]) {
        const [kpi, own] = tracking(dice, WEEKS, r);
        const page = sheetOf(dice)
          .fill("sales", (t) => kpi[t])
          .fill("x", (t) => own[t]);
        const config = { controls: ["x"] };
        yield guesses(
          page,
          r > 0.9
            ? { unused: { x: /part of the KPI/ } }
            : r > 0.75
              ? { config, doubts: ["x"] }
              : { config, unsure: ["x"] },
        );
        yield guesses(page.rename("x", "control"), { config: { controls: ["control"] } });
      }
      const terms = (weights: number[], noise: number, weeks = WEEKS) => {
        const page = withAmounts(sheetOf(dice, {}, weeks), dice, "a", "b", "c", "d", "e").fill(
          "gappy",
          (row) => (row ? dice.int(1, 9) : ""),
        );
        page.fill("a", (_, old) => 5e4 + Number(old));
        return page.fill(
          "sales",
          (row) =>
            sum(weights.map((weight, i) => weight * Number(page.get("abc"[i], row)))) +
            noise * (dice.uniform() - 0.5),
        );
      };
      const roles = (...parts: string[]) => {
        const controls = [..."abcde"].filter((name) => !parts.includes(name));
        return {
          config: { controls },
          unsure: controls,
          unused: { ...all(/part of the KPI/, ...parts), gappy: /empty/ },
        };
      };
      yield guesses(terms([1, 1, -1], 1), roles("a", "b", "c"));
      yield guesses(terms([1, 1, -1], 30), roles());
      yield guesses(terms([1, 1, -1.1], 0), roles());
    },
  },
);
