import type { Analysis } from "@mmm/core";
import { allOf, anchor, close, identical, isTrue, property, relation } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { pageInputOf, parabolasOf } from "./analysis.ts";
import { DRAWS, marginalAt, moneyAt, summaryOf } from "./curves.ts";
import { elements, numbersIn, panelsOf, rowsOf, skeletonOf, textOf, withoutScripts } from "./read-page.ts";
import { MARKUP, type Recipe, recipes } from "./recipe.ts";
import { soundAnalysis, VERDICTS } from "./verdicts.ts";

/** A page takes tens of milliseconds to draw, so every case is made a hard one and few are needed. */
const PAGES = { basis: "theorem", cost: "slow", runs: 6 } as const;

const several = recipes(undefined, [2, 3]);

/** Half a unit in the third significant digit. */
const THREE_DIGITS = { rtol: 0.005 * (1 + 1e-9) };

/** Half a unit in the second decimal, or in the third significant digit. */
const TWO_DECIMALS = { atol: 0.005, rtol: 0.005 };

const PANELLED = ["curves", "priors", "carry-over"];

export const labelsFollowNames = relation({
  ...PAGES,
  id: "report.labels-follow-names",
  claim: "The page is the same in whatever order the curves and the channels' profiles are listed.",
  operation: "report.page",
  source: several,
  input: (recipe) => ({ ...pageInputOf(recipe), sections: PANELLED }),
  followUp: ({ analysis, response, ...rest }) => ({
    ...rest,
    analysis: { ...analysis, profiles: [...analysis.profiles.slice(1), analysis.profiles[0]] },
    response: { ...response, curves: [...response.curves.slice(1), response.curves[0]] },
  }),
  expect: (before: string, after: string) =>
    PANELLED.map((id) => identical(panelsOf(before, id), panelsOf(after, id))),
});

function curvesAreTheirOwn(page: string, recipe: Recipe) {
  const panels = panelsOf(page, "curves");
  return parabolasOf(recipe).map((channel) => {
    const shown = numbersIn(panels.find(({ name }) => name === channel.name)?.caption ?? "");
    return close(shown, [channel.spent, sum(moneyAt(channel, channel.spent)) / DRAWS], THREE_DIGITS);
  });
}

function returnsAreTheirOwn(page: string, { channels, data }: Analysis) {
  const rows = rowsOf(page, "returns").slice(0, -1);
  return channels.map(({ name, roi, marginalRoi }) => {
    const expected = [roi, marginalRoi].map(({ mean, median, q05, q95 }) =>
      data.kpiUnit === "money" ? [mean, q05, q95] : [1 / median, 1 / q95, 1 / q05],
    );
    return close(
      rows
        .find((row) => row[0] === name)
        ?.slice(3)
        .map(numbersIn),
      expected,
      TWO_DECIMALS,
    );
  });
}

/** The marginal returns that decide the plan are those of its own window's curves. */
function marginsAreThePlans(page: string, recipe: Recipe) {
  const rows = rowsOf(page, "returns", 1);
  return parabolasOf(recipe).map((channel) => {
    const { mean, median, q05, q95 } = summaryOf(marginalAt(channel, channel.spent));
    const shown = numbersIn(rows.find((row) => row[0] === channel.name)?.[1] ?? "");
    return close(shown, recipe.money ? [mean, q05, q95] : [1 / median, 1 / q95, 1 / q05], TWO_DECIMALS);
  });
}

/** A column's digits add up to its last row's, and that row is the true total to the digits shown. */
function addsUp(rows: readonly string[][], column: number, total: number) {
  const units = rows.map((row) => Number(row[column].replace(/[,.%]/g, "").replace("−", "-")));
  const shown = rows.at(-1)?.[column].replace("%", "") ?? "";
  const atol = 0.5 * 10 ** -(shown.split(".")[1]?.length ?? 0);
  return [
    identical(sum(units.slice(0, -1)), units.at(-1)),
    close(numbersIn(shown), [total], { atol, rtol: 1e-13 }),
  ];
}

