import { expect, test } from "vitest";
import { csv, day, load, refusal, sales, series, spend } from "./samples.ts";

const channels = { tv: { spend: "tv" }, radio: { spend: "radio" } };
/** 20 weeks after `lead` earlier ones. `cells` overrides the KPI and the two spends of a week. */
const file = (lead, cells = (_t) => ({})) =>
  csv("date,sales,tv,radio", lead + 20, (i, t = i - lead) => [
    day(7 * t),
    ...Object.values({ sales: sales(t + 400), tv: spend(t + 400), radio: 500 + t, ...cells(t) }),
  ]);
const tv = (periods) => ({ name: "tv", values: series(periods, (t) => spend(400 - periods + t)) });
const radio = (periods) => ({ name: "radio", values: series(periods, (t) => 500 - periods + t) });
const clean = (await load(file(0), { channels })).panel;
const from = { channels, start: day(0) };
const at = (when, cells) => (t) => (t === when ? cells : {});

test.each([
  ["rows before `start`", file(26), from, 26, [tv, radio]],
  [
    "leading rows with no KPI",
    file(5, (t) => (t < 0 ? { sales: t % 2 ? "" : "NA" } : {})),
    { channels },
    5,
    [tv, radio],
  ],
  ["at most 366 periods", file(380), from, 366, [tv, radio]],
  ["a gap", file(26).replace(new RegExp(`${day(-28)}.*\n`), ""), from, 3, [tv, radio]],
  ["a repeated date", `${file(26)}\n${day(-21)},1,1,1`, from, 2, [tv, radio]],
  ["text far back", file(26, at(-15, { tv: "tbc" })), from, 14, [tv, radio]],
  ["an empty cell close by", file(26, at(-2, { tv: "" })), from, 26, [radio]],
  ["a refund", file(26, at(-1, { radio: -5 })), from, 26, [tv]],
])("the history from %s", async (_, text, settings, periods, known) => {
  expect((await load(text, settings)).panel).toEqual({
    ...clean,
    history: { periods, exposure: known.map((each) => each(periods)) },
  });
});

test("there is none where the week before is unknown", async () => {
  expect(clean).not.toHaveProperty("history");
  expect((await load(file(9, at(-1, { tv: "", radio: "?" })), from)).panel).toStrictEqual(clean);
});

test("only leading rows may lack the KPI", async () => {
  expect(await refusal(load(file(0, at(1, { sales: "" })), { channels }))).toMatch(/row 3.*the KPI is empty/);
  expect(
    await refusal(
      load(
        file(0, () => ({ sales: "" })),
        { channels },
      ),
    ),
  ).toMatch(/row 2.*the KPI is empty/);
});

test("daily exposure by region gives whole weeks only", async () => {
  const kpi = csv("date,geo,sales", 40, (i) => [day(7 * (i >> 1)), "NS"[i % 2], sales(i)]);
  const ads = csv("date,geo,tv,views", 2 * 157, (i, d = (i >> 1) - 17) => [
    day(d),
    "NS"[i % 2],
    1,
    (d + 20) * (1 + (i % 2)),
  ]);
  const { panel } = await load(
    { "a.csv": kpi, "b.csv": ads },
    { geo: "geo", channels: { tv: { spend: "tv", exposure: "views" } } },
  );
  // 6 + … + 12 and 13 + … + 19.
  expect(panel.history).toEqual({
    periods: 2,
    exposure: [{ name: "tv", values: Float64Array.of(63, 112, 126, 224) }],
  });
});
