import type { Summary } from "@mmm/core";
import type { Cell } from "./csv.ts";

const STATISTICS = ["mean", "sd", "q05", "median", "q95"] as const;

/** The five columns of a summary: `roi_mean`, `roi_sd` and so on. */
export const summaryHeader = (name: string): string[] =>
  STATISTICS.map((statistic) => `${name}_${statistic}`);

export const summaryCells = (summary?: Summary): Cell[] =>
  STATISTICS.map((statistic) => summary?.[statistic]);
