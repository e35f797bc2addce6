// One round of the benchmark, on the built package under plain Node.
import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";

const input = deserialize(readFileSync(process.argv[2]));
const load = () => import(new URL("../../dist/report.js", import.meta.url).href);

/** @param {() => Promise<unknown>} job */
async function timed(job) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  await job();
  const { user, system } = process.cpuUsage(used);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

let page = "";
const cold = await timed(async () => {
  page = await (await load()).renderReport(input);
});
const tables = await timed(async () => (await load()).csvTables(input.analysis, input.response));
console.log(JSON.stringify({ cold, tables, bytes: Buffer.byteLength(page) }));
