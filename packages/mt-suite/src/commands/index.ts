import type { Relation } from "@mmm/metamorphic";
import { audit } from "./audit.ts";
import { batch, batchRuns } from "./batch.ts";
import { compare } from "./compare.ts";
import { design, lift, liftGate } from "./experiments.ts";
import { caseFiles, safeText, typedValues } from "./frame.ts";
import { fitText, ledgerFiles, planAndFuture } from "./inputs.ts";
import { inspect } from "./inspect.ts";
import { corrections, views } from "./ledger.ts";
import { planForms } from "./plan.ts";
import { scheduleRules } from "./schedule.ts";
import { simulateTruth } from "./simulate.ts";
import { studies, summary } from "./summary.ts";
import { planText, reviewText, severalText } from "./texts.ts";

export const relations: readonly Relation[] = [
  ...[inspect, planForms, scheduleRules, corrections, views, lift, liftGate, design],
  ...[compare, audit, batch, batchRuns],
  ...[summary, studies, planText, reviewText, severalText, typedValues, safeText, caseFiles, simulateTruth],
  ...[planAndFuture, ledgerFiles, fitText],
];
