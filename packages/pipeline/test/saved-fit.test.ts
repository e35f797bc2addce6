import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { channelResults } from "@mmm/model";
import { expect, test } from "vitest";
import { decodeFit, encodeFit, loadFit, planFit } from "../src/index.ts";
import { analyzeFit } from "../src/stages/analyze-fit.ts";
import { allFinite } from "../src/stages/finite.ts";

const path = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const FIXTURE = path("fit-1.safetensors");

test("a fit saved in format 1 still gives the numbers that its analysis gave", () => {
  const expected = JSON.parse(readFileSync(path("analysis-1.json"), "utf8"));
  const { fit, plan, dataHash } = loadFit(FIXTURE);
  expect({ dataHash, seed: fit.seed }).toMatchObject({ dataHash: expected.provenance.dataHash, seed: 1 });
  // Summaries of 8 draws are well conditioned; 1e-9 leaves room for another order of adding.
  const near = (value) => expect.closeTo(value, 9 - Math.ceil(Math.log10(value)));
  expect(channelResults(fit)).toMatchObject(
    expected.channels.map(({ name, contribution, marginalRoi }) => ({
      name,
      contribution: { mean: near(contribution.mean) },
      marginalRoi: { mean: near(marginalRoi.mean) },
    })),
  );
  expect(planFit(fit, plan).plan.budget).toEqual(near(expected.plan.budget));
});

test("it is written in format 2 with its scales, and that is written again byte for byte", () => {
  const bytes = readFileSync(path("fit-2.safetensors"));
  for (const stored of [readFileSync(FIXTURE), bytes])
    expect(Buffer.concat(encodeFit(decodeFit(stored))).equals(bytes)).toBe(true);
});

test("a fit's scales are the saved ones, whatever its rows would now give", () => {
  const { fit } = loadFit(path("fit-2.safetensors"));
  const media = fit.scales.media.map((own) => ({ ...own, unit: 2 * own.unit }));
  const channels = fit.posterior.channels.map((own) => ({ ...own, half: own.half.map((half) => half / 2) }));
  const restated = { ...fit, scales: { ...fit.scales, media }, posterior: { ...fit.posterior, channels } };
  const reloaded = decodeFit(
    Buffer.concat(encodeFit({ fit: restated, plan: {}, config: {}, defects: [] })),
  ).fit;
  // Halving is exact, so the same curves in other units give the same bits.
  const marginals = (own) => channelResults(own).map(({ marginalRoi }) => marginalRoi);
  expect(marginals(reloaded)).toEqual(marginals(fit));
});

test.each([
  ["an empty file", () => Buffer.alloc(0), "not a saved fit"],
  ["another kind of file", () => Buffer.from('{"format": 1}'), "not a saved fit"],
  ["a short file", (bytes) => bytes.subarray(0, -8), "cut short"],
  ["a long file", (bytes) => Buffer.concat([bytes, Buffer.from("\n")]), "damaged"],
])("%s is refused", (_, change, reason) => {
  const attempt = () => decodeFit(change(readFileSync(FIXTURE)));
  expect(attempt).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining(reason) }),
  );
});

test("a folder without a fit is refused with the remedy", () => {
  expect(() => loadFit(path(""))).toThrow(/no saved fit in .*mmm fit/);
});

test("a number that JSON cannot hold is a bug, and is named by its path", () => {
  expect(() => allFinite("analysis", { channels: [{ roi: 1 }, { roi: 1 / 0 }] })).toThrow(
    "analysis.channels.1.roi is Infinity.",
  );
});

test("an analysis still has every field of format 1, with its type", async () => {
  const fields = (value, at = "") =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, item]) =>
          fields(item, `${at}.${Array.isArray(value) ? "*" : key}`),
        )
      : [`${at}: ${typeof value}`];
  const { analysis } = await analyzeFit({ ...loadFit(FIXTURE), warnings: ["A warning."] }, { threads: 0 });
  const today = new Set(fields(JSON.parse(JSON.stringify(analysis))));
  // The fixture keeps only the first item of each long list.
  const promised = fields(JSON.parse(readFileSync(path("analysis-1.json"), "utf8")));
  expect(promised.filter((field) => !today.has(field))).toEqual([]);
});
