// What `mmm lift` and `mmm design` print and write, against their JSON, which the relations of lift judge.
import { identical, property } from "@mmm/metamorphic";
import { simulate } from "../lift/market.ts";
import { markets } from "../lift/markets.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { projectOf } from "../results/commands/experiments.ts";
import { argsOf, COMMANDS, jsonOf, obeys, type Ran } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { readerOf } from "../results/shown/reader.ts";
import { readTables } from "../results/shown/tables.ts";
import { has } from "./projects.ts";

type Interval = Readonly<Record<"value" | "low" | "high", number>>;

interface Estimate
  extends Readonly<Record<"roas" | "lift", Interval>>,
    Readonly<Record<"pValue" | "fitError", number>> {
  readonly spend: { readonly observed: number; readonly expected: number };
  readonly checks: readonly Readonly<Record<"status" | "title" | "finding", string>>[];
}

interface Lift
  extends Readonly<Record<"synthetic" | "did", Estimate>>,
    Readonly<Record<"start" | "end" | "through", string>> {
  readonly controls: readonly string[];
}

const METHODS = { synthetic: "Synthetic control", did: "Difference in differences" };

export const lift = property({
  ...COMMANDS,
  id: "commands.lift",
  claim:
    "`mmm lift` prints both methods' figures, the chosen one first and with its checks, and its study is the config's brand's.",
  basis: "theorem",
  runs: 6,
  source: markets({ controls: 7, before: 14, after: 1 }),
  async check(recipe, { call }) {
    const experiment = simulate(recipe, recipe.seed);
    const { project, test, exclude } = projectOf(experiment);
    const { oneOf } = diceFor(recipe, "command");
    const [method, id] = [oneOf("synthetic", "did"), oneOf(undefined, "spring")];
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      config: {
        ...project.config,
        ...{ data: "data.csv", brand: "ours" },
        lift: { ...experiment.design, channel: "tv", test, exclude, method, id },
      },
      commands: [["lift", "./config.json", "--out", "./out"]],
    });
    const found = jsonOf<Lift & { study?: { id: string; brand?: string } }>(files["out/lift.json"]);
    if (!found.study) return obeys(printed[0], {});
    const { stdout, stderr } = printed[0];
    const read = readerOf("mmm lift", stdout);
    read.says(
      "tv: # test region… against # control…, # to #",
      test.length,
      found.controls.length,
      found.start,
      found.end,
    );
    if (found.through !== found.end) read.says("counted through #", found.through);
    read.table(
      "Method ROAS",
      (["synthetic", "did"] as const).map((each) => {
        const { roas, lift, spend, pValue, fitError } = found[each];
        return [
          METHODS[each],
          roas.value,
          roas.low,
          roas.high,
          lift.value,
          spend.observed - spend.expected,
          pValue,
          fitError,
        ];
      }),
    );
    return [
      obeys(printed[0], {}),
      read.comparisons,
      has(stdout, `Fit error ${METHODS[method]}`),
      found[method].checks.map(({ status, title, finding }) => [
        has(stdout, `${status} ${title}. ${finding}`),
        has(stderr, `${title} (${status})`, status !== "pass"),
      ]),
      identical([found.study.brand, found.study.id.split("-")[0]], ["ours", id ?? "ours"]),
    ];
  },
});

export const liftGate = property({
  ...COMMANDS,
  id: "commands.lift-gate",
  claim: "Under `--strict`, `mmm lift` fails exactly when a check of the chosen method does.",
  conditions:
    "The test regions swing with one control alone, which a synthetic control follows and a pooled one cannot.",
  basis: "theorem",
  runs: 3,
  source: markets({ controls: 14, before: 14, spread: 0, diversity: 0, noise: 0.005 }),
  async check(recipe, { call }) {
    const plain = simulate(recipe, recipe.seed);
    const isTested = (name: string) => plain.design.test.includes(name);
    const twin = plain.regions.find(({ name }) => !isTested(name));
    const regions = plain.regions.map((region) =>
      region === twin || isTested(region.name)
        ? { ...region, kpi: region.kpi.map((units, t) => units * (t % 2 ? 1.3 : 0.7)) }
        : region,
    );
    const { project, test, exclude } = projectOf({ ...plain, regions });
    const methods = ["synthetic", "did"] as const;
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      config: {
        ...project.config,
        data: "data.csv",
        lift: { ...plain.design, channel: "tv", test, exclude },
      },
      commands: methods.map((method) => [
        ...["lift", "./config.json"],
        ...argsOf({ method, strict: true, out: "./out" }),
      ]),
    });
    const found = jsonOf<Lift>(files["out/lift.json"]);
    return identical(
      printed.map(({ code }) => code),
      methods.map((method) => Number(found[method].checks.some(({ status }) => status === "fail"))),
    );
  },
});

