import type { Relation } from "@mmm/metamorphic";
import { audit } from "./audit.ts";
import { batch, batchRuns } from "./batch.ts";
import { compare } from "./compare.ts";
import { design, lift, liftGate } from "./experiments.ts";
import { inspect } from "./inspect.ts";
import { corrections, views } from "./ledger.ts";
import { planForms } from "./plan.ts";
import { scheduleRules } from "./schedule.ts";

export const relations: readonly Relation[] = [
  ...[inspect, planForms, scheduleRules, corrections, views, lift, liftGate, design],
  ...[compare, audit, batch, batchRuns],
];
