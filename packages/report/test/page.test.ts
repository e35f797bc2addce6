import { planBudget } from "@mmm/optimizer";
import { parseHTML } from "linkedom/worker";
import { expect, test } from "vitest";
import { renderReport } from "../src/index.ts";
import { madeUp } from "./made-up.ts";

async function open(input, changes = {}) {
  const page = await renderReport({ ...input, analysis: { ...input.analysis, ...changes } });
  const { document } = parseHTML(page);
  for (const script of document.querySelectorAll("script")) script.remove();
  expect(document.body.innerHTML).not.toMatch(/NaN|Infinity|undefined|\[object/);
  const text = (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, " ");
  return { document, text, page };
}

function planned(request, recipe) {
  const input = madeUp(recipe);
  const spent = input.analysis.plan.budget;
  return open(input, { plan: planBudget(input.response, request(spent)) });
}

test("the same analysis gives the same page, with every section", async () => {
  const input = madeUp({ regions: ["north", "south"], organic: ["email"] });
  const { document, page } = await open(input);
  expect(await renderReport(input)).toBe(page);
  expect(Array.from(document.querySelectorAll("section"), ({ id }) => id).join(" ")).toBe(
    "plan sliders returns priors contributions curves carry-over regions fit frontier studies experiments checks",
  );
  for (const link of document.querySelectorAll("a")) {
    expect(document.querySelector(link.getAttribute("href"))).not.toBeNull();
  }
});

test.each([
  [
    "a fixed budget",
    () => ({}),
    /^Move [\d.]+k between channels, for (an uncertain gain of about [\d.]+k? in|about [\d.]+k? more) revenue$/,
  ],
  ["a new budget", (spent) => ({ budget: 1.5 * spent }), /^Move [\d.]+k of a [\d.]+k budget/],
  ["more spend", () => ({ marginalRoi: 0.01 }), /^Raise the budget by [\d.]+k, for about [\d.]+k more/],
  ["less spend", () => ({ marginalRoi: 100 }), /^Cut the budget by [\d.]+k, for about [\d.]+k less/],
  ["no room to move", () => ({ min: 1, max: 1 }), /^Keep the budget as it is$/],
])("the headline fits a plan with %s", async (_, request, headline) => {
  expect((await planned(request, { seed: 2 })).text("h1")).toMatch(headline);
});

test("caution, groups and the user's scenario are shown with the plan", async () => {
  const { text } = await planned(() => ({
    cautious: 0.2,
    groups: [{ name: "digital", channels: ["search"], max: 1.1 }],
    scenario: [{ channel: "tv", multiple: 2 }],
  }));
  expect(text("#plan")).toMatch(
    /worst 20% of outcomes.*digital.*Your own scenario.*tv Beyond any spend.*\+100%/,
  );
});

test("a move too slight to matter is not advised", async () => {
  expect((await planned(() => ({ min: 0.999, max: 1.001 }), { seed: 2 })).text("h1")).toBe(
    "Keep the budget as it is",
  );
});

test("one channel has nothing to move", async () => {
  const { text } = await planned(() => ({}), { names: ["tv"] });
  expect(text("h1")).toBe("Keep the budget as it is");
});

test("a KPI with no money value is never called revenue", async () => {
  const { text } = await open(madeUp({ money: false, regions: ["north", "south"] }));
  expect(text("body")).not.toMatch(/revenue|break-even|\bROI/i);
  expect(text("#returns")).toMatch(/brought sign-ups at the lowest cost.*Cost per unit/);
});

test("an unconverged fit recommends nothing, and defect flags are owned up to", async () => {
  const { text, document } = await open(madeUp({ converged: false }), { defects: ["store.no-dedup"] });
  expect(text("h1")).toMatch(/^No recommendation/);
  expect(document.title).toMatch(/^DELIBERATELY WRONG/);
  expect(text(".alert")).toContain("store.no-dedup");
});

test("conflicting studies come first, and are counted at the top", async () => {
  const input = madeUp();
  const [agreed] = input.analysis.calibration.studies;
  const disputed = {
    ...agreed,
    study: { ...agreed.study, id: "q3" },
    weight: 0.2,
    conflictsWithData: true,
    conflictsWith: ["q1"],
  };
  const { text } = await open(input, {
    calibration: { ...input.analysis.calibration, studies: [agreed, disputed] },
  });
  expect(text("#studies tbody tr")).toMatch(/^q3.*Conflicts with the data and q1.*20%/);
  expect(text(".brief")).toContain("1 experiment conflicts");
});

test("without studies, or an experiment that pays, the page says so", async () => {
  const input = madeUp();
  const information = {
    ...input.analysis.information,
    recommended: undefined,
    advice: "No experiment pays.",
  };
  const { text } = await open(input, { calibration: undefined, information });
  expect(text(".brief")).toMatch(/rests on history alone.*No test is needed first/);
});

test("many channels are folded, and no channel or region is lost", async () => {
  const numbered = (noun, length) => Array.from({ length }, (_, i) => `${noun} ${i}`);
  const { document, text } = await open(
    madeUp({ names: numbered("channel", 14), regions: numbered("region", 200) }),
  );
  const count = (selector) => document.querySelectorAll(selector).length;
  expect([count("#curves figure"), count("#curves details figure")]).toEqual([14, 2]);
  expect(count("#regions tbody tr")).toBe(200);
  expect(text("#contributions .key")).toContain("8 others");
});

test("an analysis that was saved without its support still opens, and claims none", async () => {
  const { text } = await open(madeUp(), { support: undefined });
  expect(text(".verdict")).toContain("Test first");
  expect(text(".brief")).toContain("does not record how much of its plan is the prior");
});

test("a test that is too weak, or too dear, is never passed off as the answer", async () => {
  const input = madeUp();
  const doubted = (change) => {
    const searched = input.analysis.information.searched.map((test) => ({ ...test, ...change }));
    const information = { ...input.analysis.information, searched, ranked: searched, recommended: undefined };
    return open(input, { information, support: { ...input.analysis.support, chance: 0.6 } });
  };
  const weak = await doubted({ power: 0.07 });
  const dear = await doubted({ net: { value: -5, se: 1 } });
  for (const place of [".brief", "#experiments header"]) {
    expect(weak.text(place)).toMatch(/No test that was tried is likely to settle this.*power: 7%/);
    expect(dear.text(place)).toMatch(/would settle it is to pause tv.*power: 80%.*does not clearly pay/);
  }
});
