import type { Relation } from "@mmm/metamorphic";
import { calibration } from "./calibration.ts";
import { checks } from "./checks.ts";
import { holdout } from "./holdout.ts";
import { invariance } from "./invariance.ts";
import { rounds } from "./rounds.ts";
import { start } from "./start.ts";
import { truth } from "./truth.ts";

export const relations: readonly Relation[] = [
  ...invariance,
  ...truth,
  calibration,
  ...checks,
  ...rounds,
  holdout,
  start,
];
