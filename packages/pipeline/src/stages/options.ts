import type { FitOptions } from "@mmm/model";
import type { PanelEvidence } from "../calibration/evidence.ts";

/** The stages of a run, in their order. `evidence` and `calibration` run only with a ledger. */
export type Stage = "evidence" | "fit" | "plan" | "effects" | "information" | "checks" | "calibration";

/** How to run the pipeline. Only `threads`, `blocking`, `signal` and the callbacks leave the numbers as they are. */
export interface RunOptions extends Omit<FitOptions, "evidence"> {
  /** Studies that end after this ISO date are left out, and the rest are aged to it. */
  readonly asOf?: string;
  /** Read the ledger as it was at this version, which an earlier analysis recorded. */
  readonly atVersion?: number;
  /** What the config's ledger says of the data, where `panelEvidence` has already read it. It is then not opened. */
  readonly studies?: PanelEvidence;
  /** The money to plan with. It replaces any goal in the config. */
  readonly budget?: number;
  /** Called as each stage begins. */
  onStage?(stage: Stage): void;
  /** Called before sampling with each of the result's warnings, so that a long fit need not be waited for. */
  onWarning?(warning: string): void;
}
