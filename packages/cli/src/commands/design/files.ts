import { relative, sep } from "node:path";
import type { Config } from "@mmm/dataset";
import type { TestDesign } from "@mmm/lift";
import { type CsvTable, csv } from "@mmm/report";
import { stringify } from "yaml";

/** The user's config for the folder `out`, with the test as its `lift` section. */
export function liftConfig(config: Config, { lift }: TestDesign, out: string): string {
  const moved = (file: string) => relative(out, file).replaceAll(sep, "/");
  // `end` would cut the test itself off, and a ledger's URL may hold a password.
  const { data = [], ledger, end, plan, experiments, $schema, ...kept } = config;
  const files = [data]
    .flat()
    .map((entry) => (typeof entry === "string" ? moved(entry) : { ...entry, file: moved(entry.file) }));
  const document = {
    data: Array.isArray(data) ? files : files[0],
    ...kept,
    ledger: ledger === undefined || ledger.includes("://") ? undefined : moved(ledger),
    lift,
  };
  const advice = `# When the data runs through ${lift.through}, pass this file to \`mmm lift\`. Correct the dates if the test moves.`;
  return `${advice}\n${stringify(document, { aliasDuplicateObjects: false })}`;
}

export function tablesOf({ regions, candidates, powerCurve, windows }: TestDesign): CsvTable[] {
  return [
    csv(
      "regions.csv",
      ["region", "role", "kpi", "spend", "weight"],
      regions.map(({ name, role, kpi, spend, weight }) => [name, role, kpi, spend, weight]),
    ),
    csv(
      "candidates.csv",
      ["test", "share", "periods", "change", "cost", "detectable_effect", "detectable_lift", "power"],
      candidates.map((each) => {
        const { test, share, periods, change, cost, detectableEffect, detectableLift, power } = each;
        return [test.join("; "), share, periods, change, cost, detectableEffect, detectableLift, power];
      }),
    ),
    csv(
      "power.csv",
      ["effect", "power"],
      powerCurve.map(({ effect, power }) => [effect, power]),
    ),
    csv(
      "windows.csv",
      ["start", "end", "spend", "spend_change", "roas", "roas_low", "roas_high", "false_alarm"],
      windows.map(({ start, end, spend, spendChange, roas, falseAlarm }) => {
        return [start, end, spend, spendChange, roas.value, roas.low, roas.high, falseAlarm];
      }),
    ),
  ];
}
