// Written out, because the first use of Intl costs more than the rest of a summary, and varies with the locale.
import { amount, percent } from "@mmm/core";

export { amount };

export function signed(value: number): string {
  return value > 0 ? `+${amount(value)}` : amount(value);
}

/** A probability estimated from draws, which is never shown as a certainty. */
export function chance(probability: number): string {
  return probability > 0.99 ? "over 99%" : probability < 0.01 ? "under 1%" : percent(probability, 0);
}

export function interval({ q05, q95 }: { readonly q05: number; readonly q95: number }): string {
  return `${amount(q05)} to ${amount(q95)}`;
}

/** Breaks a sentence at its spaces. Lines after the first begin with `indent`. */
export function wrap(text: string, indent = "", width = 100): string {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}
