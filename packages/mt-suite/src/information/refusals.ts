import { isTrue, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { choiceOver, times } from "./beliefs.ts";
import { tabulate } from "./markets.ts";

type Case = [operation: string, input: unknown, mentions: RegExp];

const choice = choiceOver([
  [1, 0],
  [0, 2],
]);
const decide = (change: object, mentions: RegExp): Case => [
  "information.evpi",
  { ...choice, ...change },
  mentions,
];
const study = (quantity: number[], se: number, mentions: RegExp): Case => [
  "information.evsi",
  { ...choice, study: { quantity, se } },
  mentions,
];
const sample = (change: object, mentions: RegExp): Case => [
  "information.sample",
  {
    mean: [0, 0],
    covariance: [
      [1, 0],
      [0, 1],
    ],
    points: 16,
    ...change,
  },
  mentions,
];
const size = (change: object): Case => [
  "information.size",
  { sd: 1, tolerance: 1, ...change },
  /sd.*tolerance/,
];

const parabolas = ["tv", "radio"].map((channel) => ({ channel, current: 100, starts: [1, 2], bend: 1e-3 }));
const market = tabulate({ parabolas, periods: 52, residualSd: 1, maxLag: 2, cadence: "weekly" });
const ask = (request: object, mentions: RegExp): Case => [
  "information.experiments",
  { ...market, request },
  mentions,
];

const CASES: Case[] = [
  decide({ belief: { draws: [] } }, /no draws/),
  decide({ belief: { draws: [[1, 2], [3]] }, decision: { budget: 1 } }, /Draw 1 has 1/),
  decide(
    {
      belief: {
        draws: [
          [1, 2],
          [3, Number.NaN],
        ],
      },
      decision: { budget: 1 },
    },
    /not finite/,
  ),
  ...[1, 2.5].map((batches) => decide({ belief: { ...choice.belief, batches } }, /batches/)),
  decide({ decision: { actions: [] } }, /no actions/),
  ...[[1], [0, Infinity]].map((today) => decide({ today }, /2 finite weights/)),
  decide({ decision: { budget: -1 }, today: [1, 0] }, /2 finite weights/),
  ...[[1], [1, Number.NaN]].map((quantity) => study(quantity, 1, /each of the 2 draws/)),
  ...[-1, Infinity].map((se) => study([1, 2], se, /standard error/)),
  ...[0, 501].map((count) => sample({ mean: times(count, () => 0) }, /from 1 to 500/)),
  ...[[[1, 0]], [[1, 0], [0]]].map((covariance) => sample({ covariance }, /2 by 2/)),
  sample({ mean: [0, Infinity] }, /finite/),
  ...[
    [
      [1, 0.5],
      [-0.5, 1],
    ],
    [
      [1, 2],
      [2, 1],
    ],
    [
      [1, 0],
      [0, -1],
    ],
    [
      [0, 1],
      [1, 1],
    ],
  ].map((covariance) => sample({ covariance }, /positive semi-definite/)),
  ...[0, 4e6].map((points) => sample({ points }, /Ask for 1 to/)),
  ...[{ sd: -1 }, { sd: Infinity }, { tolerance: -1 }, { z: 0 }].map(size),
  ["information.experiments", { ...market, residualSd: 0 }, /residualSd/],
  ...[-1, Infinity].map((fee) => ask({ fee }, /experiments\.fee: .* 0 or more/)),
  ...[-1.5, 0, 4.5].map((change) =>
    ask({ designs: { changes: [1, change] } }, /designs\.changes: .* from -1 to 4/),
  ),
  ...[0, 1].map((share) => ask({ designs: { shares: [share] } }, /designs\.shares: .* below 1/)),
  ...[0, 1.5, 10_001].map((count) =>
    ask({ designs: { periods: [count] } }, /designs\.periods: .* whole number/),
  ),
  ask({ designs: { shares: [] } }, /designs\.shares is empty/),
  ask({ designs: { periods: times(23, (k) => k + 1) } }, /460 designs/),
  ask({ channels: [{ name: "raido" }] }, /"raido".*"radio"/),
  ask({ channels: [{ name: "tv" }, { name: "tv" }] }, /"tv" twice/),
  ask({ channels: [{ name: "tv", se: 0 }] }, /channels\.tv\.se: .* above 0/),
  ask({ channels: [{ name: "tv", fee: -1 }] }, /channels\.tv\.fee/),
];

export const refused = property({
  id: "information.refusals",
  claim: "Malformed beliefs, problems, studies and requests are refused, with their place and cause.",
  basis: "theorem",
  runs: 400,
  operations: [...new Set(CASES.map(([operation]) => operation))],
  source: fc.constantFrom(...CASES),
  check: async ([operation, input, mentions], { attempt }) => {
    const { refused = "no refusal" } = await attempt(operation, input);
    return isTrue(mentions.test(refused), `the refusal matches ${mentions}`, refused);
  },
});
