export { renderComparison } from "./comparison/render.ts";
export { comparisonTables } from "./comparison/tables.ts";
export { renderReport } from "./render.ts";
export type { ReportInput } from "./report.ts";
export { type DrawLabels, drawLabels, stanCsv } from "./stan-csv.ts";
export { type CsvTable, csv } from "./tables/csv.ts";
export { csvTables } from "./tables/index.ts";
export { workbook } from "./workbook.ts";
