// `mmm lift` and `mmm design` against the operations that the relations of lift judge.
import type { Study } from "@mmm/core";
import { identical, property } from "@mmm/metamorphic";
import { addDays } from "../../calendar.ts";
import { type Experiment, simulate } from "../../lift/market.ts";
import { markets, type Readout } from "../../lift/markets.ts";
import { csvOf } from "../cases/market.ts";
import { diceFor } from "../cases/recipe.ts";
import { compared } from "../oracle/expected.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran, switchesOf } from "./running.ts";

/** In the order of their names, as a table's regions are read. The last takes no part. */
export function projectOf({ dates, cadence, regions: all, design }: Experiment) {
  const regions = all.map((region, g) => ({ ...region, name: `region ${String.fromCharCode(97 + g)}` }));
  const rows = regions.flatMap(({ name, kpi, spend }) =>
    dates.map((date, t) => ({
      date,
      region: name,
      sales: kpi[t],
      tv: spend[t],
      radio: 100 + ((7 * t) % 5) + spend[t] / 3,
    })),
  );
  const config = {
    ...{ data: "other.csv", date: "date", geo: "region", kpi: "sales" },
    channels: { radio: { spend: "radio" }, tv: { spend: "tv" } },
  };
  const names = regions.map(({ name }) => name);
  return {
    project: { config, files: { "data.csv": csvOf(rows) } },
    history: { dates, cadence, regions: regions.slice(0, -1) },
    test: names.slice(0, design.test.length),
    exclude: names.slice(-1),
  };
}

export const liftOptions = property({
  ...COMMANDS,
  id: "results.lift-options",
  claim:
    "`mmm lift` reads out the experiment that its config and options state, and adds that study to the ledger unless a check fails and it is not forced.",
  basis: "theorem",
  runs: 5,
  operations: ["results.commands", "lift.readOut", "lift.study"],
  source: markets({ controls: 7, before: 14, after: 1 }),
  async check(recipe, { call }) {
    const experiment = simulate(recipe, recipe.seed);
    const { project, history, test, exclude } = projectOf(experiment);
    const dice = diceFor(recipe, "command");
    const { oneOf, between } = dice;
    const design = { ...experiment.design, channel: "tv", test, since: history.dates[1] };
    const [stated, typed] = [oneOf("synthetic", "did"), oneOf("synthetic", "did", undefined)];
    const about = { id: "spring", regional: oneOf(true, false), credibility: between(0.5, 1), pool: "geo" };
    const switches = { ...switchesOf(dice), json: true, force: oneOf(true, false) };
    const where = oneOf({ add: true }, { ledger: "./typed.db" });
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      config: {
        ...project.config,
        ledger: "stated.db",
        lift: { ...design, ...about, exclude, method: stated },
      },
      commands: [
        [
          "lift",
          "./config.json",
          ...argsOf({ data: "./data.csv", method: typed, out: "./out", ...where, ...switches }),
        ],
        ["ledger", "list", "--json", "--ledger", where.ledger ?? "./stated.db"],
      ],
    });
    const method = typed ?? stated;
    const readout = await call<Readout>("lift.readOut", { ...history, design });
    const study = await call<Study>("lift.study", { ...history, design, options: { ...about, method } });
    const failed = readout[method].checks.some(({ status }) => status === "fail");
    const added = !failed || switches.force;
    return [
      obeys(printed[0], { ...switches, strict: switches.strict || !added }, !failed),
      compared(jsonOf(printed[0].stdout), {
        ...readout,
        method,
        study: { ...study, ...(about.regional && { geos: test }) },
      }),
      identical(jsonOf(files["out/lift.json"]), jsonOf(printed[0].stdout)),
      compared(jsonOf(printed[1].stdout), { studies: added ? [{ study }] : undefined }, "the ledger"),
    ];
  },
});

export const designOptions = property({
  ...COMMANDS,
  id: "results.design-options",
  claim: "`mmm design` gives the design that its options ask for.",
  basis: "theorem",
  runs: 2,
  operations: ["results.commands", "lift.design"],
  source: markets({ tested: 1, controls: 8, before: 40, after: 0, multiple: 1, cadence: "weekly" }),
  async check(recipe, { call }) {
    const { project, history, exclude } = projectOf(simulate(recipe, recipe.seed));
    const { oneOf, between, below } = diceFor(recipe, "command");
    const [include, control] = history.regions
      .toSorted((a, b) => a.spend[0] - b.spend[0])
      .map(({ name }) => [name]);
    const grid = { shares: [0.3, 0.5], periods: [3 + below(3)], changes: [oneOf(-1, 0.5)] };
    const request = {
      ...{ channel: "tv", include, control, effect: between(2, 9), power: between(0.6, 0.9), maxCost: 1e9 },
      ...{ carryOver: below(2), start: addDays(history.dates[0], 7 * 46), method: oneOf("synthetic", "did") },
    };
    const options = {
      ...request,
      exclude,
      share: grid.shares.join(),
      periods: grid.periods,
      change: grid.changes,
    };
    const switches = { json: true, quiet: true };
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      commands: [
        ["design", "./config.json", ...argsOf({ ...options, ...switches, data: "./data.csv", out: "./out" })],
      ],
    });
    const design = await call<{ lift: { exclude: string[] } }>("lift.design", {
      ...history,
      request: { ...request, ...grid },
    });
    return [
      obeys(printed[0], switches),
      compared(jsonOf(printed[0].stdout), {
        ...design,
        lift: { ...design.lift, exclude: [...exclude, ...design.lift.exclude] },
      }),
      identical(jsonOf(files["out/design.json"]), jsonOf(printed[0].stdout)),
    ];
  },
});
