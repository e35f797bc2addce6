import type { Analysis } from "@mmm/core";
import type { Fitted } from "./fit-dataset.ts";
import type { RunOptions } from "./options.ts";

/** Each study of a fit's ledger, if it has one, beside the prediction and with its conflicts. It costs a second fit. */
export async function compareStudies(
  { fit, evidence }: Fitted,
  { threads, signal, onStage }: RunOptions = {},
): Promise<Pick<Analysis, "calibration">> {
  if (!evidence) return {};
  onStage?.("calibration");
  const { calibrate } = await import("../calibration/index.ts");
  return { calibration: await calibrate(fit, evidence, { threads, signal }) };
}
