import type { Cadence, Study } from "@mmm/core";
import {
  type Design,
  designTest,
  liftChart,
  type Method,
  type Readout,
  type RegionalData,
  readOut,
  type StudyOptions,
  type TestDesign,
  type TestRequest,
  toStudy,
} from "@mmm/lift";
import { DOMParser } from "linkedom/worker";
import type { Operations } from "./operation.ts";

interface History {
  /** The first day of each period. */
  dates: string[];
  cadence: Cadence;
  /** Each has a value for every date. `kpiValue` is money per unit of the KPI. */
  regions: { name: string; kpi: number[]; kpiValue?: number | number[]; spend: number[] }[];
  /** The last has the regions' spend, and any others have none. Default: `tv` alone. */
  channels?: string[];
}

interface Experiment extends History {
  design: Design;
}

function dataOf({ dates, cadence, regions, channels = ["tv"] }: History): RegionalData {
  return {
    dates,
    cadence,
    geos: regions.map(({ name }) => name),
    kpi: regions.flatMap(({ kpi }) => kpi),
    kpiValue: regions.every(({ kpiValue }) => kpiValue === undefined)
      ? undefined
      : regions.flatMap(({ kpi, kpiValue = 1 }) =>
          Array.isArray(kpiValue) ? kpiValue : kpi.map(() => kpiValue),
        ),
    channels: channels.map((name, c) => ({
      name,
      spend: regions.flatMap(({ spend }) => (c === channels.length - 1 ? spend : spend.map(() => 0))),
    })),
  };
}

/** An element of a picture. */
interface Shape {
  tag: string;
  attributes: Record<string, string>;
  text: string;
  children: Shape[];
}

interface Parsed {
  readonly localName: string;
  readonly attributes: Iterable<{ name: string; value: string }>;
  readonly textContent: string;
  readonly children: Iterable<Parsed>;
}

const shapeOf = ({ localName, attributes, textContent, children }: Parsed): Shape => ({
  tag: localName,
  attributes: Object.fromEntries(Array.from(attributes, ({ name, value }) => [name, value])),
  text: textContent,
  children: Array.from(children, shapeOf),
});

const read = (experiment: Experiment): Readout => readOut(dataOf(experiment), experiment.design);

export const operations = {
  /** A regional experiment's incremental return, by difference in differences and by synthetic control. */
  "lift.readOut": (experiment: Experiment): Readout => read(experiment),

  /** The study that a regional experiment adds to a ledger. */
  "lift.study": (input: Experiment & { options: StudyOptions }): Study => toStudy(read(input), input.options),

  /** The elements of a read-out's chart, as an XML reader finds them. */
  "lift.chart": (input: Experiment & { method?: Method }): Shape =>
    shapeOf(
      new DOMParser().parseFromString(liftChart(read(input), input.method), "image/svg+xml").documentElement,
    ),

  /** The regions, length and change in spend of a test, chosen from history, with its power. */
  "lift.design": (input: History & { request: TestRequest }): TestDesign =>
    designTest(dataOf(input), input.request),
} satisfies Operations;
