import type { Relation } from "@mmm/metamorphic";
import { differences, explained } from "./causes.ts";
import { forecastScored } from "./forecast.ts";
import { plansFlip, returnsMove } from "./monte-carlo.ts";
import { question } from "./question.ts";
import { steps } from "./steps.ts";
import { refused, unlike } from "./unlike.ts";
import { verdicts } from "./verdicts.ts";
import { moves, named, threshold } from "./words.ts";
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
  ...[named, moves, threshold, question, unlike, refused, steps],
];
