import type { Relation } from "@mmm/metamorphic";
import { check } from "./check.ts";
import { densities } from "./density.ts";
import { plans } from "./plans.ts";
import { reading } from "./reading.ts";
import { results } from "./results.ts";
import { rough } from "./rough.ts";

export const relations: readonly Relation[] = [...densities, rough, ...results, ...plans, ...reading, check];
