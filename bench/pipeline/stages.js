// Runs one analysis on the built code, and prints the milliseconds of each stage as JSON.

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
const { analyzeDataset, encodeFit } = await built("pipeline");
const config = await readConfig(process.argv[2]);
const { fitted, analysis, response } = await analyzeDataset(await loadDataset(config), config, { onStage });

onStage("report");
const { csvTables, renderReport, stanCsv } = await built("report");
await renderReport({ analysis, response, request: fitted.plan });

onStage("files");
encodeFit({ ...fitted, defects: [] });
csvTables(analysis, response);
for (let chain = 0; chain < fitted.fit.posterior.chains; chain++) {
  for (const chunk of stanCsv(fitted.fit, chain)) Buffer.from(chunk);
}
onStage("done");
console.log(JSON.stringify(times));
