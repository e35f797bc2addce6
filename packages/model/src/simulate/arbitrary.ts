import type { Fit, ModelSpec, Panel } from "@mmm/core";
import { createDesign, scalesOf } from "../design.ts";
import { columnsOf, emptyDraws, posteriorOf } from "../parameters.ts";

/** A fit of one draw in which every parameter is ½, for what follows from the spend and the dates alone. */
export function arbitraryFit(panel: Panel, spec: ModelSpec): Fit {
  const scales = scalesOf({ panel, spec });
  const design = createDesign(panel, spec, scales);
  const draws = emptyDraws(design, 1);
  for (const column of columnsOf(draws)) column.fill(0.5);
  const diagnostics = { converged: false, maxRhat: 1, minEss: 1, minTailEss: 1, divergences: 0 };
  return {
    panel,
    spec,
    scales,
    evidence: [],
    seed: 0,
    posterior: posteriorOf(design, draws, 1),
    diagnostics,
  };
}
