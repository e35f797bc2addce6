import type { Relation } from "@mmm/metamorphic";
import * as accounts from "./accounts.ts";
import * as optimality from "./optimality.ts";

export const relations: readonly Relation[] = [accounts, optimality].flatMap((file) =>
  Object.values<Relation>(file),
);
