import type { ReportInput } from "./report.ts";

/** The report as one HTML file that needs no network. The first call loads the charting library. */
export async function renderReport(input: ReportInput): Promise<string> {
  const { reportPage } = await import("./report-page.ts");
  return reportPage(input);
}
