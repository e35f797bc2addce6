import type { Relation } from "@mmm/metamorphic";
import { calendars } from "./calendars.ts";
import { densities } from "./density.ts";
import { latent } from "./latent.ts";
import { limits } from "./limits.ts";
import { results } from "./results.ts";
import { surveys } from "./survey.ts";

export const relations: readonly Relation[] = [
  ...densities,
  ...results,
  ...latent,
  limits,
  ...surveys,
  ...calendars,
];
