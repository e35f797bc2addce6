import { standardisedBy } from "../series.ts";
import type { BaselineTerm } from "./term.ts";

export const trend: BaselineTerm = {
  columns: ({ days, scales }) => [{ name: "trend", values: standardisedBy(scales.days, days) }],
};
