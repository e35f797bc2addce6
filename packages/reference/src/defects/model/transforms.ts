import type { Defect } from "../defect.ts";

export const defects: readonly Defect[] = [
  {
    id: "model.adstock-looks-ahead",
    mistake: "Adstock takes in spend from periods that are still to come.",
    harm: "Sales are credited to spend that has not happened yet.",
    edits: [
      { file: "core/src/adstock.ts", find: "series[t - lag]", replace: "(series[t + lag] ?? 0)" },
      {
        file: "model/src/design.ts",
        find: "(value) => value / unit",
        replace: "(value, row) => (each[row + 1] ?? value) / unit",
      },
    ],
    caughtBy: ["model.adstock-causal", "model.adstock-impulse", "model.roi"],
  },
  {
    id: "model.adstock-unnormalised",
    mistake: "The adstock weights are not divided by their total.",
    harm: "A longer carry-over also multiplies the spend, so curves and contributions are too large.",
    edits: [{ file: "core/src/adstock.ts", find: "/= total", replace: "/= 1" }],
    caughtBy: ["model.adstock-conserves", "model.adds-up"],
  },
  {
    id: "model.whole-number-adstock",
    mistake: "Adstock writes its result into whole numbers when the spend is whole.",
    harm: "Small channels lose their fractional carry-over.",
    edits: [
      {
        file: "core/src/adstock.ts",
        find: "new Float64Array(series.length)",
        replace:
          "new (Array.from(series).every(Number.isInteger) ? Int32Array : Float64Array)(series.length)",
      },
    ],
    caughtBy: ["model.adstock-conserves", "model.adstock-impulse"],
  },
  {
    id: "model.hill-half-unraised",
    mistake: "The Hill slope raises the adstock but not `half`.",
    harm: "An S-shaped curve saturates at the wrong spend.",
    edits: [{ file: "core/src/hill.ts", find: "(half / a) ** slope", replace: "half / a ** slope" }],
    caughtBy: ["model.hill"],
  },
  {
    id: "model.carry-across-regions",
    mistake: "The recursion's state is not cleared between regions.",
    harm: "One region's last weeks of spend lift the next region's first weeks.",
    edits: [
      {
        file: "model/src/kernel/plain-transform.ts",
        find: "      let stock = 0;\n      let stockSlope = 0;\n",
        replace: "",
      },
      {
        file: "model/src/kernel/plain-transform.ts",
        find: "    const share = 1 / recursion.total;",
        replace: "    const share = 1 / recursion.total;\n    let stock = 0;\n    let stockSlope = 0;",
      },
    ],
    caughtBy: ["model.kernels"],
  },
  {
    id: "model.untruncated-recursion",
    mistake: "The adstock recursion never drops the spend that is older than `maxLag`.",
    harm: "The fit uses a longer carry-over than the plan and the report do.",
    edits: [
      {
        file: "model/src/kernel/recursion.ts",
        find: "recursion.leaving = power;",
        replace: "recursion.leaving = 0;",
      },
      {
        file: "model/src/kernel/recursion.ts",
        find: "recursion.leavingSlope = slope;",
        replace: "recursion.leavingSlope = 0;",
      },
    ],
    caughtBy: ["model.roi", "model.log-posterior"],
  },
  {
    id: "model.simd-gradient",
    mistake: "The SIMD path leaves the weights' total out of the gradient in `decay`.",
    harm: "Trajectories lose energy, so the default fit is slow and diverges where the plain one does not.",
    edits: [{ file: "model/src/kernel/simd.ts", find: "(byLogHalf * totalSlope) / total", replace: "0" }],
    caughtBy: ["model.kernels", "model.gradient"],
  },
];
