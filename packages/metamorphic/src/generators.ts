import fc from "fast-check";

/**
 * Uniform on a decimal grid of a million points or more; shrinks towards 0. (`fc.double` is uniform over bit
 * patterns, so half of its values are smaller than 10⁻¹⁵⁰.)
 */
export function real(min: number, max: number): fc.Arbitrary<number> {
  if (!(min < max)) throw new RangeError(`A range of reals needs min < max, and got ${min} and ${max}.`);
  const digits = 6 - Math.floor(Math.log10(max - min));
  const power = 10 ** Math.abs(digits);
  const toSteps = (x: number) => (digits > 0 ? x * power : x / power);
  return fc
    .integer({ min: Math.ceil(toSteps(min)) + 0, max: Math.floor(toSteps(max)) })
    .map((steps) => Math.min(max, Math.max(min, digits > 0 ? steps / power : steps * power)));
}

/** Positive, and uniform in its logarithm; shrinks towards 1. */
export function logReal(min: number, max: number): fc.Arbitrary<number> {
  if (!(min > 0)) throw new RangeError(`A logarithmic range must be positive, and starts at ${min}.`);
  return real(Math.log10(min), Math.log10(max)).map((power) => Math.min(max, Math.max(min, 10 ** power)));
}

/** Every length in the range is equally likely, which `fc.array` alone does not promise. */
export function listOf<T>(
  item: fc.Arbitrary<T>,
  minLength: number,
  maxLength = minLength,
): fc.Arbitrary<T[]> {
  return fc.array(item, { minLength, maxLength, size: "max" });
}

/** A seed in 1 … 2³¹ − 1. It never shrinks, since a smaller seed is no simpler. */
export function seeds(): fc.Arbitrary<number> {
  return fc.noShrink(fc.integer({ min: 1, max: 2 ** 31 - 1 }));
}

/** Independent, identically distributed values, as the runner draws them. */
export function unbiased<T>(generator: fc.Arbitrary<T>, count: number, seed = 1): T[] {
  return fc.sample(generator, { numRuns: count, seed, unbiased: true });
}

/** How often a generator reaches a hard case: a health check for its tests. */
export function shareOf<T>(generator: fc.Arbitrary<T>, isHard: (value: T) => boolean, count = 500): number {
  return unbiased(generator, count).filter(isHard).length / count;
}
