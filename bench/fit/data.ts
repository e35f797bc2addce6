// The data of mmm.stan and robust.stan, on the suite's own scales and with none of the product's code.
import { CONSTANTS } from "../../packages/mt-suite/src/robust/constants.ts";
import { blockWeights, marketLevel } from "../../packages/mt-suite/src/robust/priors.ts";
import { type Scaled, scaled } from "../../packages/mt-suite/src/robust/scales.ts";
import type { Model } from "../../packages/mt-suite/src/robust/types.ts";

/** What both programs take, with the rows in the given order. */
function shared(s: Scaled, rows: readonly number[]) {
  const [T, L] = [s.periods, s.maxLag];
  const byLag = (value: (row: number, lag: number) => number) =>
    rows.map((row) => Array.from({ length: L + 1 }, (_, lag) => value(row, lag)));
  const data = {
    G: s.noise.length,
    T,
    C: s.media.length,
    J: s.terms.length,
    L,
    y: rows.map((row) => s.y[row]),
    lags: s.x.map((x) => byLag((row, lag) => (lag > row % T ? 0 : x[row - lag]))),
    money: rows.map((row) => s.money[row]),
    spend: s.totals,
  };
  return { data, byLag };
}

/** The model has no option and no stated prior. */
export function basicStanData(model: Model) {
  const s = scaled(model);
  const rows = [...s.y.keys()];
  return {
    ...shared(s, rows).data,
    Z: rows.map((row) => s.terms.map((term) => term[row])),
    region: rows.map((row) => Math.floor(row / s.periods) + 1),
  };
}

/** Stan's name for each of our parameters. */
function namesOf({ media, noise }: Scaled): Record<string, string> {
  const regional = noise.length > 1;
  const doubted = media.filter(({ demand }) => demand);
  const own = ["roi", "decay", "lagShape", "half", "slope", "earlier", ...(regional ? ["spread"] : [])];
  return {
    ...Object.fromEntries([
      ...media.flatMap(({ name }, c) => own.map((each) => [`${name} ${each}`, `${each}[${c + 1}]`])),
      ...doubted.flatMap(({ name }, i) =>
        ["demand", "lasting"].map((each) => [`${name} ${each}`, `${each}[${i + 1}]`]),
      ),
    ]),
    returnLevel: "returnLevel",
    sigma: "sigma[1]",
    persistence: "persistence[1]",
    drift: "drift[1]",
    ...(regional && {
      regionSigma: "sigma[2]",
      regionPersistence: "persistence[2]",
      regionDrift: "drift[2]",
    }),
  };
}

/** The model has every part, no stated prior and no known history. Its data is not daily. */
export function robustStanData(model: Model) {
  const s = scaled(model);
  const [G, T, L] = [s.noise.length, s.periods, s.maxLag];
  const rows = s.y.map((_, i) => (i % G) * T + Math.floor(i / G));
  const { data, byLag } = shared(s, rows);
  const blocks = blockWeights(s);
  const demands = s.media.flatMap(({ demand }) => demand ?? []);
  return {
    names: namesOf(s),
    data: {
      ...CONSTANTS,
      roiCentre: marketLevel(s).mu,
      levelT: marketLevel(s).levelT,
      ...data,
      D: demands.length,
      Q: blocks.length,
      d: s.d,
      Z: rows.map((row) => s.terms.map((term) => 5 * term[row])),
      usual: s.media.map(({ usual }) =>
        byLag((row, lag) => (lag > row % T ? usual[Math.floor(row / T)] : 0)).slice(0, G * L),
      ),
      z: rows.map((row) => demands.map(({ z }) => z[0][row])),
      around: rows.map((row) => demands.map(({ z }) => z[1][row])),
      demandMedian: demands.map(({ median }) => median),
      noise: s.noise,
      blocks: blocks.map((block) => rows.map((row) => block[row])),
      centring: 0,
    },
  };
}
