import type { Relation } from "@mmm/metamorphic";
import * as anchors from "./anchors.ts";
import * as design from "./design.ts";
import * as designPower from "./design-power.ts";
import * as invariances from "./invariances.ts";
import * as safeguards from "./safeguards.ts";

export const relations: readonly Relation[] = [anchors, invariances, safeguards, design, designPower].flatMap(
  (group): Relation[] => Object.values(group),
);
