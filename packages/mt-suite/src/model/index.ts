import type { Relation } from "@mmm/metamorphic";
import { changeChecks } from "./change.ts";
import { checks } from "./checks.ts";
import { density } from "./density.ts";
import { pointwise } from "./pointwise.ts";
import { priorShare } from "./prior-share.ts";
import { refusals } from "./refusals.ts";
import { responses } from "./response.ts";
import { resultRelations } from "./results.ts";
import { simulations } from "./simulation.ts";
import { terms } from "./terms.ts";
import { transforms } from "./transforms.ts";
import { usualSpend } from "./usual-spend.ts";
import { checkVerdicts } from "./verdicts.ts";

export const relations: readonly Relation[] = [
  ...transforms,
  ...density,
  ...resultRelations,
  usualSpend,
  ...responses,
  ...checks,
  pointwise,
  ...checkVerdicts,
  priorShare,
  ...changeChecks,
  ...terms,
  ...simulations,
  ...refusals,
];
