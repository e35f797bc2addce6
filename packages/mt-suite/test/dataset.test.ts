import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { forms } from "../src/dataset/forms.ts";
import * as stories from "../src/dataset/stories/index.ts";
import { recipes, truthOf } from "../src/dataset/truth.ts";
import { testArea } from "./test-area.ts";

// A case of a story tells every kind once. dataset.long.test.ts has more cases, and the stories that cost most.
const COSTLY = /limits$|holiday-settings|guessed-|calendars|future-rows/;
const told = new Set(Object.values(stories));
await testArea("dataset", (relations) =>
  relations.flatMap((own) => (!told.has(own) ? [own] : COSTLY.test(own.id) ? [] : [{ ...own, runs: 1 }])),
);

test.each([
  ["one name that starts another", ({ channels }) => channels.includes("fb") && channels.includes("fb_ads")],
  ["a channel called __proto__", ({ channels }) => channels.includes("__proto__")],
  ["regions", ({ geos }) => geos.length > 1],
  ["months", ({ cadence }) => cadence === "monthly"],
  ["a period without spend", (recipe) => truthOf(recipe).channels[1].spend.includes(0)],
])("the recipes reach %s", (_, isHard) => {
  expect(shareOf(recipes(), isHard, 300)).toBeGreaterThan(0.05);
});

test("the forms reach decimal commas between commas, under a title", () => {
  const isHard = ({ delimiter, numbers, clutter }) =>
    delimiter === "," && ["european", "spaced", "euros"].includes(numbers) && clutter.includes("title");
  expect(shareOf(forms(), isHard)).toBeGreaterThan(0.02);
});
