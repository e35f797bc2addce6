import { sum } from "../../arithmetic.ts";
import { GUESS, GUESSING, guesses, sheetOf, TV, withAmounts } from "./guesses.ts";
import { quoted } from "./messages.ts";
import type { Page } from "./project.ts";
import { type Dice, refuses, stories } from "./story.ts";

export const having = (dice: Dice, ...names: string[]) => withAmounts(sheetOf(dice), dice, ...names);
export const all = (why: RegExp, ...names: string[]) => Object.fromEntries(names.map((name) => [name, why]));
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
