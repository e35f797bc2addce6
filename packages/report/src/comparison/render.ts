import type { Comparison } from "@mmm/core";

/** A comparison as one HTML file that needs no network. The first call loads the charting library. */
export async function renderComparison(comparison: Comparison): Promise<string> {
  const { comparisonPage } = await import("./page.ts");
  return comparisonPage(comparison);
}
