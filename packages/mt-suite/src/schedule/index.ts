import type { Relation } from "@mmm/metamorphic";
import * as accounts from "./accounts.ts";
import * as goals from "./goals.ts";
import * as optimality from "./optimality.ts";

export const relations: readonly Relation[] = [accounts, goals, optimality].flatMap((file) =>
  Object.values<Relation>(file),
);
