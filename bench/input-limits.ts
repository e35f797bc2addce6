// What it costs `mmm inspect` to refuse input past each limit. Each file is as large as the other limits allow, and
// has its fault as late as it can be.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeWorkbook } from "../packages/dataset/test/write-workbook.ts";
import { fromRoot, runNode } from "./pipeline/process.ts";
import { isoDay, measure } from "./reading/measure.ts";

const TARGET = { seconds: 2, megabytes: 300 };
const CONFIG = { data: "data", date: "date", geo: "geo", kpi: "sales", channels: { tv: { spend: "tv" } } };
const HEADER = "date,geo,sales,tv,note\n";
const NOTE = "x".repeat(38);

const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
const days = Array.from({ length: 10_001 }, (_, i) => isoDay(i));
const grid = (geos: number, periods: number) =>
  HEADER +
  lines(
    geos * periods,
    (i) => `${days[i % periods]},g${Math.floor(i / periods)},${i % 997},${i % 89},${NOTE}`,
  );
const sheet = (xml: string, declare?: (size: number) => number) =>
  writeWorkbook([{ name: "A", rows: [], xml }], declare);
const fullSheet = () =>
  lines(
    170_000,
    (i) =>
      `<row r="${i + 1}">${[..."ABCDEFGH"].map((c) => `<c r="${c}${i + 1}"><v>${i}</v></c>`).join("")}</row>`,
  );
const channels = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`c${i}`, { spend: "tv" }]));

const CASES: { name: string; says: string; data?: () => string | Buffer; config?: () => string }[] = [
  { name: "file size", says: "64 MB", data: () => Buffer.alloc(200e6, "a,b\n") },
  { name: "file size as UTF-8", says: "64 MB", data: () => Buffer.alloc(64e6, "\x80,\n", "latin1") },
  { name: "rows", says: "rows", data: () => grid(1000, 1001) },
  { name: "columns", says: "columns", data: () => Buffer.alloc(64e6, "a,") },
  { name: "cells", says: "cells", data: () => Buffer.alloc(64e6, `${"123,".repeat(99)}\n`) },
  { name: "regions", says: "regions", data: () => grid(1001, 998) },
  { name: "periods", says: "periods", data: () => grid(99, 10_001) },
  { name: "unpacked workbook", says: "50 MB", data: () => sheet(" ".repeat(200e6)) },
  {
    name: "workbook that understates its size",
    says: "damaged",
    data: () => sheet(" ".repeat(200e6), (size) => Math.min(size, 49e6)),
  },
  {
    name: "workbook with a far cell",
    says: "cells",
    data: () => sheet(`${fullSheet()}<row r="900000"><c r="ZZ900000"><v>1</v></c></row>`),
  },
  {
    name: "workbook of the smallest cells",
    says: "cells",
    data: () =>
      sheet(
        `${`<row>${"<c><v>1</v></c>".repeat(20)}</row>`.repeat(160_000)}<row><c r="ZZ1"><v>1</v></c></row>`,
      ),
  },
  {
    name: "regions in a workbook",
    says: "regions",
    data: () =>
      writeWorkbook([
        {
          name: "A",
          rows: [
            HEADER.trim().split(","),
            ...Array.from({ length: 1001 * 190 }, (_, i) => [
              43_831 + (i % 190),
              `g${Math.floor(i / 190)}`,
              i,
              i,
              i,
            ]),
          ],
        },
      ]),
  },
  {
    name: "channels",
    says: "channels",
    config: () => JSON.stringify({ ...CONFIG, channels: channels(20_000) }),
  },
  { name: "config size", says: "16 MB", config: () => " ".repeat(100e6) },
  { name: "JSON values", says: "values", config: () => `[${"{},".repeat(5e6)}1]` },
  { name: "JSON nesting", says: "nesting", config: () => "[".repeat(16e6) },
  { name: "YAML size", says: "1 MB", config: () => "a: 1\n".repeat(3e6) },
  { name: "YAML tokens", says: "tokens", config: () => `a: [${"1,".repeat(490_000)}]` },
  { name: "YAML nesting", says: "nesting", config: () => `a: ${"[".repeat(990_000)}` },
  { name: "YAML aliases", says: "aliases", config: () => `a: &a 1\nb: [${"*a,".repeat(300_000)}]` },
  {
    name: "YAML aliases of aliases",
    says: "values",
    config: () => `a0: &a0 1\n${lines(25, (i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`)}`,
  },
];

runNode(fromRoot("tools/build.js"));
const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
for (const { name, says, data, config } of CASES.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
  writeFileSync(join(folder, "data"), data?.() ?? "");
  writeFileSync(join(folder, "config.yaml"), config?.() ?? JSON.stringify(CONFIG));
  const { seconds, wall, megabytes, status, stderr } = measure("inspect", join(folder, "config.yaml"));
  const isRefused = status === 2 && stderr.includes(says);
  const isMet = isRefused && seconds <= TARGET.seconds && megabytes <= TARGET.megabytes;
  console.log(
    `${isMet ? "ok  " : "MISS"} ${name.padEnd(36)} ${seconds.toFixed(2)} s of CPU (${wall.toFixed(2)} s wall) ${megabytes.toFixed(0).padStart(4)} MB`,
  );
  if (!isRefused) console.log(`     exit ${status}: ${stderr.slice(0, 300)}`);
  if (!isMet) process.exitCode = 1;
}
console.log(`target: exit 2 within ${TARGET.seconds} s and ${TARGET.megabytes} MB`);
rmSync(folder, { recursive: true });
