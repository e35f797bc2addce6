// The cost of one gradient of the default model: the SIMD kernel against the plain one, and ten times the rows against a tenth.
import { existsSync } from "node:fs";
import type { ModelSpec, Panel } from "@mmm/core";
import { loadDataset, readConfig } from "@mmm/dataset";
import { posteriorDensity, simulate } from "@mmm/model";
import { fromRoot, median } from "./pipeline/process.ts";

const ROUNDS = 21;
const BATCH_MS = 30;
/** What a config of weekly data gives. */
const DEFAULT_MODEL = { model: "robust", maxLag: 20 } as const;

/** A function that runs gradients for a while, and returns the microseconds that each took. */
function timer({ panel, spec }: { panel: Panel; spec: ModelSpec }, kernel: "simd" | "plain" = "simd") {
  const density = posteriorDensity(panel, spec, { kernel });
  if (density.kernel !== kernel) throw new Error("This platform has no WebAssembly SIMD.");
  const gradient = density.mode.slice();
  return () => {
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < BATCH_MS; count++) density.logDensity(density.mode, gradient);
    return (1000 * (performance.now() - start)) / count;
  };
}

/** The two take turns, so that a busy machine slows both alike. */
function compare(
  title: string,
  over: () => number,
  under: () => number,
  target: string,
  met: (ratio: number) => boolean,
) {
  const rounds = Array.from({ length: ROUNDS }, () => [over(), under()]);
  const [a, b] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  console.log(
    `${title}: ${a.toFixed(1)} µs over ${b.toFixed(1)} µs = ${(a / b).toFixed(2)} (target: ${target})`,
  );
  if (!met(a / b)) process.exitCode = 1;
}

const config = fromRoot("../shared/data/meridian-geo.json");
if (existsSync(config)) {
  const geo = await loadDataset(await readConfig(config));
  compare(
    "meridian-geo, plain over SIMD",
    timer(geo, "plain"),
    timer(geo),
    "1.5 or more",
    (ratio) => ratio >= 1.5,
  );
} else {
  console.log(`The kernels were not compared, because ${config} is absent.`);
}
const tenfold = (title: string, more: object, fewer: object) => {
  const [large, small] = [more, fewer].map((size) => {
    const { panel, spec } = simulate({ channels: 10, geos: 20, periods: 156, ...size });
    return timer({ panel, spec: { ...spec, ...DEFAULT_MODEL } });
  });
  compare(title, large, small, "12 or less", (ratio) => ratio <= 12);
};
tenfold("10 channels, 200 regions over 20", { geos: 200 }, {});
tenfold("10 channels, 1,560 weeks over 156", { periods: 1560 }, {});
