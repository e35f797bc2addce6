const SPECIAL = ["NaN", "Infinity", "-Infinity"];

/** JSON on one line. NaN and the infinities, which JSON lacks, are written as `{"$number": "NaN"}`. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item) => {
    if (typeof item === "number" && !Number.isFinite(item)) return { $number: String(item) };
    return typeof item === "bigint" ? String(item) : item;
  });
}

export function fromJson(text: string): unknown {
  if (!text.includes('"$number"')) return JSON.parse(text);
  return JSON.parse(text, (_, item) => (SPECIAL.includes(item?.$number) ? Number(item.$number) : item));
}
