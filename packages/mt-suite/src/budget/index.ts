import type { Relation } from "@mmm/metamorphic";
import * as accounts from "./accounts.ts";
import * as allocation from "./allocation.ts";
import * as explanations from "./explanations.ts";
import * as invariance from "./invariance.ts";
import * as optimality from "./optimality.ts";
import * as prices from "./prices.ts";

export const relations: readonly Relation[] = [
  allocation,
  optimality,
  invariance,
  prices,
  accounts,
  explanations,
]
  .flatMap((file) => Object.values<Relation>(file))
  .sort((a, b) => (a.id < b.id ? -1 : 1));
