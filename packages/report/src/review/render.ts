import type { ReviewInput } from "./input.ts";

/** Returns, a forecast or both, as one HTML file that needs no network. The first call loads the charting library. */
export async function renderReview(input: ReviewInput): Promise<string> {
  const { reviewPage } = await import("./page.ts");
  return reviewPage(input);
}
