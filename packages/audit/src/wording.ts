import type { Cadence, ModelSpec } from "@mmm/core";

/** To three significant digits. */
export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export function periodsText(count: number, cadence: Cadence): string {
  const noun = { daily: "day", weekly: "week", monthly: "month" }[cadence];
  return count === 1 ? noun : `${count} ${noun}s`;
}

export const freerBaseline = ({ knotEvery }: ModelSpec): string =>
  knotEvery === undefined ? "set `knotEvery`" : `lower \`knotEvery\` from ${knotEvery}`;
