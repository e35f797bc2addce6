import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addPeriods } from "@mmm/core";
import { simulate } from "@mmm/model";
import { encodeFit } from "@mmm/pipeline";
import { describe, expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";
import { QUICK, simulated } from "./simulated.ts";

const { truth } = simulate({ seed: 2, periods: 60, channels: ["tv", "search", "a<b@c"], geos: 2 });
const diagnostics = { converged: true, maxRhat: 1, minEss: 500, minTailEss: 500, divergences: 0 };
const week = (t) => addPeriods(truth.panel.dates[0], "weekly", 60 + t);
const sum = (values) => values.reduce((a, b) => a + b);
const column = ({ schedule }, name) => schedule.map(({ spend }) => spend[name]);

function saved(plan = {}) {
  const folder = join(scratch(), "out");
  mkdirSync(folder);
  const bytes = encodeFit({ fit: { ...truth, diagnostics }, plan, config: {}, defects: [] });
  writeFileSync(join(folder, "fit.safetensors"), Buffer.concat(bytes));
  return folder;
}

async function planOf(folder, ...options) {
  const { code, stdout, stderr } = await mmm(
    "plan",
    folder,
    "--json",
    "--quiet",
    "--to",
    week(7),
    ...options,
  );
  expect([code, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout).plan;
}

describe("mmm plan --schedule", () => {
  test("covers the 52 weeks after the data, and says that it is proved", async () => {
    const { stdout } = await mmm("plan", saved(), "--schedule");
    expect(stdout).toContain(`from ${week(0)} to ${week(51)} (52 periods)`);
    expect(stdout).toMatch(new RegExp(`\n${week(51)} .*\ntotal [^]*Timing alone[^]*is proved best`));
  });

  test("keeps the config's rules and the options', and a general limit reopens no dark week", async () => {
    const folder = saved({ schedule: { periods: [{ start: week(0), end: week(0), maxSpend: 0 }] } });
    const free = await planOf(folder, "--schedule");
    const cap = free.budget / 6.5;
    const plan = await planOf(
      folder,
      ...["--dark", `a<b@c@${week(2)}..${week(3)}`, "--commit", `tv@${week(5)}=${cap / 2}`],
      ...["--per-period", `total=..${cap}`, "--per-period", `a<b@c=..${cap}`, "--max", "3"],
    );
    const totals = plan.schedule.map(({ spend }) => sum(Object.values(spend)));
    expect([totals[0], ...column(plan, "a<b@c").slice(2, 4)]).toEqual([0, 0, 0]);
    expect(plan.schedule[5].spend.tv).toBeGreaterThanOrEqual(cap / 2);
    expect(Math.max(...totals) / cap).toBeCloseTo(1, 8);
    expect(sum(totals) / free.budget).toBeCloseTo(1, 8);
  });

  test("writes a page and a table that can be given back as a flighting", async () => {
    const [folder, out] = [saved(), join(scratch(), "next")];
    const plan = await planOf(folder, "--schedule", "--out", out);
    const page = readFileSync(join(out, "schedule.html"), "utf8");
    expect([page.match(/<svg/g).length, page.includes("a<b")]).toEqual([3, false]);
    const again = await planOf(
      folder,
      "--flighting",
      join(out, "schedule.csv"),
      "--budget",
      `${2 * plan.budget}`,
    );
    const shares = (own) => column(own, "search").map((amount) => amount / own.channels[1].planned);
    expect(shares(again)).toEqual(shares(plan).map((share) => expect.closeTo(share, 9)));
  });

  test("reaches a target for the outcome or the average return with nothing to spare", async () => {
    const folder = saved({ min: 0.2, max: 3 });
    const { outcome, budget } = await planOf(folder, "--schedule", "--min", "1", "--max", "1");
    const roi = outcome.mean / budget;
    const least = await planOf(folder, "--schedule", "--target", `${outcome.mean}`);
    const most = await planOf(folder, "--schedule", "--roi", `${roi}`);
    // The search for a budget stops within 10⁻⁵ of the outcome at its largest.
    for (const excess of [least.outcome.mean / outcome.mean - 1, most.outcome.mean / most.budget / roi - 1]) {
      expect(excess).toBeGreaterThanOrEqual(0);
      expect(excess).toBeLessThan(1e-4);
    }
    expect([least.budget < budget, most.budget > budget, least.proved, most.proved]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });

  test("the shadow price is what a little more budget brings", async () => {
    const open = [
      "--alone",
      "--per-period",
      "tv=0..1e9",
      "--per-period",
      "search=0..1e9",
      "--per-period",
      "a<b@c=0..1e9",
    ];
    const folder = saved({ min: 0, max: 9 });
    const plan = await planOf(folder, ...open);
    const [less, more] = await Promise.all(
      [0.98, 1.02].map((x) => planOf(folder, ...open, "--budget", `${x * plan.budget}`)),
    );
    // Gaps of 10⁻⁶ over a step of 4%, and the central difference's own error of about 10⁻⁴.
    expect((more.outcome.mean - less.outcome.mean) / (0.04 * plan.budget) / plan.shadowPrice).toBeCloseTo(
      1,
      2,
    );
  });

  test.each([
    [["--dark", "tvv"], /--dark tvv names the channel "tvv".*Did you mean "tv"/],
    [["--dark", "tv@2025-13-01"], /--dark tv@2025-13-01: the dates cannot be read/],
    [["--dark", "search"], /maximums of "search" by period allow a total of 0.*Lower the channel's minimum/],
    [["--per-period", "tv=..2x"], /money, and not a multiple/],
    [["--schedule", "--by-region"], /--by-region cannot be combined with a schedule/],
    [["--schedule", "--cautious", "0.1"], /cannot be cautious/],
    [["--schedule", "--roi", "500"], /No spend within the limits reaches an average return of 500/],
    [["--cost-per-unit", "5"], /needs a KPI that is counted/],
  ])("refuses %j, and writes nothing", async (options, message) => {
    const out = join(scratch(), "next");
    const { code, stderr } = await mmm("plan", saved(), "--to", week(3), "--out", out, ...options);
    expect([code, existsSync(out)]).toEqual([2, false]);
    expect(stderr.replace(/\s+/g, " ")).toMatch(message);
  });
});

test("a schedule in the config reaches the analysis, its tables and its report", async () => {
  const { config, out } = await simulated();
  appendFileSync(config, "plan: { schedule: true }\n");
  await mmm("analyze", config, "--out", out, ...QUICK);
  const read = (name) => readFileSync(join(out, name), "utf8");
  const { schedule, data } = JSON.parse(read("analysis.json"));
  expect([schedule.schedule.length, schedule.window.start > data.last, schedule.draws]).toEqual([
    52,
    true,
    { search: 40, heldOut: 40 },
  ]);
  expect(read("tables/schedule.csv").trim().split("\n")).toHaveLength(1 + 2 * 52);
  expect(read("report.html")).toContain('<section id="schedule">');
});
