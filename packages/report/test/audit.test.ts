import { expect, test } from "vitest";
import { html } from "../src/html.ts";
import { audit as section } from "../src/sections/audit.ts";
import { wordsFor } from "../src/words.ts";
import { madeUp } from "./made-up.ts";

const HOSTILE = "<img src=x>";
const input = madeUp({ names: ["tv", HOSTILE] });

function pageOf(kind) {
  const row = { action: "raise", current: 100, planned: 130, low: 70, high: 130 };
  const stake = { moved: 60, cost: { value: 12, se: 1 }, confidence: 0.99, planned: [], beyondNoise: true };
  const texts = { claim: "It holds.", change: HOSTILE, detail: HOSTILE, advice: "Test it." };
  const audit = {
    format: 1,
    seed: 1,
    refits: 20,
    budget: 200,
    noise: { moved: 2, cost: 0.1 },
    recommendations: [
      { ...row, channel: "tv", verdict: "survived", checks: [] },
      { ...row, channel: HOSTILE, verdict: "fragile", checks: ["outlier"] },
    ],
    findings: [
      { check: "outlier", kind, status: "violated", channels: [HOSTILE], figures: [], stake, ...texts },
    ],
  };
  const { lead, body } = section({ ...input, audit, words: wordsFor(input.analysis) });
  return html`${lead}${body}`.markup;
}

test("the audit's page says what survived and what is at stake, and keeps names as text", () => {
  const page = pageOf("should");
  expect(page).toContain("<bdi>tv</bdi> survived everything");
  expect(page).toContain(
    "moves 60.0 of the budget, and the wrong choice costs 12.0, which is beyond the noise",
  );
  expect(page).not.toContain("<img");
});

test("nothing is said to survive a broken must-hold, and there is no page without an audit", () => {
  expect(pageOf("must")).not.toContain("survived everything");
  expect(section({ ...input, words: wordsFor(input.analysis) })).toBeUndefined();
});
