import { InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { expect, test } from "vitest";
import { marketOf } from "../../mt-suite/src/audit/markets.ts";
import { cutFailure, runAudit } from "../src/index.ts";
import { straightLines } from "./straight-lines.ts";

const market = marketOf({ names: ["tv", "search"], periods: 30, geos: 1 }, 1);
const smaller = Math.min(...market.panel.channels.map(({ spend }) => sum(spend)));
const isShort = ({ table }) => table.rows.length < 30;
const findingOf = (audit, check) => audit.findings.find((finding) => finding.check === check);
const verdicts = (audit) => audit.recommendations.map(({ verdict }) => verdict);

/** tv returns 2 and search 1.5, but tv returns `short` without the last weeks. */
const fading = (short, options) =>
  straightLines(({ name, refit }) => (name === "search" ? 1.5 : isShort(refit) ? short : 2), options);

test("a refit that reverses the plan is priced in closed form, and blames the channel whose return moved", async () => {
  const audit = await runAudit(market, fading(1), { checks: ["last-periods"] });
  const { status, channels, stake } = findingOf(audit, "last-periods");
  expect([status, channels, stake.beyondNoise]).toEqual(["violated", ["tv"], true]);
  expect(stake.moved).toBeCloseTo(0.6 * smaller, 9);
  expect(stake.cost.value).toBeCloseTo(0.5 * 0.6 * smaller, 9);
  expect(audit.noise).toEqual({ moved: 0, cost: 0 });
  expect(verdicts(audit)).toEqual(["fragile", "close"]);
  const [{ low, high }] = audit.recommendations;
  expect(high - low).toBeCloseTo(0.6 * smaller, 9);
});

test("a near tie that flips is a close call, and no finding", async () => {
  const audit = await runAudit(market, fading(1.49, { sd: 0.3 }), { checks: ["last-periods"] });
  expect(findingOf(audit, "last-periods")).toMatchObject({ status: "held", stake: { beyondNoise: false } });
  expect(verdicts(audit)).toEqual(["close", "close"]);
});

test("what is refused, unsettled or not run never counts as survived, and a crash is no finding", async () => {
  const failing = (error) =>
    straightLines(({ name, refit }) => {
      if (isShort(refit)) throw error;
      return name === "tv" ? 2 : 1;
    });
  const options = { checks: ["last-periods"] };
  const refused = await runAudit(market, failing(new InputError("No.")), options);
  const unsettled = await runAudit(
    market,
    fading(1, { maxRhat: (refit) => (isShort(refit) ? 1.2 : 1) }),
    options,
  );
  expect([refused, unsettled].map((audit) => findingOf(audit, "last-periods").status)).toEqual([
    "skipped",
    "inconclusive",
  ]);
  for (const audit of [refused, unsettled]) {
    expect(verdicts(audit)).toEqual(["untested", "untested"]);
    expect(audit.recommendations[0].checks).toEqual(expect.arrayContaining(["last-periods", "placebo"]));
  }
  await expect(runAudit(market, failing(new TypeError("Bug.")), options)).rejects.toThrow("Bug.");
  await expect(runAudit(market, fading(2), { checks: ["placebos"] })).rejects.toThrow(
    'Did you mean "placebo"?',
  );
});

test("a system that ignores its data keeps every must-hold, and is caught by the placebo and the planted effect", async () => {
  const deaf = straightLines(() => 3);
  const audit = await runAudit(
    { ...market, panel: { ...market.panel, channels: market.panel.channels.slice(0, 1) } },
    deaf,
  );
  const violated = audit.findings.filter(({ status }) => status === "violated");
  expect(violated.map(({ check }) => check)).toEqual(["placebo", "planted"]);
});

test("a finding that leaves the plan as it is makes no channel fragile, and one that changes it is in the range", async () => {
  // Neither planted effect is found. tv is already at its upper limit, but search would overtake it.
  const audit = await runAudit(market, fading(2), { checks: ["planted"] });
  const [tv, search] = audit.recommendations;
  expect(tv).toMatchObject({ verdict: "close", checks: ["planted"], low: tv.planned, high: tv.planned });
  expect(tv.reasons).toEqual([expect.stringMatching(/added a known effect.*stays the same\.$/)]);
  expect(search).toMatchObject({ verdict: "fragile", action: "cut", low: search.planned });
  expect(search.high - search.low).toBeCloseTo(0.6 * smaller, 9);
});

test("a remedy does not ask for a setting that is already on", async () => {
  const advice = async (knotEvery) => {
    const problem = { ...market, spec: { ...market.spec, knotEvery } };
    return findingOf(
      await runAudit(
        problem,
        straightLines(() => 3),
        { checks: ["placebo"] },
      ),
      "placebo",
    ).advice;
  };
  expect(await advice(undefined)).toContain("set `knotEvery`");
  expect(await advice(13)).toContain("lower `knotEvery` from 13");
});

test("a curve that falls breaks a must-hold, and then no recommendation stands", async () => {
  const audit = await runAudit(
    market,
    straightLines(({ name }) => (name === "tv" ? 2 : -1)),
    { checks: ["more-spend"] },
  );
  expect(findingOf(audit, "more-spend")).toMatchObject({
    kind: "must",
    status: "violated",
    channels: ["search"],
  });
  expect(verdicts(audit)).toEqual(["fragile", "fragile"]);
});

test("a planner that depends on the names is caught, although the fits agree", async () => {
  const sound = straightLines(({ spends }) => sum(spends) / smaller);
  const plan = (response) => {
    const right = sound.plan(response);
    return response.curves[0].channel === "tv" ? right : { ...right, planned: right.current };
  };
  const audit = await runAudit(market, { ...sound, plan }, { checks: ["names"] });
  expect(findingOf(audit, "names")).toMatchObject({
    status: "violated",
    detail: expect.stringContaining("worth of the plan"),
  });
});

test("a failing table is cut to the one channel, region and row that matter, and the fewest rows that can be fitted", async () => {
  const regional = marketOf({ names: ["tv", "search", "radio"], periods: 40, geos: 3 }, 2);
  regional.panel.channels[1].spend[40 + 17] = 1e6;
  const overflowing = straightLines(({ spends }) => (spends.some((spend) => spend > 65_535) ? 1 : 2));
  const problem = { ...regional, request: { max: 1.2 } };
  const audit = await runAudit(problem, overflowing, { checks: ["currency", "row-order"] });
  expect(findingOf(audit, "currency")).toMatchObject({ status: "violated", channels: ["search"] });
  expect(findingOf(audit, "row-order").status).toBe("held");

  const { rows, config, minimal } = await cutFailure(problem, "currency", overflowing);
  expect([minimal, rows.length, Object.keys(config.channels)]).toEqual([true, 3, ["search"]]);
  expect(config).not.toHaveProperty("controls");
  expect(config).not.toHaveProperty("plan");
  expect(rows).toContainEqual(expect.objectContaining({ region: "region 2", spend_1: 1e6 }));

  const hurried = await cutFailure(problem, "currency", overflowing, { maxTests: 4 });
  expect(hurried).toMatchObject({ minimal: false, tests: 4 });
});
