// The data of bench/fit/robust.stan, on the suite's own scales and with none of the product's code.
import { CONSTANTS } from "../../packages/mt-suite/src/robust/constants.ts";
import { blockWeights } from "../../packages/mt-suite/src/robust/priors.ts";
import { scaled } from "../../packages/mt-suite/src/robust/scales.ts";
import type { Model } from "../../packages/mt-suite/src/robust/types.ts";

/** The model has every part, no stated prior and no known history. `names` gives Stan's name for each of ours. */
export function robustStanData(model: Model) {
  const s = scaled(model);
  const [G, T, L] = [s.noise.length, s.periods, s.maxLag];
  const byLag = (value: (row: number, lag: number) => number) =>
    s.y.map((_, row) => Array.from({ length: L + 1 }, (_, lag) => value(row, lag)));
  const blocks = blockWeights(s);
  const own = [
    "roi",
    "decay",
    "lagShape",
    "half",
    "slope",
    "earlier",
    "demand",
    ...(G > 1 ? ["spread"] : []),
  ];
  const names: Record<string, string> = {
    ...Object.fromEntries(
      s.media.flatMap(({ name, demand }, c) =>
        own
          .filter((each) => demand || each !== "demand")
          .map((each) => [`${name} ${each}`, `${each}[${c + 1}]`]),
      ),
    ),
    returnLevel: "returnLevel",
    sigma: "sigma[1]",
    persistence: "persistence[1]",
    drift: "drift[1]",
    ...(G > 1 && { regionSigma: "sigma[2]", regionPersistence: "persistence[2]", regionDrift: "drift[2]" }),
  };
  const data = {
    ...CONSTANTS,
    G,
    T,
    C: s.media.length,
    J: s.terms.length,
    L,
    Q: blocks.length,
    d: s.d,
    y: s.y,
    Z: s.y.map((_, row) => s.terms.map((term) => 5 * term[row])),
    lags: s.x.map((x) => byLag((row, lag) => (lag > row % T ? 0 : x[row - lag]))),
    usual: s.media.map(({ usual }) => byLag((row, lag) => (lag > row % T ? usual[Math.floor(row / T)] : 0))),
    z: s.y.map((_, row) => s.media.map(({ demand }) => demand?.z[row] ?? 0)),
    demandMedian: s.media.map(({ demand }) => demand?.median ?? 1),
    money: s.money,
    spend: s.totals,
    region: s.y.map((_, row) => Math.floor(row / T) + 1),
    noise: s.noise,
    blocks,
  };
  return { names, data };
}
