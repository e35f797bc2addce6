import type { Relation } from "@mmm/metamorphic";
import { fits } from "./fits.ts";
import { linkModel } from "./link-model.ts";
import { oneRegion } from "./national.ts";
import { ownPart } from "./own-part.ts";
import { plans } from "./plans.ts";
import { returns } from "./returns.ts";

export const relations: readonly Relation[] = [...returns, ...plans, ...fits, oneRegion, linkModel, ownPart];