interface Design
  extends Readonly<
    Record<"change" | "periods" | "share" | "cost" | "power" | "detectableEffect" | "detectableLift", number>
  > {
  readonly test: readonly string[];
  readonly lift?: Readonly<Record<"start" | "end" | "through", string>>;
  readonly target: { readonly power: number; readonly effect: number };
  readonly regions: readonly { readonly name: string }[];
  readonly candidates: readonly { readonly test: readonly string[] }[];
  readonly powerCurve: readonly object[];
  readonly windows: readonly { readonly roas: Interval; readonly falseAlarm: boolean }[];
}

export const design = property({
  ...COMMANDS,
  id: "commands.design",
  claim:
    "`mmm design` tries the config's grid against a return of 1, prints and tabulates the figures of its JSON, and writes a config that finds the data from its own folder.",
  basis: "theorem",
  runs: 4,
  source: markets({ tested: 1, controls: 7, before: 36, after: 0, multiple: 1, cadence: "weekly" }),
  async check(recipe, { call }) {
    const { project } = projectOf(simulate(recipe, recipe.seed));
    const { oneOf, below } = diceFor(recipe, "command");
    const [periods, change] = [3 + below(2), oneOf(-1, -0.5, 0.5)];
    const designs = { shares: [0.3], periods: [periods], changes: [change] };
    const { printed, files } = await call<Ran>("results.commands", {
      ...project,
      config: { ...project.config, data: "data.csv", ledger: "ledger.db", experiments: { designs } },
      commands: [
        ["design", "./config.json", ...argsOf({ channel: "tv", out: "./out" })],
        ["inspect", "./out/lift.yaml", "--json"],
      ],
    });
    const found = jsonOf<Design>(files["out/design.json"]);
    const { lift, test, windows, detectableEffect, target } = found;
    if (!lift) return obeys(printed[0], {});
    const read = readerOf("mmm design", printed[0].stdout);
    const action = change === -1 ? "Pause tv" : `${change < 0 ? "Cut" : "Raise"} tv by #`;
    read.says(
      `${action} in # region… for # weeks, # to #`,
      change > -1 && Math.abs(change),
      test.length,
      periods,
      lift.start,
      lift.end,
    );
    read.says(`${test.at(-1)} (# of the channel's spend)`, found.share);
    read.says(`Cost # of spend ${change < 0 ? "withheld" : "added"}`, found.cost);
    read.says(
      "a return of # per unit of spend with # power, which is # of",
      detectableEffect,
      found.power,
      found.detectableLift,
    );
    read.says("Power # for a return of #", target.power, 1);
    read.says(
      "in # past windows, which overlap. A return of # was found in #. With nothing planted, # gave",
      ...[windows.length, detectableEffect],
      ...[
        windows.filter(({ roas }) => roas.low > 0).length,
        windows.filter(({ falseAlarm }) => falseAlarm).length,
      ],
    );
    read.says("runs through #", lift.through);
    return [
      printed.map((own) => obeys(own, {})),
      read.finished(),
      compared(found, { periods, change }),
      readTables(files, "out/tables", {
        regions: found.regions.map((own) => ({ ...own, region: own.name })),
        candidates: found.candidates.map((own) => ({ ...own, test: own.test.join("; ") })),
        power: found.powerCurve,
        windows,
      }),
      ["ledger: ../ledger.db", `start: ${lift.start}`, `through: ${lift.through}`].map((line) =>
        has(files["out/lift.yaml"], line),
      ),
    ];
  },
});
