import { type Tester, unbiased } from "@mmm/metamorphic";
import fc from "fast-check";
import type { Setting } from "./testers.ts";

/** Distinct, because no predicate fails first on a repeated input, and a mistake made there could never show. */
const inputsOf = ({ seed, runs, max }: Setting) => [...new Set(unbiased(fc.nat({ max }), runs, seed))];

/** Testers with one plausible mistake each. They show that each of the three claims can be refuted. */
export const BROKEN: Readonly<Record<string, (setting: Setting) => Tester>> = {
  "A shrinker that takes a halving on trust after three good ones": (setting) => (predicate) => {
    const first = inputsOf(setting).find((n) => !predicate(n));
    if (first === undefined) return undefined;
    const steps = [first];
    for (let n = first >> 1; n > 0 && (steps.length === 4 || !predicate(n)); n >>= 1) steps.push(n);
    return { counterexample: steps[steps.length - 1], steps };
  },
  "A tester that reports the last input that it tried": (setting) => (predicate) => {
    const first = inputsOf(setting).find((n) => !predicate(n));
    if (first === undefined) return undefined;
    const steps = [first];
    let tried = first >> 1;
    for (; tried > 0 && !predicate(tried); tried >>= 1) steps.push(tried);
    return { counterexample: tried, steps };
  },
  "A tester that forgives a failure in its last case": (setting) => (predicate) => {
    const inputs = inputsOf(setting);
    const at = inputs.findIndex((n) => !predicate(n));
    return at < 0 || at === inputs.length - 1 ? undefined : { counterexample: inputs[at], steps: [] };
  },
};
