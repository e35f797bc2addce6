import type { Relation } from "@mmm/metamorphic";
import * as config from "./config.ts";
import { exportLayouts } from "./exports.ts";
import * as faults from "./faults.ts";
import { fileForms } from "./forms.ts";
import * as layouts from "./layouts.ts";
import * as periods from "./periods.ts";
import * as reading from "./reading.ts";
import * as roles from "./roles.ts";
import * as stories from "./stories/index.ts";
import * as values from "./values.ts";

export const relations: readonly Relation[] = [
  reading,
  { fileForms, exportLayouts },
  layouts,
  periods,
  roles,
  values,
  faults,
  config,
  stories,
].flatMap((group): Relation[] => Object.values(group));
