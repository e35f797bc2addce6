import { posteriorDensity } from "@mmm/model";
import { type ModelJson, panelFrom, type SurveyJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";

export const operations = {
  /** The events and the regions' noise that a fit would freeze in its scales. */
  "robust.survey": ({ data, spec, evidence, seed }: ModelJson & { seed?: number }): SurveyJson => {
    const { events, regions } = posteriorDensity(panelFrom(data), spec, { evidence, seed }).scales;
    return { ...(events && { events }), ...(regions && { noise: regions.map(({ noise }) => noise) }) };
  },
} satisfies Operations;
