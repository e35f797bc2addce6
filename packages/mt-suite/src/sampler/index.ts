import type { Relation } from "@mmm/metamorphic";
import { diagnostics } from "./diagnostics.ts";
import { dynamics } from "./dynamics.ts";
import { samplingRelations } from "./sampling.ts";

export const relations: readonly Relation[] = [...dynamics, ...samplingRelations, ...diagnostics];
