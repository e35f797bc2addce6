import { anchor, identical, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { readCsv } from "./read-csv.ts";

const count = (min: number, max: number) => fc.integer({ min, max });

const shapes = fc.record({
  chains: count(1, 3),
  draws: count(1, 3),
  channels: count(1, 3),
  regions: count(1, 3),
  seed: seeds(),
});

type Shape = typeof shapes extends fc.Arbitrary<infer T> ? T : never;

function posteriorOf({ chains, draws, channels, regions, seed }: Shape) {
  const random = randomFrom(seed);
  const values = (width = 1) =>
    Array.from({ length: chains * draws * width }, () => Math.exp(9 * random.normal()));
  return {
    chains,
    draws,
    regions,
    channels: Array.from({ length: channels }, (_, c) => ({
      name: `a\n${c},`,
      roi: values(),
      decay: values(),
      half: values(),
      beta: values(regions),
    })),
    sigma: values(),
    level: values(regions),
    logDensity: values(),
  };
}

export const drawsReadBack = anchor({
  id: "report.draws-read-back",
  claim: "Stan's layout holds each draw of each chain exactly, under the right indices, which count from 1.",
  basis: "theorem",
  operation: "report.draws",
  source: shapes,
  input: posteriorOf,
  expect: (files: readonly string[], _, { chains, draws, regions, channels, sigma, level, logDensity }) => {
    const tables = files.map((text) => readCsv(text.replace(/^#.*\n/gm, "")));
    const column = (name: string) =>
      tables.flatMap(([header, ...rows]) => rows.map((row) => Number(row[header.indexOf(name)])));
    const inRegion = (values: readonly number[], g: number) => values.filter((_, i) => i % regions === g);
    const places = [...Array(regions).keys()];
    return [
      identical(
        tables.map((rows) => rows.length - 1),
        Array(chains).fill(draws),
      ),
      identical([column("lp__"), column("sigma")], [logDensity, sigma]),
      places.map((g) => identical(column(`level.${g + 1}`), inRegion(level, g))),
      channels.map(({ roi, decay, half, beta }, c) => [
        identical(
          ["roi", "decay", "half"].map((name) => column(`${name}.${c + 1}`)),
          [roi, decay, half],
        ),
        places.map((g) => identical(column(`beta.${c + 1}.${g + 1}`), inRegion(beta, g))),
      ]),
    ];
  },
});
