import { anchor, identical, logReal, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { diceFor } from "../results/cases/recipe.ts";
import { times } from "../sampler/targets.ts";

const FORMATS = times(
  3,
  (digits) =>
    new Intl.NumberFormat("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);
const LIST = new Intl.ListFormat("en-GB");

const shown = (value: number, decimals = 0) => FORMATS[decimals].format(value).replace(/^-(?=[0.]+$)/, "");
const signed = (low: number, high: number) =>
  fc.tuple(logReal(low, high), fc.constantFrom(1, -1)).map(([size, sign]) => sign * size);

export const words = anchor({
  id: "core.words",
  claim:
    "Amounts, shares, counts and lists are written as English writes them. A share under 10% keeps a decimal, and 0 has no sign.",
  basis: "theorem",
  runs: 100,
  operation: "core.words",
  source: fc.record({
    amount: signed(1e-3, 1e10),
    decimals: fc.nat(2),
    share: fc.oneof(signed(1e-4, 30), fc.constantFrom(0, 0.0994, 0.0996)),
    count: fc.constantFrom(0, 1, 2, 99, 1200),
    items: fc.subarray([..."abcde"]),
    most: fc.integer({ min: 1, max: 5 }),
  }),
  expect(found, { amount, decimals, share, count, items, most }) {
    const isSmall = share !== 0 && Math.abs(Number(shown(100 * share, 1))) < 10;
    const rest = items.length > most ? [`${items.length - most} more`] : [];
    return identical(found, [
      shown(amount, decimals),
      `${shown(100 * share, Number(isSmall))}%`,
      `${shown(count)} week${count === 1 ? "" : "s"}`,
      LIST.format([...items.slice(0, most), ...rest]),
    ]);
  },
});

/** No two share a letter, so a slip for one is nearer to it than to any other. */
const NAMES = ["abcdef", "ghijklmno", "pqrs"];

function slipOf(seed: number) {
  const { oneOf, below } = diceFor({ seed }, "slip");
  const meant = oneOf(...NAMES);
  const wrong = (count: number) => "z".repeat(count) + meant.slice(count);
  const third = Math.floor(meant.length / 3);
  const [name, isSlip] = oneOf<[string, boolean]>(
    [wrong(third), true],
    [wrong(third + 1), false],
    [meant[1] + meant[0] + meant.slice(2), true],
    [meant.slice(0, 3), true],
    [meant.slice(0, 2), false],
    [`${meant}zzzzzz`, true],
    [[...meant.toUpperCase()].join(oneOf("_", "-", " ")), true],
  );
  const known = times(3, (i) => NAMES[(i + seed) % 3]).map((own) => (below(2) ? own.toUpperCase() : own));
  return { name, known, meant: known.find((own) => own.toLowerCase() === meant), isSlip };
}

export const slips = anchor({
  id: "core.slips",
  claim:
    "A name is a slip for a known one if at most a third of its letters are wrong, two are swapped, or one is the other cut to three letters or more. Case and separators do not count.",
  basis: "theorem",
  runs: 100,
  operation: "core.nearest",
  source: seeds().map(slipOf),
  input: ({ name, known }) => ({ name, known }),
  expect: ({ nearest, slip }: { nearest: string[]; slip?: string }, { name, meant, isSlip }) => [
    identical(slip, isSlip ? meant : undefined),
    identical(nearest.length, 2),
    // One that is much shorter or longer may be fewer edits from a name of its own length.
    name.length === meant?.length ? identical(nearest[0], meant) : [],
  ],
});
