import type { Relation } from "@mmm/metamorphic";
import * as anchors from "./anchors.ts";
import * as chart from "./chart.ts";
import * as design from "./design.ts";
import * as designChoice from "./design-choice.ts";
import * as designFigures from "./design-figures.ts";
import * as designPower from "./design-power.ts";
import * as designRequests from "./design-requests.ts";
import * as faults from "./faults.ts";
import { figures, manyControls } from "./figures.ts";
import * as invariances from "./invariances.ts";
import * as safeguards from "./safeguards.ts";

export const relations: readonly Relation[] = [
  anchors,
  invariances,
  safeguards,
  { figures, manyControls },
  faults,
  chart,
  design,
  designPower,
  designFigures,
  designChoice,
  designRequests,
].flatMap((group): Relation[] => Object.values(group));
