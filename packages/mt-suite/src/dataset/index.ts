import type { Relation } from "@mmm/metamorphic";
import * as config from "./config.ts";
import * as faults from "./faults.ts";
import { fileForms } from "./forms.ts";
import * as layouts from "./layouts.ts";
import * as reading from "./reading.ts";
import * as values from "./values.ts";

export const relations: readonly Relation[] = [
  reading,
  { fileForms },
  layouts,
  values,
  faults,
  config,
].flatMap((group): Relation[] => Object.values(group));
