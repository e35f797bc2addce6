import type { Relation } from "@mmm/metamorphic";
import * as advice from "./advice.ts";
import { figures } from "./designs.ts";
import { persistentNoise } from "./noise.ts";
import * as partial from "./partial.ts";
import * as perfect from "./perfect.ts";
import { planEvpi, planEvsi, relabelled } from "./plans.ts";
import { refused } from "./refusals.ts";
import * as sampling from "./sampling.ts";

export const relations: readonly Relation[] = [
  ...[perfect, partial, sampling, { figures, persistentNoise }, advice].flatMap((topic): Relation[] =>
    Object.values(topic),
  ),
  planEvpi,
  planEvsi,
  relabelled,
  refused,
];
