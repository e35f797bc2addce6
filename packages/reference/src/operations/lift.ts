import type { Cadence, Study } from "@mmm/core";
import {
  type Design,
  designTest,
  type Readout,
  type RegionalData,
  readOut,
  type StudyOptions,
  type TestDesign,
  type TestRequest,
  toStudy,
} from "@mmm/lift";
import type { Operations } from "./operation.ts";

interface History {
  /** The first day of each period. */
  dates: string[];
  cadence: Cadence;
  /** Each has a value for every date. The one channel is named `tv`. `kpiValue` is money per unit of the KPI. */
  regions: { name: string; kpi: number[]; kpiValue?: number; spend: number[] }[];
}

interface Experiment extends History {
  design: Design;
}

function dataOf({ dates, cadence, regions }: History): RegionalData {
  return {
    dates,
    cadence,
    geos: regions.map(({ name }) => name),
    kpi: regions.flatMap(({ kpi }) => kpi),
    kpiValue: regions.flatMap(({ kpi, kpiValue = 1 }) => kpi.map(() => kpiValue)),
    channels: [{ name: "tv", spend: regions.flatMap(({ spend }) => spend) }],
  };
}

const read = (experiment: Experiment): Readout => readOut(dataOf(experiment), experiment.design);

export const operations = {
  /** A regional experiment's incremental return, by difference in differences and by synthetic control. */
  "lift.readOut": (experiment: Experiment): Readout => read(experiment),

  /** The study that a regional experiment adds to a ledger. */
  "lift.study": (input: Experiment & { options: StudyOptions }): Study => toStudy(read(input), input.options),

  /** The regions, length and change in spend of a test, chosen from history, with its power. */
  "lift.design": (input: History & { request: TestRequest }): TestDesign =>
    designTest(dataOf(input), input.request),
} satisfies Operations;
