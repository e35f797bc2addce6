import { grouped, InputError } from "@mmm/core";

/** An option's value, if it lies in its range. */
export function within(name: string, value: number, least: number, most: number, whole = true): number {
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  throw new InputError(
    `\`${name}\` is ${value}. Give a ${whole ? "whole " : ""}number from ${least} to ${grouped(most)}.`,
  );
}
