import type { EvidenceTerm, ModelSpec, Panel } from "@mmm/core";
import { createDesign, type Design } from "../design.ts";
import { type StudyWindow, studyWindow } from "../study-window.ts";

/** A folded belief, placed on the rows of the data. */
export interface Measurement {
  readonly window: StudyWindow;
  readonly estimate: number;
  readonly precision: number;
}

/** Everything that defines a posterior, as plain data. */
export interface Problem {
  readonly design: Design;
  readonly measurements: readonly Measurement[];
}

export function createProblem(panel: Panel, spec: ModelSpec, evidence: readonly EvidenceTerm[]): Problem {
  return {
    design: createDesign(panel, spec),
    measurements: evidence
      .map(({ quantity, estimate, precision }) => ({
        window: studyWindow(panel, spec.maxLag, quantity),
        estimate,
        precision,
      }))
      .filter(({ precision }) => precision > 0),
  };
}
