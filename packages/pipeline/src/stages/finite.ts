function pathToNonFinite(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, item] of Object.entries(value)) {
    const rest = pathToNonFinite(item);
    if (rest) return `.${key}${rest}`;
  }
  return undefined;
}

/** JSON would write NaN or infinity as null, and a chart would leave it out. Either is a bug, so this throws. */
export function allFinite<T>(name: string, value: T): T {
  const path = pathToNonFinite(value);
  if (path) throw new Error(`${name}${path}.`);
  return value;
}
