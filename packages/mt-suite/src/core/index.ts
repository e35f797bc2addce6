import type { Relation } from "@mmm/metamorphic";
import { calendar } from "./calendar.ts";
import { cubic, summary } from "./figures.ts";
import { verdict } from "./verdict.ts";
import { slips, words } from "./words.ts";

export const relations: readonly Relation[] = [calendar, cubic, summary, words, slips, verdict];
