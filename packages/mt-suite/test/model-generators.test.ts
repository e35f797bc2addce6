import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { calibratedModel, recipes } from "../src/model/markets.ts";

const models = recipes().map(calibratedModel);
const darkSpell = ({ data, spec }) =>
  data.channels.some(({ spend }) =>
    spend.some(
      (_, row) => row > spec.maxLag && spend.slice(row - spec.maxLag - 1, row).every((x) => x === 0),
    ),
  );

test.each([
  ["a dark spell longer than the carry-over", darkSpell],
  ["a region where a channel never ran", ({ data }) => data.geos.length > 1 && data.channels.length > 1],
  [
    "an odd number of periods and of channels",
    ({ data }) => data.dates.length % 2 === 1 && (data.channels.length + data.organic.length) % 2 === 1,
  ],
  ["a tangent study", ({ evidence }) => evidence.some(({ quantity }) => quantity.estimand === "tangent")],
  ["a study of the whole data", ({ evidence }) => evidence.some(({ quantity }) => !quantity.start)],
  [
    "a study of some regions",
    ({ data, evidence }) => evidence.some(({ quantity }) => quantity.geos?.length < data.geos.length),
  ],
])("the model's generator reaches %s", (_, isHard) => {
  expect(shareOf(models, isHard, 80)).toBeGreaterThan(0.1);
});
