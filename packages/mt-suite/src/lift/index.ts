import type { Relation } from "@mmm/metamorphic";
import * as anchors from "./anchors.ts";
import * as invariances from "./invariances.ts";
import * as safeguards from "./safeguards.ts";

export const relations: readonly Relation[] = [anchors, invariances, safeguards].flatMap(
  (group): Relation[] => Object.values(group),
);
