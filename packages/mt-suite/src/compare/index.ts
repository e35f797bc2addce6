import type { Relation } from "@mmm/metamorphic";
import { differences, explained } from "./causes.ts";
import { forecastScored } from "./forecast.ts";
import { plansFlip, returnsMove } from "./monte-carlo.ts";
import { verdicts } from "./verdicts.ts";
import { inWords } from "./words.ts";
import { accuracy, regret } from "./worth.ts";

export const relations: readonly Relation[] = [
  returnsMove,
  plansFlip,
  regret,
  accuracy,
  differences,
  explained,
  forecastScored,
  verdicts,
  ...inWords,
];
