import type { Relation } from "@mmm/metamorphic";

export const relations: readonly Relation[] = [];
