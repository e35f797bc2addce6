import type { Relation } from "@mmm/metamorphic";
import { mustHold, namesFlaws } from "./findings.ts";
import { knownBaseline, refitSettings, sameMarket, straightLines } from "./refits.ts";

import { bugsAreFound, casesAreCut } from "./scripted/bugs.ts";
import { findingsFollow } from "./scripted/findings.ts";

export const relations: readonly Relation[] = [
  straightLines,
  knownBaseline,
  refitSettings,
  sameMarket,
  mustHold,
  namesFlaws,
  findingsFollow,
  bugsAreFound,
  casesAreCut,
];
