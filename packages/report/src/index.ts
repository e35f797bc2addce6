export { renderReport } from "./render.ts";
export type { ReportInput } from "./report.ts";
export { stanCsv } from "./stan-csv.ts";
export { type CsvTable, csv } from "./tables/csv.ts";
export { csvTables } from "./tables/index.ts";
