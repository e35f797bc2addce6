import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { readCsv } from "../src/report/read-csv.ts";
import { numbersIn, skeletonOf } from "../src/report/read-page.ts";
import { recipes } from "../src/report/recipe.ts";

test.each([
  ["one channel", ({ names }) => names.length === 1],
  [
    "regions and organic channels together",
    ({ regions, organic }) => regions.length > 0 && organic.length > 0,
  ],
  ["a channel that is called baseline", ({ names }) => names.includes("baseline")],
  ["a name that is a prefix of another", ({ names }) => names.includes("fb") && names.includes("fb_ads")],
  ["amounts below 1", ({ scale }) => scale < 1],
  ["amounts in the billions", ({ scale }) => scale > 1e9],
])("made-up analyses reach %s", (_, isHard) => {
  // At 2.3%, 200 runs meet a case with a chance of 99%.
  expect(shareOf(recipes(), isHard)).toBeGreaterThan(0.023);
});

test("the suite's readers see what a spreadsheet and a browser would", () => {
  expect(readCsv('\ufeffa,"b,""c""\n",\r\n1;2,,3\r\n')).toEqual([
    ["a", 'b,"c"\n', ""],
    ["1;2", "", "3"],
  ]);
  expect(readCsv("1;2\n", ",;")).toEqual([["1", "2"]]);
  expect(numbersIn("−1,234.5 to 1.5M, or 2bn")).toEqual([-1234.5, 1.5e6, 2e9]);
  expect(skeletonOf('<script>"<i></script><b>"</script>').page).toBe("<script></script><b></script>");
});
