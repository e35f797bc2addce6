/** Seeded random numbers, for turning a generated recipe into data. */
export interface Random {
  /** In (0, 1). */
  uniform(): number;
  normal(): number;
  /** One of 0 … count − 1. */
  below(count: number): number;
}

/** MurmurHash3's finaliser. */
function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** A seed in 1 … 2³¹ − 1 for one named purpose, unrelated to the seed for any other. */
export function deriveSeed(seed: number, purpose: string | number): number {
  let hash = mix(mix(seed) ^ Math.floor(seed / 2 ** 32));
  for (const character of String(purpose)) hash = mix(hash + 0x9e3779b9 + character.charCodeAt(0));
  return (hash % (2 ** 31 - 1)) + 1;
}

/** Doty-Humphrey's sfc32, which costs next to nothing to start: a case may make several. */
export function randomFrom(seed: number): Random {
  let [a, b, c, counter] = [mix(seed), mix(seed + 0x9e3779b9), mix(seed + 0x3c6ef372), 1];
  const uniform = () => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return ((word >>> 0) + 0.5) / 2 ** 32;
  };
  for (let round = 0; round < 8; round++) uniform();
  return {
    uniform,
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
    below: (count) => Math.floor(uniform() * count),
  };
}

/** A copy in a random order. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const random = randomFrom(seed);
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [copy[i], copy[j]] = [copy[j], copy[i]];
  }
  return copy;
}

/** The item that any natural number stands for, so that an index stays valid while its list shrinks. */
export function pick<T>(items: readonly T[], index: number): T {
  return items[index % items.length];
}
