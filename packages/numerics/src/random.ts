import ziggurat from "@stdlib/random-base-improved-ziggurat";
import mt19937 from "@stdlib/random-base-mt19937";

/** A seeded stream of random numbers. */
export interface Random {
  /** Uniform on [0, 1), with 53 random bits. */
  uniform(): number;
  /** Standard normal. */
  normal(): number;
  /** A whole number from 0 to `count − 1`. */
  integer(count: number): number;
  /** An independent stream. It depends on the seed and the labels alone, never on what has been drawn. */
  split(label: string | number): Random;
}

/** The factory's declared type leaves out this documented method. */
interface Twister {
  normalized(): number;
}

function stream(path: string): Random {
  // The Mersenne Twister takes a key of any length, so the whole path is the seed and no hash can collide.
  // It mixes 624 words on seeding, so each generator waits for its first use.
  const key = (kind: number) => [kind, ...Array.from({ length: path.length }, (_, i) => path.charCodeAt(i))];
  let nextUniform: (() => number) | undefined;
  let nextNormal: (() => number) | undefined;
  const uniform = () => {
    nextUniform ??= (mt19937.factory({ seed: key(1) }) as unknown as Twister).normalized;
    return nextUniform();
  };
  return {
    uniform,
    normal: () => {
      nextNormal ??= ziggurat.factory({ seed: key(2) });
      return nextNormal();
    },
    integer: (count) => Math.floor(uniform() * count),
    split: (label) => stream(`${path}/${JSON.stringify(label)}`),
  };
}

/** The stream of a seed, which may be any number, 0 included. */
export function createRandom(seed: number): Random {
  return stream(String(seed));
}
