import { DAYS_PER_YEAR } from "@mmm/core";
import type { BaselineTerm } from "./term.ts";

/** Yearly Fourier pairs. */
export const seasons: BaselineTerm = {
  columns: ({ days, spec }) =>
    Array.from({ length: spec.seasonality }, (_, i) => i + 1).flatMap((k) => {
      const angles = days.map((day) => (2 * Math.PI * k * day) / DAYS_PER_YEAR);
      return [
        { name: `sin${k}`, values: angles.map(Math.sin) },
        { name: `cos${k}`, values: angles.map(Math.cos) },
      ];
    }),
};
