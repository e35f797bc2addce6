import type { Fit } from "@mmm/core";
import type { LeftOut } from "../checks/psis.ts";
import { rowFits } from "../checks/rows.ts";
import { moneyPerUnit } from "./log-likelihood.ts";

/** Each row's leave-one-out log density, of the KPI in money so that fits with other scalings can be compared. */
export function leftOutRows(fit: Fit): Pick<LeftOut, "elpd" | "k">[] {
  const units = moneyPerUnit(fit);
  return rowFits(fit).map(({ elpd, k }, row) => ({ elpd: elpd - Math.log(units[row]), k }));
}
