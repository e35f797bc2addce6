import { sum } from "../../arithmetic.ts";
import { tracking } from "./controls.ts";
import { all, having } from "./guess-channels.ts";
import { GUESSING, guesses, type Roles, sheetOf, WEEKS, withAmounts } from "./guesses.ts";
import { stories } from "./story.ts";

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
