// The report as `mmm analyze` writes it, in a real browser, against what `mmm plan` prints.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { mmm } from "../../cli/test/mmm.ts";
import { simulate } from "../../model/src/index.ts";
import { amount, between, signed } from "../src/format.ts";
import { executablePath, launch } from "./chromium.ts";

const NAMES = ["</script><b>", "=1+1", "search"];

const absent = !executablePath && !process.env.CI;
if (absent)
  console.warn("The report's browser tests are skipped: put Chromium on PATH, or set MMM_CHROMIUM.");

describe.skipIf(absent)("the report in Chromium", () => {
  let folder = "";
  let out = "";
  let browser: Browser;
  let desktop: Page;

  async function run(...argv) {
    const { code, stdout, stderr } = await mmm(...argv);
    expect(code, stderr).toBe(0);
    return stdout;
  }

  async function plan(...options) {
    return JSON.parse(await run("plan", out, "--json", ...options)).plan;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "mmm-report-"));
    out = join(folder, "out");
    const { panel } = simulate({ seed: 3, periods: 78, channels: 3, controls: 0 });
    const rows = panel.dates.map((date, t) => [
      date,
      panel.kpi[t],
      ...panel.channels.map(({ spend }) => spend[t]),
    ]);
    writeFileSync(join(folder, "data.csv"), ["week,sales,a,b,c", ...rows].join("\n"));
    const limits = [{ spend: "a" }, { spend: "b", min: 0.9, max: 1.1 }, { spend: "c", min: 0.2, max: 2 }];
    const channels = Object.fromEntries(NAMES.map((name, c) => [name, limits[c]]));
    const config = join(folder, "config.json");
    writeFileSync(
      config,
      JSON.stringify({ data: "data.csv", date: "week", kpi: "sales", model: "basic", channels }),
    );
    await run("analyze", config, "--out", out, "--seed", "1");
    browser = await launch();
    desktop = await browser.newPage({ viewport: { width: 1100, height: 800 } });
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  /** The report, freshly loaded. The test fails if the page logs anything, throws, or asks for anything else. */
  async function open(page = desktop) {
    const url = pathToFileURL(join(out, "report.html")).href;
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() === url || trouble.push(request.url()));
    onTestFinished(async () => {
      await page.emulateMedia({ media: null });
      page.removeAllListeners();
      expect(trouble).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  const figure = (page, part) => page.locator(`[data-part="${part}"]`);
  const exact = async (page, part) => JSON.parse(await figure(page, part).getAttribute("data-value"));
  const slider = (page, name) => page.getByRole("slider", { name, exact: true });
  const spendOf = async (page, name) => exact(page, await slider(page, name).getAttribute("id"));

  async function expectMix(page, mix, key) {
    for (const line of mix.channels) {
      // The mean curves are the same to rounding; a flat optimum keeps about half of those digits.
      expect(Math.abs((await spendOf(page, line.name)) - line[key])).toBeLessThan(1e-7 * mix.budget);
    }
    for (const part of ["outcome", "gain"]) {
      const shown = await exact(page, part);
      expect(Math.abs(shown.mean - mix[part].mean)).toBeLessThan(1e-7 * mix.outcome.mean);
      // Single draws are kept to 1e-4 of a curve's size.
      for (const end of ["q05", "q95"]) {
        expect(Math.abs(shown[end] - mix[part][end])).toBeLessThan(1e-4 * mix.outcome.mean);
      }
      const text = await figure(page, part).locator("..").innerText();
      expect(text).toContain((part === "gain" ? signed : amount)(mix[part].mean));
      expect(text).toContain(between(shown));
    }
  }

  test("the budget, moved by mouse and by keyboard, gives the numbers of mmm plan --budget", async () => {
    const page = await open();
    const first = await plan();
    await expectMix(page, first, "planned");
    const budget = slider(page, "Budget");
    const seen = [first.budget];
    for (const move of [
      () => budget.click({ position: { x: 300, y: 14 } }),
      () => page.keyboard.press("ArrowLeft"),
      () => page.keyboard.press("Home"),
      () => page.keyboard.press("End"),
    ]) {
      await move();
      const value = await budget.inputValue();
      expect(seen).not.toContain(Number(value));
      seen.push(Number(value));
      await expectMix(page, await plan("--budget", value), "planned");
    }
    await page.getByRole("button", { name: "Back to the plan" }).press("Enter");
    await expectMix(page, first, "planned");
  });

  test("each channel, reached by Tab and moved by keys, gives the numbers of mmm plan --scenario", async () => {
    const page = await open();
    await slider(page, "Budget").focus();
    for (const key of ["End", "PageDown", "Home"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.press(key);
    }
    const options = [];
    for (const name of NAMES) options.push("--scenario", `${name}=${await slider(page, name).inputValue()}`);
    const { scenario } = await plan(...options);
    // The gain is on today's mix at the same total, and the change in spend is named under it.
    const atEqualSpend = await plan("--budget", String(scenario.budget), ...options);
    await expectMix(page, atEqualSpend.scenario, "spend");
    expect(await figure(page, "gain-label").innerText()).toContain(`at the same ${amount(scenario.budget)}`);
    expect(await figure(page, "comment").innerText()).toContain(signed(scenario.gain.mean));
    for (const { name } of scenario.channels.filter(({ extrapolated }) => extrapolated)) {
      expect(await figure(page, "comment").innerText()).toContain(name);
    }
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expectMix(page, await plan("--budget", String(scenario.budget)), "planned");
  });

  test("today's budget and today's mix can be reached again, by slider and by button", async () => {
    const page = await open();
    const first = await plan();
    const isToday = async () => {
      for (const { name, spent } of first.channels)
        expect((await spendOf(page, name)) / spent).toBeCloseTo(1, 9);
      expect(await figure(page, "gain").innerText()).toBe("none");
    };
    await slider(page, "Budget").press("ArrowRight");
    await slider(page, "Budget").press("ArrowLeft");
    await expectMix(page, first, "planned");
    await page.getByRole("button", { name: "Today’s mix" }).click();
    await isToday();
    for (const name of NAMES)
      for (const key of ["ArrowLeft", "ArrowRight"]) await slider(page, name).press(key);
    await isToday();
  });

  test("the budget's section gives the peak that mmm plan --profit finds, beside its own", async () => {
    const text = await (await open()).locator("#frontier header").innerText();
    expect(text).toContain(`keeps them, it is highest at ${amount((await plan("--profit")).budget)}.`);
  });

  test("names stay text, in the page and in the tables", async () => {
    const page = await open();
    for (const place of [
      "#plan tbody th bdi",
      "#curves figcaption b",
      "#planner label",
      "#returns svg.wide text",
    ]) {
      expect(await page.locator(place).allTextContents()).toEqual(expect.arrayContaining(NAMES));
    }
    expect(await page.locator("script").count()).toBe(2);
    const table = readFileSync(join(out, "tables", "plan.csv"), "utf8");
    expect(table.split("\r\n").map((line) => line.split(",")[0])).toEqual(
      expect.arrayContaining(["</script><b>", "'=1+1"]),
    );
  });

  test("on a phone with scripts off, it fits the screen and its charts can be read", async () => {
    const page = await open(
      await browser.newPage({ viewport: { width: 360, height: 740 }, javaScriptEnabled: false }),
    );
    const { width, smallest } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      smallest: Math.min(
        ...Array.from(
          document.querySelectorAll("svg text"),
          (text) => text.getBoundingClientRect().height || 99,
        ),
      ),
    }));
    expect(width).toBe(360);
    expect(smallest).toBeGreaterThanOrEqual(10);
    expect(await page.locator("#returns svg.narrow").isVisible()).toBe(true);
    expect(await page.locator("#planner-absent").isVisible()).toBe(true);
  });

  test("printing unfolds the tables and leaves out the sliders", async () => {
    const page = await open();
    await page.evaluate(() => {
      addEventListener("beforeprint", () => {
        document.body.dataset.folded = document.querySelectorAll("details:not([open])").length;
      });
    });
    await page.pdf();
    expect(await page.locator("body").getAttribute("data-folded")).toBe("0");
    expect(await page.locator("details[open]").count()).toBe(0);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("#sliders").isVisible()).toBe(false);
  });
});
