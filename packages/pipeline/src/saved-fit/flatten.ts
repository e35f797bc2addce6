// A fit is plain data, and none of its keys is a user's name, so these two marks cannot be mistaken for content.
type Mark = { readonly $tensor?: string; readonly $number?: string };

/** Splits data into JSON and its arrays, which are named by their paths, such as `posterior.channels.0.roi`. */
export function flatten(data: object): { json: string; tensors: Map<string, Float64Array> } {
  const tensors = new Map<string, Float64Array>();
  const visit = (value: unknown, path: readonly (string | number)[]): unknown => {
    if (value instanceof Float64Array) {
      tensors.set(path.join("."), value);
      return { $tensor: path.join(".") };
    }
    // JSON would turn these into null.
    if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
    if (Array.isArray(value)) return value.map((item, i) => visit(item, [...path, i]));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, [...path, key])]));
  };
  return { json: JSON.stringify(visit(data, [])), tensors };
}

export function unflatten(json: string, tensors: ReadonlyMap<string, Float64Array>): unknown {
  return JSON.parse(json, (_, value: Mark | null) => {
    if (value?.$tensor !== undefined) return tensors.get(value.$tensor);
    return value?.$number === undefined ? value : Number(value.$number);
  });
}
