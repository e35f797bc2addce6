export interface Scale {
  at(value: number): number;
  readonly ticks: readonly { readonly value: number; readonly label: string }[];
}

const SUFFIXES = ["", "k", "M", "B", "T"];

/** Maps values to pixels, over a range that is widened to round ticks. */
export function linearScale(values: readonly number[], from: number, to: number): Scale {
  const [least, most] = values.reduce(([a, b], x) => [Math.min(a, x), Math.max(b, x)], [Infinity, -Infinity]);
  const largest = Math.max(-least, most) || 1;
  const rough = Math.max(most - least, largest / 1000) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1);
  const thousands = Math.min(Math.max(Math.floor(Math.log10(largest) / 3), 0), SUFFIXES.length - 1);
  const label = (value: number) =>
    value === 0 ? "0" : `${Number((value / 1000 ** thousands).toPrecision(6))}${SUFFIXES[thousands]}`;
  return {
    at: (value) => from + ((value / step - first) / count) * (to - from),
    ticks: Array.from({ length: count + 1 }, (_, k) => (first + k) * step).map((value) => ({
      value,
      label: label(value).replace(/^-/, "−"),
    })),
  };
}

/** Up to `most` evenly spaced indices below `count`, from 0. */
export function spacedIndices(count: number, most: number): number[] {
  const step = Math.ceil(count / most);
  return Array.from({ length: Math.ceil(count / step) }, (_, k) => k * step);
}
