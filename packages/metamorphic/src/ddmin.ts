export interface Reduction<T> {
  /** In their first order. They still fail. */
  readonly items: readonly T[];
  /** Whether no single item can go. False only when the tests ran out first. */
  readonly minimal: boolean;
  readonly tests: number;
}

export interface ReduceOptions {
  /** The most times to call `fails`, for when each call is a whole fit. Default: no limit. */
  readonly maxTests?: number;
  readonly signal?: AbortSignal;
}

/**
 * Zeller and Hildebrandt's delta debugging: cuts a failing list down until no one item can be taken out. `fails`
 * should be false for a list on which the question cannot be put, such as too few rows to fit. No list is tried twice.
 */
export async function ddmin<T>(
  items: readonly T[],
  fails: (items: readonly T[]) => boolean | Promise<boolean>,
  { maxTests = Infinity, signal }: ReduceOptions = {},
): Promise<Reduction<T>> {
  const passed = new Set<string>();
  const at = (indices: readonly number[]) => indices.map((i) => items[i]);
  let tests = 0;
  let exhausted = false;
  async function stillFails(indices: readonly number[]): Promise<boolean> {
    signal?.throwIfAborted();
    // The ends of each run of neighbours name a list, in far less space than all of its members.
    const ends = (side: number) => indices.filter((i, k) => indices[k + side] !== i + side);
    const key = `${ends(-1)}|${ends(1)}`;
    if (passed.has(key)) return false;
    exhausted = tests >= maxTests;
    if (exhausted) return false;
    tests++;
    if (await fails(at(indices))) return true;
    passed.add(key);
    return false;
  }

  let kept = [...items.keys()];
  if (!(maxTests >= 1)) throw new RangeError("maxTests must be 1 or more.");
  if (!(await stillFails(kept)))
    throw new RangeError("The whole list does not fail, so there is nothing to cut down.");

  async function cut(parts: number): Promise<number | undefined> {
    const edge = (part: number) => Math.floor((part * kept.length) / parts);
    for (const keep of parts > 1 ? [true, false] : [false]) {
      for (let part = 0; part < parts && !exhausted; part++) {
        const [from, to] = [edge(part), edge(part + 1)];
        const candidate = keep ? kept.slice(from, to) : kept.toSpliced(from, to - from);
        if (!(await stillFails(candidate))) continue;
        kept = candidate;
        return keep ? 2 : Math.max(parts - 1, 2);
      }
    }
    return parts < kept.length ? 2 * parts : undefined;
  }
  let parts: number | undefined = 2;
  while (parts !== undefined && kept.length > 0 && !exhausted)
    parts = await cut(Math.min(parts, kept.length));
  return { items: at(kept), minimal: !exhausted, tests };
}
