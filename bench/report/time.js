// One round of the benchmark, on the built package under plain Node.
import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";

const input = deserialize(readFileSync(process.argv[2]));
const marks = [performance.now()];
const { csvTables, renderReport } = await import(new URL("../../dist/report.js", import.meta.url).href);
const page = await renderReport(input);
marks.push(performance.now());
csvTables(input.analysis, input.response);
marks.push(performance.now());
await renderReport(input);
marks.push(performance.now());
const [cold, tables, warm] = marks.slice(1).map((mark, i) => mark - marks[i]);
console.log(JSON.stringify({ cold, tables, warm, bytes: Buffer.byteLength(page) }));
