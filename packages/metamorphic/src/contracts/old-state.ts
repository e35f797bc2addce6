// A deep copy to compare with later. `structuredClone` will not do: it refuses functions, and forgets classes.

type Fields = Record<string, unknown>;

const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);
const isTyped = (value: unknown): value is Uint8Array => ArrayBuffer.isView(value) && "length" in value;

/** Copies lists, objects, maps, sets, dates and typed arrays, cycles included. Anything else is kept as it is. */
export function copyOf<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const begun = <Copy>(copy: Copy) => {
    copies.set(value, copy);
    return copy;
  };
  // A Buffer's own `slice` shares its memory.
  if (isTyped(value)) return begun(Uint8Array.prototype.slice.call(value)) as T;
  if (value instanceof Date) return begun(new Date(value)) as T;
  if (value instanceof Set) {
    const copy = begun(new Set());
    for (const item of value) copy.add(copyOf(item, copies));
    return copy as T;
  }
  if (value instanceof Map) {
    const copy = begun(new Map());
    for (const [key, item] of value) copy.set(copyOf(key, copies), copyOf(item, copies));
    return copy as T;
  }
  if (!Array.isArray(value) && tagOf(value) !== "Object") return value;
  const copy = begun(
    Array.isArray(value) ? new Array(value.length) : Object.create(Object.getPrototypeOf(value)),
  );
  for (const [key, item] of Object.entries(value)) {
    const field = { value: copyOf(item, copies), enumerable: true, writable: true, configurable: true };
    // Assigning would run a setter, or take `__proto__` for the prototype.
    if (key in copy) Object.defineProperty(copy, key, field);
    else copy[key] = field.value;
  }
  return copy;
}

export interface Change {
  /** As in `[0].rows[2]`. */
  readonly path: string;
  readonly was: unknown;
  readonly now: unknown;
}

function fieldsOf(value: object): Fields | undefined {
  if (value instanceof Date) return { time: value.getTime() };
  if (value instanceof Map || value instanceof Set) return { ...[...value], size: value.size };
  if (Array.isArray(value) || isTyped(value)) return { length: value.length, ...(value as object) };
  return tagOf(value) === "Object" ? (value as Fields) : undefined;
}

/** The first place where a value differs from an earlier copy. An undefined field counts as a missing one. */
export function firstChange(
  was: unknown,
  now: unknown,
  met = new Map<unknown, unknown>(),
): Change | undefined {
  if (was === now || Object.is(was, now)) return undefined;
  const here = { path: "", was, now };
  if (typeof was !== "object" || was === null || tagOf(was) !== tagOf(now)) return here;
  if (met.get(was) === now) return undefined;
  met.set(was, now);
  const [before, after] = [fieldsOf(was), fieldsOf(now as object)];
  if (!before || !after) return here;
  const own = (fields: Fields, key: string) => (Object.hasOwn(fields, key) ? fields[key] : undefined);
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const change = firstChange(own(before, key), own(after, key), met);
    if (change) return { ...change, path: (/^\d+$/.test(key) ? `[${key}]` : `.${key}`) + change.path };
  }
  return undefined;
}
