import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("report.workbook-guesses-dates", ["report.workbook"], {
    mistake: "Any text that looks like a date is written to the workbook as one.",
    harm: "A campaign named after its launch day turns into a number.",
    edit: ["cellOf", "DATE_COLUMN.test($)", "true"],
  }),
  flag("model.pointwise-standardised", ["model.pointwise"], {
    mistake: "The log likelihood is left on the scale of the standardised KPI.",
    harm: "Of two fits that scale the KPI differently, the one with the larger scale wins the cross-validation.",
    edit: ["moneyPerUnit", "(money) => money || 1", "() => 1"],
  }),
];
