import { allOf, anchor, identical, isTrue, listOf, property, relation, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";

interface Draws {
  uniforms: number[];
  normals: number[];
  integers: number[];
}

const operation = "numerics.draw";
const seed = fc.constantFrom(0, 1, -1, 11, 0.5, 2 ** 32);
const path = listOf(fc.constantFrom<string | number>(1, "1", 11, "", "a", "a/a"), 0, 2);
const few = { skip: 0, count: 2, range: 6 };

export const replay = relation({
  id: "numerics.stream-replay",
  claim: "A stream depends on its seed and labels alone, not on what its parents have drawn.",
  basis: "theorem",
  mustSucceed: true,
  runs: 50,
  operation,
  source: fc.record({ seed, path }),
  input: (stream) => ({ ...stream, ...few }),
  change: fc.nat(3),
  followUp: (input, skip) => ({ ...input, skip }),
  expect: (before: Draws, after) => identical(after, before),
});

/** Pairs that a careless key would confuse: by adding its parts, by joining them, or by ignoring their order. */
const neighbours = fc.integer({ min: 1, max: 9 }).chain((k) =>
  fc.constantFrom<[number, ...(string | number)[]][]>(
    [
      [k, 1],
      [k + 1, 0],
    ],
    [[k, 1], [10 * k + 1]],
    [
      [k, 1, 2],
      [k, 2, 1],
    ],
    [
      [k, 1, 2],
      [k, 12],
    ],
    [
      [k, 1],
      [k, "1"],
    ],
    [
      [k, "a", "b"],
      [k, "a/b"],
    ],
    [[k, 0], [k]],
    [[k], [k + 2 ** 32]],
  ),
);

export const distinctStreams = property({
  id: "numerics.distinct-streams",
  claim: "Another seed, or another path of labels, gives another stream.",
  basis: "theorem",
  runs: 80,
  operations: [operation],
  source: neighbours,
  async check(keys, { call }) {
    const [a, b] = await Promise.all(
      keys.map(([seed, ...path]) => call<Draws>(operation, { seed, path, ...few })),
    );
    return isTrue(a.uniforms[0] !== b.uniforms[0] && a.normals[0] !== b.normals[0], "the streams differ");
  },
});

const COUNT = 4000;
const average = (values: number[], f: (x: number) => number) => values.reduce((s, x) => s + f(x), 0) / COUNT;

export const distributions = anchor({
  id: "numerics.distributions",
  claim: "Uniform, normal and whole draws have their distributions' moments, and no correlation.",
  basis: "statistical",
  cost: "slow",
  operation,
  source: fc.record({ path, range: fc.integer({ min: 2, max: 6 }) }),
  input: (source, seed) => ({ ...source, seed, skip: 0, count: COUNT }),
  expect({ uniforms, normals, integers }: Draws, { range }) {
    const near = (values: number[], f: (x: number) => number, expected: number, variance: number) =>
      withinErrors(average(values, f), expected, Math.sqrt(variance / COUNT));
    const uncorrelated = (a: number[], b: number[]) => withinErrors(dot(a, b) / COUNT, 0, COUNT ** -0.5);
    const centred = uniforms.map((u) => (u - 0.5) * Math.sqrt(12));
    const share = 1 / range;
    return allOf({
      uniform: [near(uniforms, (u) => u, 1 / 2, 1 / 12), near(uniforms, (u) => u * u, 1 / 3, 4 / 45)],
      normal: [near(normals, (z) => z, 0, 1), near(normals, (z) => z * z, 1, 2)],
      ends: [0, range - 1].map((end) => near(integers, (k) => Number(k === end), share, share * (1 - share))),
      range: isTrue(
        uniforms.every((u) => u >= 0 && u < 1) &&
          integers.every((k) => Number.isInteger(k) && k >= 0 && k < range),
        "every draw is in its range",
      ),
      independent: [uncorrelated(centred, normals), uncorrelated(centred.slice(1), centred)],
    });
  },
});
