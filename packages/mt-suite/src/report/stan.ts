// The draws as CmdStan's readers and ArviZ take them.
import { allOf, anchor, close, identical, isTrue, refusal, seeds } from "@mmm/metamorphic";
import { makerFor, times } from "./made-up/story.ts";
import { readCsv } from "./read-csv.ts";

type Arrays = Record<string, number[]>;

const STATS = {
  lp__: "logDensity",
  accept_stat__: "acceptance",
  stepsize__: "stepSize",
  treedepth__: "treeDepth",
  n_leapfrog__: "leapfrogs",
  divergent__: "divergent",
  energy__: "energy",
};

function fitOf(seed: number) {
  const { oneOf, coin, normal, below } = makerFor({ seed }, "fit");
  const [chains, draws, geos] = [
    2,
    oneOf(1, 2, 2, 3, 3, 200),
    ["north east", "a|b\n=1"].slice(0, 1 + below(2)),
  ];
  const values = (width = 1) => times(chains * draws * width, normal);
  const medium = (name: string) => ({
    name,
    draws: {
      roi: values(),
      decay: values(),
      ...(coin() && { spread: values() }),
      ...(coin() && { slope: values() }),
      ...(coin() && { delay: values() }),
      // No model has a list of values for a channel yet, but the layout allows one.
      ...(coin(3) && { knots: values(2) }),
      beta: values(geos.length),
    } as Arrays,
  });
  const terms = ["trend", "télé_1.5%"].slice(below(2));
  const rows = coin()
    ? times(3, (t) => ({ date: `2024-01-0${t + 1}`, geo: geos[t % geos.length] }))
    : undefined;
  return {
    ...{
      chains,
      draws,
      geos,
      terms,
      seed,
      chain: below(2),
      channels: ["tv", "fb,#ads"].map(medium),
      organic: ["mail"].slice(below(2)).map(medium),
    },
    market: {
      sigma: values(),
      ...(coin() && { persistence: values(), pair: values(2) }),
      level: values(geos.length),
      gamma: values(terms.length),
    } as Arrays,
    stats: Object.fromEntries(Object.values(STATS).map((key) => [key, values()])) as Arrays,
    ...(rows && { pointwise: { rows, densities: values(rows.length) } }),
  };
}

type Fit = ReturnType<typeof fitOf>;

/** Each column, by its name. Indices count from 1. Where only another channel has a parameter, a slope is 1. */
function columnsOf({ chains, draws, chain, geos, channels, organic, market, stats, pointwise }: Fit): Arrays {
  const columns: Arrays = {};
  const add = (name: string, values: readonly number[], indexed: boolean) => {
    const width = values.length / (chains * draws);
    for (let i = 0; i < width; i++)
      columns[indexed ? `${name}.${i + 1}` : name] = times(
        draws,
        (d) => values[(chain * draws + d) * width + i],
      );
  };
  for (const [name, key] of Object.entries(STATS)) add(name, stats[key], false);
  for (const [prefix, media] of [
    ["", channels],
    ["organic_", organic],
  ] as const)
    for (const key of new Set(media.flatMap((own) => Object.keys(own.draws))))
      for (const [c, own] of media.entries()) {
        const absent = times(chains * draws * (key === "beta" ? geos.length : key === "knots" ? 2 : 1), () =>
          key === "slope" ? 1 : Number.NaN,
        );
        add(
          `${prefix}${prefix && key === "roi" ? "share" : key}.${c + 1}`,
          own.draws[key] ?? absent,
          key === "beta" || key === "knots",
        );
      }
  for (const [name, values] of Object.entries(market))
    add(name, values, ["level", "gamma", "pair"].includes(name));
  if (pointwise) add("log_lik", pointwise.densities, true);
  return columns;
}

