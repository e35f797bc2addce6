import { logReal, seeds } from "@mmm/metamorphic";
import fc from "fast-check";

/** All that is needed to make up an analysis. */
export interface Recipe {
  /** Paid channels. */
  readonly names: readonly string[];
  readonly organic: readonly string[];
  /** Empty for national data. */
  readonly regions: readonly string[];
  readonly periods: number;
  readonly money: boolean;
  readonly converged: boolean;
  /** About what a channel spends. */
  readonly scale: number;
  readonly seed: number;
}

/** Prefixes of one another, and names that a table or an object already uses. */
const AWKWARD = [
  "fb",
  "fb_ads",
  "tv",
  "baseline",
  "Total",
  "__proto__",
  "constructor",
  "2024-01-01",
  "télé 東京",
];

/** Text that a spreadsheet would run or split. */
export const FORMULAS = [
  "=1+1",
  "+1",
  "-2+3",
  "@SUM(A1)",
  " =1",
  "'=1",
  '=A1&"x"',
  "a,=1",
  "a;=1",
  'say "hi"',
  "a\n=1",
];

/** Text that a browser would take for markup. */
export const MARKUP = [
  "</script><b>",
  '"><img src=x>',
  "<!--<script>",
  "&lt;i&gt;",
  "</title><i>",
  "' onload='x",
];

/** Recipes whose names, all different, come from `pool`. */
export function recipes(pool: readonly string[] = AWKWARD, channels: readonly [number, number] = [1, 4]) {
  const some = (min: number, max: number) =>
    fc.shuffledSubarray([...pool], { minLength: min, maxLength: max });
  return fc
    .record({
      names: some(...channels),
      organic: some(0, 2),
      regions: fc.oneof(fc.constant([]), some(2, 3)),
      periods: fc.integer({ min: 2, max: 4 }),
      money: fc.boolean(),
      converged: fc.boolean(),
      scale: logReal(1e-2, 1e10),
      seed: seeds(),
    })
    .map(
      (recipe): Recipe => ({
        ...recipe,
        organic: recipe.organic.filter((name) => !recipe.names.includes(name)),
      }),
    );
}
