// Each kind of page in a real browser, on a desk and on a phone.
import { readFileSync } from "node:fs";
import { planBudget } from "@mmm/optimizer";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { matrixPage } from "../../harness/src/matrix/page.ts";
import { VERDICTS } from "../../mt-suite/src/report/verdicts.ts";
import { renderReport } from "../src/index.ts";
import { executablePath, launch } from "./chromium.ts";
import { madeUp } from "./made-up.ts";

const absent = !executablePath && !process.env.CI;
if (absent) console.warn("The pages' browser tests are skipped: put Chromium on PATH, or set MMM_CHROMIUM.");

const REGIONS = ["region 10", "region 9", "<b>north", "south"];

function judged(name, recipe) {
  const input = madeUp(recipe);
  return { ...input, ...VERDICTS[name][1](input.analysis) };
}

/** Each region has the market's curves, and a return of its own. */
function byRegion() {
  const input = madeUp({ regions: REGIONS });
  const curves = input.response.curves.flatMap((curve) =>
    REGIONS.map((geo, g) => {
      const [values, slopes] = [curve.values, curve.slopes].map((table) =>
        table.map((value) => value * (1 + g)),
      );
      return { ...curve, geo, values, slopes };
    }),
  );
  const response = { ...input.response, curves };
  return { ...input, response, analysis: { ...input.analysis, plan: planBudget(response, input.request) } };
}

const PAGES = {
  "with studies": [() => madeUp(), "Act", "#studies", /1 study from version 1.*90% interval/s],
  "with a count KPI": [() => madeUp({ money: false }), "Act", "#returns", /Marginal cost, which decides/],
  "planned by region": [byRegion, "Act", "#plan", /By region.*Of which tv.*<b>north/s],
  "with an audit": [() => judged("a fragile move"), "Test first", "#audit", /Fragile\s+It fell/],
  withheld: [() => judged("a failed check"), "Advice withheld", ".brief", /It is off.*Mend it/s],
};

/** What a reader could not read, or would have to scroll sideways for. It runs in the page. */
function faults() {
  const shown = (selector) =>
    Array.from(document.querySelectorAll(selector)).filter((it) => it.checkVisibility());
  for (const details of document.querySelectorAll("details")) details.open = true;
  const named = (items) => items.map((it) => it.getAttribute("aria-label") ?? it.textContent);
  const titles = (svg) =>
    Array.from(svg.querySelectorAll("text")).filter((it) => /\p{L}{4}/u.test(it.textContent));
  // A chart with a row for each name has one axis of numbers, and any other has two.
  const axes = (svg) => (svg.querySelector('[font-size="13"]') ? 1 : 2);
  return {
    overflow: document.documentElement.scrollWidth - innerWidth,
    offScreen: named(shown(".scroll").filter((box) => box.scrollWidth > box.clientWidth + 1)),
    tiny: named(shown("svg text").filter((it) => it.textContent && it.getBoundingClientRect().height < 10)),
    untitled: named(
      shown("section svg").filter(
        (svg) => titles(svg).filter((it) => !it.closest('[font-size="13"]')).length < axes(svg),
      ),
    ),
    undated: named(shown("section:has(table, svg, input):not(:has(.scope)) h2")),
  };
}

describe.skipIf(absent)("in Chromium", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  async function open(markup, width = 1100) {
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    onTestFinished(() => {
      page.removeAllListeners();
      expect(trouble).toEqual([]);
    });
    await page.goto("about:blank");
    await page.setViewportSize({ width, height: 800 });
    await page.setContent(markup);
  }

  test.each(Object.keys(PAGES))(
    "the page %s opens with its verdict, and can be read at any width",
    async (name) => {
      const [input, verdict, place, text] = PAGES[name];
      await open(await renderReport(input()));
      expect(await page.locator(".verdict").innerText()).toContain(verdict);
      expect(await page.locator(place).innerText()).toMatch(text);
      await page.getByRole("slider").last().press("End");
      const all = await page.locator("main").innerText();
      expect(all).not.toMatch(/NaN|undefined|\de-\d/);
      expect(/chance of (a gain|being better off)/i.test(all)).toBe(verdict === "Act");
      for (const width of [1100, 360]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await page.evaluate(faults)).toEqual({
          overflow: 0,
          offScreen: [],
          tiny: [],
          untitled: [],
          undated: [],
        });
      }
    },
  );

  test("regions are named in the chart, and can be sorted and found, on a phone too", async () => {
    const input = madeUp({ regions: REGIONS });
    await open(await renderReport(input), 360);
    const section = page.locator("#regions");
    const names = () => section.locator("tbody th:visible").allInnerTexts();
    const sortBy = (name) => section.getByRole("button", { name }).click();
    expect(await section.locator("svg.narrow circle title").allTextContents()).toEqual(
      expect.arrayContaining(REGIONS),
    );
    await sortBy("Region");
    expect(await names()).toEqual(["<b>north", "region 9", "region 10", "south"]);
    const largest = input.analysis.regions
      .toSorted((a, b) => b.kpiTotal - a.kpiTotal)
      .map(({ name }) => name);
    await sortBy("Total revenue");
    expect(await names()).toEqual(largest);
    await sortBy("Total revenue");
    expect(await names()).toEqual(largest.toReversed());
    await section.getByRole("searchbox").fill(" NOR");
    expect(await names()).toEqual(["<b>north"]);
  });

  test("the defect matrix can be read on a phone, and searched for a flag or a relation", async () => {
    const stored = JSON.parse(
      readFileSync(new URL("../../harness/test/fixtures/matrix-1.json", import.meta.url), "utf8"),
    );
    const [flag] = stored.flags;
    const other = { ...flag, id: "store.other", cells: [], caughtBy: [] };
    const many = Array.from({ length: 400 }, (_, i) => ({ ...stored.relations[0], id: `store.idle-${i}` }));
    const relations = [...stored.relations, ...many];
    await open(
      matrixPage({ ...stored, flags: [flag, other], relations, neverCaught: ["store.idle-0"] }),
      360,
    );
    expect(await page.evaluate(faults)).toMatchObject({ overflow: 0, tiny: [] });
    const found = async (query) => {
      await page.getByRole("searchbox").fill(query);
      return page.locator(".area td:first-child > code:visible").allInnerTexts();
    };
    expect(await found("STORE.other")).toEqual([other.id]);
    expect(await found(flag.caughtBy[0])).toEqual([flag.id]);
    expect(await found("idle-0")).toEqual([]);
    expect(await page.locator("output").innerText()).toBe("0 flags. Caught nothing: store.idle-0.");
    expect(await found("")).toHaveLength(2);
  });
});
