import type { Cadence, Study } from "@mmm/core";
import { type Design, type Readout, readOut, type StudyOptions, toStudy } from "@mmm/lift";
import type { Operations } from "./operation.ts";

interface Experiment {
  /** The first day of each period. */
  dates: string[];
  cadence: Cadence;
  /** Each has a value for every date. The one channel is named `tv`. `kpiValue` is money per unit of the KPI. */
  regions: { name: string; kpi: number[]; kpiValue?: number; spend: number[] }[];
  design: Design;
}

function read({ dates, cadence, regions, design }: Experiment): Readout {
  const data = {
    dates,
    cadence,
    geos: regions.map(({ name }) => name),
    kpi: regions.flatMap(({ kpi }) => kpi),
    kpiValue: regions.flatMap(({ kpi, kpiValue = 1 }) => kpi.map(() => kpiValue)),
    channels: [{ name: "tv", spend: regions.flatMap(({ spend }) => spend) }],
  };
  return readOut(data, design);
}

export const operations = {
  /** A regional experiment's incremental return, by difference in differences and by synthetic control. */
  "lift.readOut": (experiment: Experiment): Readout => read(experiment),

  /** The study that a regional experiment adds to a ledger. */
  "lift.study": (input: Experiment & { options: StudyOptions }): Study => toStudy(read(input), input.options),
} satisfies Operations;
