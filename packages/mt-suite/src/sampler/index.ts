import type { Relation } from "@mmm/metamorphic";
import { balance } from "./balance.ts";
import { quasiNewton } from "./climb.ts";
import { diagnostics } from "./diagnostics.ts";
import { dividedSteps } from "./divided.ts";
import { dynamics } from "./dynamics.ts";
import { samplingRelations } from "./sampling.ts";
import { steered } from "./steered.ts";
import { timed } from "./timed.ts";
import { noUTurn } from "./tree.ts";
import { warmStarts } from "./warm-start.ts";
import { warmUps } from "./warm-up.ts";

export const relations: readonly Relation[] = [
  ...dynamics,
  dividedSteps,
  steered,
  balance,
  noUTurn,
  ...timed,
  quasiNewton,
  ...warmUps,
  ...warmStarts,
  ...samplingRelations,
  ...diagnostics,
];
