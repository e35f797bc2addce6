export function percent(share: number): string {
  return `${(100 * share).toFixed(share < 0.095 && share > 0 ? 1 : 0)}%`;
}

/** "a", "a and b", "a, b and c". */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

export const NOTHING_TO_DO = "Nothing to do.";

export function figures(values: Record<string, number>): { name: string; value: number }[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}
