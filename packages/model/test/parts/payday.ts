import type { BaselineTerm } from "../../src/terms/term.ts";

/** Sales rise in the weeks that start between the 25th and the end of a month. */
export const payday: BaselineTerm = {
  sd: 1,
  columns: ({ panel }) => [
    { name: "payday", values: Float64Array.from(panel.dates, (date) => Number(date.slice(8) >= "25")) },
  ],
};
