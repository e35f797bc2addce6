import type { PeriodRule } from "@mmm/core";
import { nameKey } from "../table/table.ts";

export type Field = keyof Pick<PeriodRule, "minSpend" | "maxSpend" | "cost" | "kpiValue" | "flighting">;

/** What a column holds, and for which channel: none stands for the total, or for the row's own in a long table. */
export interface Heading {
  readonly field: Field;
  readonly channel?: string;
}

/** The headings that a file may use. */
export type Vocabulary = readonly (Heading & { readonly name: string })[];

const WORDS: Readonly<Record<Field, readonly string[]>> = {
  minSpend: ["min", "min spend", "minSpend", "minimum", "committed"],
  maxSpend: ["max", "max spend", "maxSpend", "maximum"],
  cost: ["cost"],
  kpiValue: ["kpi value", "kpiValue"],
  flighting: ["flighting"],
};

/** A field's word, alone or beside a channel's name or "total", in either order. */
export function periodHeadings(channels: readonly string[]): Vocabulary {
  return (Object.keys(WORDS) as Field[]).flatMap((field) =>
    WORDS[field].flatMap((word) => [
      ...channels.flatMap((channel) =>
        [`${channel} ${word}`, `${word} ${channel}`].map((name) => ({ name, field, channel })),
      ),
      ...[word, `total ${word}`, `${word} total`]
        .filter(
          (name) =>
            !channels.some((channel) => name.replace("total", nameKey(channel)) === name && name !== word),
        )
        .map((name) => ({ name, field })),
    ]),
  );
}

/** A channel's name, perhaps with "spend". That word alone heads the weights of a long table. */
export function flightingHeadings(channels: readonly string[]): Vocabulary {
  const field = "flighting";
  return [
    ...channels.flatMap((channel) =>
      [channel, `${channel} spend`, `spend ${channel}`].map((name) => ({ name, field, channel }) as const),
    ),
    ...["spend", "flighting"].map((name) => ({ name, field }) as const),
  ];
}
