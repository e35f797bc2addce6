export const NOTHING_TO_DO = "Nothing to do.";

export function figures(values: Record<string, number>): { name: string; value: number }[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}
