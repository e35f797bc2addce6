import type { Relation } from "@mmm/metamorphic";
import { checks } from "./checks.ts";
import { density } from "./density.ts";
import { pointwise } from "./pointwise.ts";
import { responses } from "./response.ts";
import { resultRelations } from "./results.ts";
import { transforms } from "./transforms.ts";

export const relations: readonly Relation[] = [
  ...transforms,
  ...density,
  ...resultRelations,
  ...responses,
  ...checks,
  pointwise,
];
