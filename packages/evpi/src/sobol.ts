import type { Random } from "@mmm/numerics";

const degree = (polynomial: number) => 31 - Math.clz32(polynomial);

/** Whether x generates every non-zero residue of a polynomial over GF(2), whose bits are its coefficients. */
function isPrimitive(polynomial: number): boolean {
  const top = 1 << degree(polynomial);
  let order = 0;
  let power = 1;
  do {
    power <<= 1;
    if (power & top) power ^= polynomial;
    order++;
  } while (power !== 1);
  return order === top - 1;
}

function primitivePolynomials(count: number): number[] {
  const found: number[] = [];
  for (let candidate = 3; found.length < count; candidate += 2)
    if (isPrimitive(candidate)) found.push(candidate);
  return found;
}

/** Sobol's odd numbers `m[k] < 2^(k+1)`. His bound on the net's quality holds for any first ones, so they are drawn. */
function directionNumbers(polynomial: number, bits: number, random: Random): number[] {
  const d = degree(polynomial);
  const m: number[] = [];
  for (let k = 0; k < bits; k++) {
    if (k < d) m[k] = 2 * random.integer(1 << k) + 1;
    else {
      m[k] = m[k - d];
      for (let j = 1; j <= d; j++) if ((polynomial >> (d - j)) & 1) m[k] ^= m[k - j] << j;
    }
  }
  return m;
}

/** Owen's nested scramble of `bits` binary digits: each digit flips by a coin that depends on those before it. */
function nestedScramble(bits: number, random: Random): Uint32Array {
  let image = new Uint32Array(1);
  for (let level = 0; level < bits; level++) {
    const next = new Uint32Array(2 * image.length);
    image.forEach((prefix, i) => {
      next[2 * i] = 2 * prefix + random.integer(2);
      next[2 * i + 1] = next[2 * i] ^ 1;
    });
    image = next;
  }
  return image;
}

/** `2^bits` scrambled Sobol points, as one array a dimension. Each point is uniform on the open unit cube. */
export function sobolPoints(dimensions: number, bits: number, random: Random): Float64Array[] {
  const count = 1 << bits;
  const directions = [
    new Array<number>(bits).fill(1),
    ...primitivePolynomials(dimensions - 1).map((polynomial) => directionNumbers(polynomial, bits, random)),
  ];
  return directions.map((m) => {
    const scramble = nestedScramble(bits, random);
    const column = new Float64Array(count);
    for (let i = 0, cell = 0; i < count; i++) {
      // A cell holds one point, so scrambling the later digits puts it anywhere inside.
      column[i] = (scramble[cell] + (random.integer(2 ** 24) + 0.5) / 2 ** 24) / count;
      // In Gray code order, one step changes the digit of the index's lowest zero bit.
      const k = degree(~i & (i + 1));
      cell ^= m[k] << (bits - 1 - k);
    }
    return column;
  });
}
