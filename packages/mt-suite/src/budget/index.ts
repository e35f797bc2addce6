import type { Relation } from "@mmm/metamorphic";
import * as accounts from "./accounts.ts";
import * as allocation from "./allocation.ts";
import * as caution from "./caution.ts";
import * as corners from "./corners.ts";
import * as explanations from "./explanations.ts";
import * as invariance from "./invariance.ts";
import * as optimality from "./optimality.ts";
import * as prices from "./prices.ts";
import * as shapes from "./shapes.ts";
import * as twins from "./twins.ts";

export const relations: readonly Relation[] = [
  allocation,
  shapes,
  optimality,
  caution,
  twins,
  invariance,
  prices,
  corners,
  accounts,
  explanations,
]
  .flatMap((file) => Object.values<Relation>(file))
  .sort((a, b) => (a.id < b.id ? -1 : 1));
