import type { ReportInput } from "./report.ts";

/**
 * The report as one HTML file that needs no network. The first call loads the charting library. With `sections`, such as
 * `["plan"]`, only those follow the verdict, and links to the others lead nowhere.
 */
export async function renderReport(
  input: ReportInput,
  { sections }: { readonly sections?: readonly string[] } = {},
): Promise<string> {
  const { reportPage } = await import("./report-page.ts");
  return reportPage(input, sections);
}
