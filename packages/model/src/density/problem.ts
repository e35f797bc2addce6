import type { EvidenceTerm, Fit } from "@mmm/core";
import { createDesign, type Design, scalesOf } from "../design.ts";
import type { Scenario } from "../media/contrast.ts";
import { studyScenarios } from "../scenarios.ts";
import { type StudyWindow, studyWindow } from "../study-window.ts";

/** A folded belief, placed on the rows of the data. */
export interface Measurement extends Omit<EvidenceTerm, "quantity"> {
  readonly window: StudyWindow;
  readonly scenarios: readonly Scenario[];
}

/** Everything that defines a posterior, as plain data. */
export interface Problem {
  readonly design: Design;
  readonly measurements: readonly Measurement[];
}

export function createProblem(model: Pick<Fit, "panel" | "spec" | "scales" | "evidence">): Problem {
  const design = createDesign(model.panel, model.spec, scalesOf(model));
  const measurements = model.evidence.map(({ quantity, estimate, precision }) => {
    const window = studyWindow(model.panel, model.spec, quantity);
    return { window, scenarios: studyScenarios(design, window), estimate, precision };
  });
  return { design, measurements: measurements.filter(({ precision }) => precision > 0) };
}
