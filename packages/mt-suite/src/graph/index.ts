import type { Relation } from "@mmm/metamorphic";
import * as order from "./order.ts";
import * as reading from "./reading.ts";
import * as rules from "./rules.ts";

export const relations: readonly Relation[] = [order, rules, reading].flatMap((group): Relation[] =>
  Object.values(group),
);
