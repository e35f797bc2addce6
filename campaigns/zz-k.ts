import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { fitModel } from "@mmm/model";

const [out, pattern, from, count, draws, over = "{}"] = process.argv.slice(2);
const dir = process.env.DIR ?? "/tmp/other/data/";
for (let seed = +from; seed < +from + +count; seed++)
  for (const file of readdirSync(dir).filter(
    (f) => f.endsWith(`-${seed}.json`) && new RegExp(pattern).test(f),
  )) {
    const t0 = process.cpuUsage().user;
    const m = JSON.parse(readFileSync(dir + file, "utf8"));
    const { panel, spec } = buildDataset(
      m.rows,
      parseConfig({
        data: "x.csv",
        date: "date",
        kpi: "revenue",
        controls: m.controls,
        ...JSON.parse(over),
        channels: Object.fromEntries(
          m.channels.map((k) => [k, { spend: k, ...JSON.parse(process.env.CH ?? "{}") }]),
        ),
      }),
    );
    const fit = await fitModel(panel, spec, {
      chains: 1,
      draws: +draws,
      warmup: +(process.env.WARM ?? 200),
      seed,
      threads: 0,
    });
    const pack = (o) =>
      Object.fromEntries(
        Object.entries(o)
          .filter(([k, v]) => v instanceof Float64Array && v.length === +draws)
          .map(([k, v]) => [k, [...v].map((x) => +x.toPrecision(5))]),
      );
    appendFileSync(
      out,
      JSON.stringify({
        kind: m.kind,
        seed,
        cadence: panel.cadence,
        maxLag: spec.maxLag,
        s: (process.cpuUsage().user - t0) / 1e6,
        s2: 0,
        events: fit.scales.events?.length,
        leap: fit.posterior.stats.leapfrogs.reduce((a, b) => a + b) / +draws,
        market: pack(fit.posterior),
        channels: fit.posterior.channels.map((c, i) => ({
          name: c.name,
          truth: m.truth[c.name],
          scale: fit.scales.media[i],
          ...pack(c),
        })),
      }) + "\n",
    );
  }
