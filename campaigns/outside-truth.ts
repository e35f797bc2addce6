// Scores the default and the basic model on other projects' simulated data, whose true returns are known.
// Usage: pnpm campaign outside-truth [FOLDER]. Each NAME.json in it has a `config` for NAME.csv, and each true `roi`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { percent, summarise } from "@mmm/core";
import { loadDataset, parseConfig } from "@mmm/dataset";
import { channelResults, fitModel } from "@mmm/model";

const folder = process.argv[2] ?? fileURLToPath(new URL("../../shared/truth", import.meta.url));
const names = readdirSync(folder).flatMap((file) => (file.endsWith(".json") ? [file.slice(0, -5)] : []));

for (const model of ["robust", "basic"]) {
  const scores: { held: boolean; error: number }[] = [];
  for (const name of names) {
    const known: { config: object; roi: Record<string, number> } = JSON.parse(
      readFileSync(join(folder, `${name}.json`), "utf8"),
    );
    const { panel, spec } = await loadDataset(
      parseConfig({ ...known.config, data: join(folder, `${name}.csv`), model }),
    );
    const results = channelResults(await fitModel(panel, spec, { chains: 2, draws: 500, threads: 0 }));
    const shown = results.map(({ name: channel, roi: { q05, median, q95 } }) => {
      const truth = known.roi[channel];
      const held = q05 <= truth && truth <= q95;
      scores.push({ held, error: Math.abs(median / truth - 1) });
      return `${truth.toPrecision(3)} ${held ? "in" : "NOT in"} ${q05.toPrecision(3)} to ${q95.toPrecision(3)}`;
    });
    console.log(`${model}, ${name}: ${shown.join("; ")}`);
  }
  const held = scores.filter((score) => score.held).length;
  const error = percent(summarise(scores.map((score) => score.error)).median);
  console.log(
    `${model}: ${held} of ${scores.length} true returns are inside their 90% intervals; the median error is ${error}.\n`,
  );
}
