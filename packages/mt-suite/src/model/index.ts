import type { Relation } from "@mmm/metamorphic";
import { checks } from "./checks.ts";
import { density } from "./density.ts";
import { pointwise } from "./pointwise.ts";
import { responses } from "./response.ts";
import { resultRelations } from "./results.ts";
import { transforms } from "./transforms.ts";
import { usualSpend } from "./usual-spend.ts";

export const relations: readonly Relation[] = [
  ...transforms,
  ...density,
  ...resultRelations,
  usualSpend,
  ...responses,
  ...checks,
  pointwise,
];