/** What cmdstanpy looks for among the comments of a chain, with the values that it accepts of one that NUTS sampled. */
const SETTINGS = {
  model: /\w/,
  method: /^sample$/,
  algorithm: /^hmc$/,
  engine: /^nuts$/,
  metric: /^diag_e$/,
  thin: /^1$/,
  save_warmup: /^0$/,
  num_warmup: /^[1-9]/,
  max_depth: /^\d+$/,
  mmm_format: /^1$/,
};
const FRAME =
  /^(# \w+ = .*\n)+lp__.*\n# Adaptation terminated\n# Step size = (.*)\n# Diagonal elements of inverse mass matrix:\n# \S.*\n([^#].*\n)+# +Elapsed Time: .*Warm-up\)\n# .*Sampling\)\n# .*Total\)\n$/;

export const stanLayout = anchor({
  ...{
    id: "report.stan-layout",
    basis: "theorem",
    cost: "slow",
    runs: 24,
    operation: "report.stan",
    mustSucceed: true,
    source: seeds(),
    input: fitOf,
  },
  claim:
    "A chain's file has every parameter and statistic of any model, the comments that CmdStan's readers need, and labels for each index. It comes in pieces of whole rows.",
  expect({ pieces, labels }: { pieces: string[]; labels: unknown }, _, fit) {
    const { chain, draws, seed, geos, terms, pointwise } = fit;
    const text = pieces.join("");
    const settings = Object.fromEntries(
      Array.from(text.matchAll(/^# (\w+) = (.*)$/gm), ([, key, value]) => [key, value]),
    );
    const [header, ...rows] = readCsv(text.replace(/^#.*\n/gm, ""));
    const expected = columnsOf(fit);
    const names = {
      channel: fit.channels.map(({ name }) => name),
      organic: fit.organic.map(({ name }) => name),
      region: geos,
      term: terms,
    };
    const dimsOf = (column: string) => {
      const [name, ...indices] = column.split(".");
      const first =
        { level: "region", gamma: "term", log_lik: "row" }[name] ??
        (name.startsWith("organic_") ? "organic" : "channel");
      return indices.length > 0 && name !== "pair"
        ? [[name, [first, name.endsWith("beta") ? "region" : `${name}_index`].slice(0, indices.length)]]
        : [];
    };
    const betas = header.filter((name) => name.startsWith("beta."));
    return allOf({
      columns: identical(header.toSorted(), Object.keys(expected).sort()),
      "format 1 has `spread` last": isTrue(
        header.every((name, i) => !/^spread/.test(name) || /^(spread|beta)/.test(header[i + 1])),
        "it comes just before `beta`",
      ),
      "the first index runs fastest": identical(
        betas,
        geos.flatMap((_, g) => [1, 2].map((c) => `beta.${c}.${g + 1}`)),
      ),
      cells: Object.entries(expected).map(([name, values]) => {
        const cells = rows.map((row) => row[header.indexOf(name)]);
        // A log density keeps four decimals.
        return Number.isNaN(values[0])
          ? identical(
              cells,
              values.map(() => "nan"),
            )
          : close(cells.map(Number), values, { atol: name.startsWith("log_lik") ? 5.1e-5 : 0 });
      }),
      frame: identical(Number(FRAME.exec(text)?.[2]), expected.stepsize__[0]),
      settings: Object.entries(SETTINGS).map(([key, pattern]) =>
        isTrue(pattern.test(settings[key] ?? ""), `${key} is ${pattern}`),
      ),
      run: identical([settings.id, settings.seed, settings.num_samples].map(Number), [
        chain + 1,
        seed,
        draws,
      ]),
      names: Object.entries(names).map(([key, own]) => [
        identical(settings[`${key}_names`]?.split(" | ").filter(Boolean).map(decodeURIComponent), own),
        isTrue(!/[,#=]/.test(settings[`${key}_names`]), "nothing in a name would split or end the comment"),
      ]),
      labels: identical(labels, {
        format: 1,
        coords: {
          ...names,
          row: pointwise?.rows.map(({ date, geo }) => (geos.length > 1 ? `${date} ${geo}` : date)),
        },
        dims: Object.fromEntries(Object.keys(expected).flatMap(dimsOf)),
      }),
      pieces: isTrue(
        pieces.every(
          (piece, i) =>
            piece.endsWith("\n") && piece.length < 7e4 && (i === pieces.length - 1 || piece.length > 6e4),
        ),
        "each is about 64 kB of whole rows",
      ),
    });
  },
});

export const noSuchChain = refusal({
  ...{
    id: "report.no-such-chain",
    basis: "theorem",
    cost: "slow",
    runs: 40,
    operation: "report.stan",
    source: seeds(),
  },
  claim: "A chain that the fit does not have is refused, with those that it has.",
  input: (seed) => ({ ...fitOf(1), chain: [-1, 2, 0.5][seed % 3] }),
  mentions: () => [/\b0 to 1\b/],
});
