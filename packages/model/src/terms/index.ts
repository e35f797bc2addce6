import { calendar } from "./calendar.ts";
import { controls } from "./controls.ts";
import { holidays, peaks, steps, wild } from "./events.ts";
import { knots } from "./knots.ts";
import { seasons } from "./seasons.ts";
import type { BaselineTerm } from "./term.ts";
import { trend } from "./trend.ts";

/** A fit lists the columns of these in order, with those that differ by region last. */
export const TERMS: Record<string, BaselineTerm> = {
  trend,
  seasons,
  knots,
  calendar,
  holidays,
  peaks,
  steps,
  wild,
  controls,
};
