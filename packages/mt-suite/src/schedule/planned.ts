import { caseOf, type Recipe } from "./cases.ts";

/** What the relations on one schedule share. */
export const planned = {
  basis: "theorem",
  cost: "slow",
  operation: "schedule.plan",
  input: (recipe: Recipe) => caseOf(recipe).input,
} as const;

/** Limits are met to 10⁻⁹ of their sizes at worst, and values are differences of sums of some fifty terms. */
export const TIGHT = 1e-8;
