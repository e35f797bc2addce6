import * as z from "zod/mini";

/** A key that may be left out, with the help that an editor shows for it. */
export const option = <T extends z.core.$ZodType>(schema: T, help: string) =>
  z.optional(schema).check(z.describe(help));

export const name = () => z.string().check(z.minLength(1));
export const names = () => z.array(name());
export const atLeast = (least: number) => z.number().check(z.gte(least));
export const positive = () => z.number().check(z.gt(0));
export const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
export const fraction = () => z.number().check(z.gt(0), z.lt(1));

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  new Date(text).toISOString().startsWith(text);

export const isoDate = () =>
  z
    .string()
    .check(
      z.regex(/^\d{4}-\d\d-\d\d$/, { error: "must be a date such as 2024-01-31", abort: true }),
      z.refine(isDate, "is not a day of the calendar"),
    );

/** `[low, high]`. */
export const range = (end: z.ZodMiniNumber) =>
  z.array(end).check(
    z.length(2, "must be two numbers, as in [low, high]"),
    z.refine(
      (ends) => ends.length !== 2 || ends[0] < ends[1],
      "must have the lower number first, and two that differ",
    ),
  );

export const spendLimits = () => ({
  min: option(atLeast(0), "The least spend in a plan, as a multiple of the current spend."),
  max: option(atLeast(0), "The most spend in a plan, as a multiple of the current spend."),
  minSpend: option(atLeast(0), "The least spend in a plan, in money over the planning window."),
  maxSpend: option(atLeast(0), "The most spend in a plan, in money over the planning window."),
});
