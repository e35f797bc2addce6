// Ten times the rows against the time and the memory of `mmm inspect`, both less what a tiny file costs.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom } from "@mmm/numerics";
import { writeWorkbook } from "../packages/dataset/test/write-workbook.ts";
import { fromRoot, runNode } from "./pipeline/process.ts";
import { isoDay, measure } from "./reading/measure.ts";

const TARGET = 12;
const DAYS = 1000;
const CHANNELS = ["tv", "search", "social", "radio"];
const random = createRandom(1);
const amount = () => Math.round(1e5 * (1 + random.uniform())) / 100;

function wide(rows: number): (string | number)[][] {
  const body = Array.from({ length: rows }, (_, i) => [
    isoDay(i % DAYS),
    `region ${Math.floor(i / DAYS)}`,
    100 + amount(),
    amount(),
    ...CHANNELS.map(amount),
  ]);
  return [["date", "geo", "sales", "price", ...CHANNELS], ...body];
}

function long(rows: number): (string | number)[][] {
  const body = wide(rows / CHANNELS.length)
    .slice(1)
    .flatMap((row) => CHANNELS.map((name, c) => [...row.slice(0, 4), name, row[4 + c]]));
  return [["date", "geo", "sales", "price", "channel", "cost"], ...body];
}

const columns = (spend: (name: string) => string) =>
  Object.fromEntries(CHANNELS.map((name) => [name, { spend: spend(name) }]));
const FORMS = [
  {
    name: "CSV",
    rows: 40_000,
    write: (rows: number) => wide(rows).join("\n"),
    channels: columns((name) => name),
  },
  {
    name: "long CSV",
    rows: 40_000,
    write: (rows: number) => long(rows).join("\n"),
    channels: columns(() => "cost"),
    channelColumn: "channel",
  },
  {
    name: "workbook",
    rows: 10_000,
    write: (rows: number) => writeWorkbook([{ name: "A", rows: wide(rows) }]),
    channels: columns((name) => name),
  },
];

runNode(fromRoot("tools/build.js"));
const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
for (const { name, rows, write, ...settings } of FORMS.filter(
  ({ name }) => name === (process.argv[2] ?? name),
)) {
  const config = join(folder, "config.json");
  writeFileSync(
    config,
    JSON.stringify({
      data: "data",
      date: "date",
      geo: "geo",
      kpi: "sales",
      controls: ["price"],
      ...settings,
    }),
  );
  // Noise only ever adds time, so the least of three runs is the cost.
  const [base, small, large] = [200, rows, 10 * rows].map((count) => {
    writeFileSync(join(folder, "data"), write(count));
    const runs = [1, 2, 3].map(() => measure("inspect", config));
    if (runs[0].status !== 0) throw new Error(runs[0].stderr);
    return {
      seconds: Math.min(...runs.map((run) => run.seconds)),
      megabytes: Math.min(...runs.map((run) => run.megabytes)),
    };
  });
  const [time, memory] = (["seconds", "megabytes"] as const).map(
    (key) => (large[key] - base[key]) / (small[key] - base[key]),
  );
  const cost = (run: typeof base) => `${run.seconds.toFixed(2)} s of CPU, ${run.megabytes.toFixed(0)} MB`;
  console.log(
    `${name}: 200 rows ${cost(base)}; ${rows} rows ${cost(small)}; ${10 * rows} rows ${cost(large)}`,
  );
  console.log(`  time ×${time.toFixed(1)}, memory ×${memory.toFixed(1)} (target: at most ${TARGET})`);
  if (time > TARGET || memory > TARGET) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