export const figuresAreTheAnalysis = property({
  ...PAGES,
  id: "report.figures",
  claim:
    "The page shows the analysis's own numbers under the right names, and its columns add up as printed.",
  operations: ["report.page"],
  source: several,
  check: async (source, { call }) => {
    const results = [];
    for (const money of [true, false]) {
      const recipe = { ...source, money, converged: true, seed: source.seed + Number(money) };
      const input = pageInputOf(recipe);
      const { plan, timeline, channels } = input.analysis;
      const page = await call<string>("report.page", {
        ...input,
        sections: ["plan", "returns", "contributions", "curves"],
      });
      const line = elements(page, "dd").find((text) => text.includes("90% interval")) ?? "";
      const brings = numbersIn(textOf(line.replace(/<bdi>.*?<\/bdi>/g, "")));
      results.push(
        allOf({
          "the gain": close(
            brings.slice(0, 4),
            [plan.gain.mean, 90, plan.gain.q05, plan.gain.q95],
            THREE_DIGITS,
          ),
          "response curves": curvesAreTheirOwn(page, recipe),
          returns: returnsAreTheirOwn(page, input.analysis),
          contributions: addsUp(rowsOf(page, "contributions"), 1, sum(timeline.fitted)),
          margins: marginsAreThePlans(page, recipe),
          shares: addsUp(rowsOf(page, "contributions"), 3, 100),
          spend: addsUp(rowsOf(page, "returns"), 1, sum(channels.map(({ spend }) => spend))),
          "today's mix": addsUp(rowsOf(page, "plan"), 1, plan.budget),
          "the plan": addsUp(rowsOf(page, "plan"), 2, plan.budget),
        }),
      );
    }
    return results;
  },
});

export const namesStayText = property({
  ...PAGES,
  runs: 4,
  id: "report.names-stay-text",
  claim: "Names that look like markup are shown as they are, and change none of the page's own markup.",
  operations: ["report.page"],
  source: recipes(MARKUP, [3, 3]),
  check: async (source, { call }) => {
    const hostile = { ...source, names: [...new Set([...source.names, ...MARKUP.slice(0, 2)])], organic: [] };
    const plain = (names: readonly string[]) => names.map((_, i) => `name ${i}`);
    const tame = { ...hostile, names: plain(hostile.names), regions: plain(hostile.regions) };
    const page = await call<string>("report.page", pageInputOf(hostile));
    const shown = panelsOf(page, "curves").map(({ name }) => name);
    return allOf({
      markup: identical(skeletonOf(page), skeletonOf(await call<string>("report.page", pageInputOf(tame)))),
      names: identical(shown.toSorted(), hostile.names.toSorted()),
    });
  },
});

export const unconvergedIsMarked = anchor({
  ...PAGES,
  runs: 4,
  id: "report.unconverged-marked",
  claim: "A fit that did not converge is marked before the headline, whichever criterion it missed.",
  operation: "report.page",
  source: recipes(undefined, [1, 1]),
  input: (recipe) => {
    const input = pageInputOf(recipe);
    const missed = recipe.seed % 2 ? { minEss: 120 } : { divergences: 300 };
    const diagnostics = { ...input.analysis.diagnostics, maxRhat: 1.005, ...missed, converged: false };
    return { ...input, analysis: { ...input.analysis, diagnostics }, sections: [] };
  },
  expect: (page: string) => {
    const top = textOf(/<body>(.*?)<h1/s.exec(withoutScripts(page))?.[1] ?? "");
    return isTrue(
      top.includes("did not converge"),
      "the page opens by saying that the fit did not converge",
      top,
    );
  },
});

const OPENINGS = [
  ["a sound analysis", "Act"],
  ["a cut that the prior decides", "Test first"],
  ["a fragile move", "Test first"],
  ["a failed check", "Advice withheld"],
] as const;

export const verdictLeads = property({
  ...PAGES,
  runs: 4,
  id: "report.verdict-leads",
  claim: "The page opens with the verdict, and gives a chance of a gain only under a verdict to act.",
  operations: ["report.page"],
  source: recipes(undefined, [2, 2]),
  check: async (recipe, { call }) => {
    const results = [];
    for (const [name, word] of OPENINGS) {
      const input = { ...pageInputOf(recipe), ...VERDICTS[name][1](soundAnalysis(recipe)) };
      const page = withoutScripts(await call<string>("report.page", input));
      const top = textOf(/<body>(.*?)<h1/s.exec(page)?.[1] ?? "").trim();
      const odds = identical(/chance of a gain/i.test(textOf(page)), word === "Act");
      results.push(
        allOf({ [name]: [isTrue(top.endsWith(word), `"${word}" precedes the headline`, top), odds] }),
      );
    }
    return results;
  },
});
