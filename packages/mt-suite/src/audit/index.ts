import type { Relation } from "@mmm/metamorphic";
import { mustHold, namesFlaws } from "./findings.ts";
import { knownBaseline, refitSettings, sameMarket, straightLines } from "./refits.ts";

export const relations: readonly Relation[] = [
  straightLines,
  knownBaseline,
  refitSettings,
  sameMarket,
  mustHold,
  namesFlaws,
];
