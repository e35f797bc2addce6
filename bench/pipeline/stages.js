// Runs one analysis on the built code, and prints the milliseconds of each stage as JSON.
// Usage: node stages.js CONFIG MODEL SEED

/** @param {string} name */
const built = (name) => import(new URL(`../../dist/${name}.js`, import.meta.url).href);

/** @type {Record<string, number>} */
const times = {};
let current = "read";
let since = performance.now();

/** @param {string} next */
function onStage(next) {
  const now = performance.now();
  times[current] = now - since;
  [current, since] = [next, now];
}

(await built("model")).startWorkers();
const { loadDataset, readConfig } = await built("dataset");
const { analyzeDataset } = await built("pipeline");
const [path, model, seed] = process.argv.slice(2);
const config = { ...(await readConfig(path)), model };
const { fitted, ...analyzed } = await analyzeDataset(await loadDataset(config), config, {
  onStage,
  seed: Number(seed),
});

onStage("report");
const files = await (await built("batch-files")).analysisFiles(fitted, analyzed, "");

// The draws' files are made as they are read.
onStage("draws");
for (const { name, content } of files) {
  if (name.startsWith("draws/chain")) for (const chunk of content) Buffer.from(chunk);
}
onStage("done");
console.log(JSON.stringify(times));
