import { runInNewContext } from "node:vm";
import type { Analysis, Audit, PlanRequest, ResponseDraws, Summary } from "@mmm/core";
import { csvTables, renderReport, stanCsv, workbook } from "@mmm/report";
import type { Operations } from "./operation.ts";

interface PageInput {
  readonly analysis: Analysis;
  readonly response: {
    readonly draws: number;
    readonly window: ResponseDraws["window"];
    readonly curves: readonly {
      readonly channel: string;
      readonly current: number;
      readonly observedMax: number;
      readonly knots: readonly number[];
      readonly values: readonly number[];
      readonly slopes: readonly number[];
    }[];
  };
  readonly request?: PlanRequest;
  readonly title?: string;
  readonly kpi?: string;
  readonly audit?: Audit;
}

/** Draws run chain after chain; `beta` and `level` are at `draw · regions + region`. */
interface DrawsInput {
  readonly chains: number;
  readonly draws: number;
  readonly regions: number;
  readonly channels: readonly {
    readonly name: string;
    readonly roi: readonly number[];
    readonly decay: readonly number[];
    readonly half: readonly number[];
    readonly beta: readonly number[];
  }[];
  readonly sigma: readonly number[];
  readonly level: readonly number[];
  readonly logDensity: readonly number[];
}

interface SlidersInput {
  readonly page: PageInput;
  /** Without a channel, the budget's slider. */
  readonly moves: readonly { readonly channel?: string; readonly spend: number }[];
}

interface Shown {
  /** In the order of the analysis's channels. */
  readonly spend: readonly number[];
  readonly outcome: Summary;
  readonly gain: Summary;
}

interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly (string | number | boolean | null | { readonly date: string })[])[];
}

const doubles = (values: readonly number[]) => new Float64Array(values);

function page({ response, ...rest }: PageInput): Promise<string> {
  const curves = response.curves.map((curve) => ({
    ...curve,
    knots: doubles(curve.knots),
    values: doubles(curve.values),
    slopes: doubles(curve.slopes),
  }));
  return renderReport({ ...rest, response: { ...response, curves } });
}

function draws({ chains, draws, regions, channels, sigma, level, logDensity }: DrawsInput): string[] {
  const zeros = new Float64Array(chains * draws);
  const posterior = {
    chains,
    draws,
    channels: channels.map(({ name, roi, decay, half, beta }) => ({
      name,
      roi: doubles(roi),
      decay: doubles(decay),
      half: doubles(half),
      beta: doubles(beta),
    })),
    organic: [],
    sigma: doubles(sigma),
    level: doubles(level),
    terms: [],
    gamma: doubles([]),
    stats: {
      logDensity: doubles(logDensity),
      acceptance: zeros,
      stepSize: zeros,
      treeDepth: zeros,
      leapfrogs: zeros,
      divergent: zeros,
      energy: zeros,
    },
  };
  const panel = { geos: Array.from({ length: regions }, (_, g) => `region ${g + 1}`) };
  return Array.from({ length: chains }, (_, chain) =>
    [...stanCsv({ posterior, panel, seed: 1 }, chain)].join(""),
  );
}

async function sheets({ analysis }: { readonly analysis: Analysis }): Promise<Sheet[]> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  const read = await readWorkbook(Buffer.from(await workbook(csvTables(analysis))), { trim: false });
  const plain = (cell: unknown) => (cell instanceof Date ? { date: cell.toISOString().slice(0, 10) } : cell);
  return read.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(plain)) }) as Sheet);
}

/** Runs the page's own script on a stand-in for a browser's document. */
async function sliders(input: SlidersInput): Promise<Shown[]> {
  const { parseHTML } = await import("linkedom/worker");
  const { document, Event } = parseHTML(await page(input.page));
  const script = document.querySelector("body > script")?.textContent ?? "";
  runInNewContext(script, { document, atob, addEventListener() {} });
  const [budget, ...channels] = Array.from(document.querySelectorAll("label"));
  const partOf = (name?: string) =>
    (name === undefined ? budget : channels.find(({ textContent }) => textContent === name))?.getAttribute(
      "for",
    );
  const read = (part?: string | null) =>
    JSON.parse(document.querySelector(`[data-part="${part}"]`)?.getAttribute("data-value") ?? "null");
  return input.moves.map(({ channel, spend }) => {
    const slider = document.querySelector<HTMLInputElement>(`#${partOf(channel)}`);
    if (!slider) throw new RangeError(`The page has no slider for ${channel ?? "the budget"}.`);
    slider.value = String(spend);
    slider.dispatchEvent(new Event("input"));
    const spends = input.page.analysis.channels.map(({ name }) => read(partOf(name)));
    return { spend: spends, outcome: read("outcome"), gain: read("gain") };
  });
}

export const operations = {
  /** An analysis as CSV files. */
  "report.tables": ({ analysis }: { readonly analysis: Analysis }) =>
    csvTables(analysis).map(({ name, text }) => ({ name, text })),
  /** An analysis as one workbook, as another library reads it back. A date is `{ date }`, and an empty cell is null. */
  "report.workbook": sheets,
  /** A posterior as one file in Stan's CSV layout for each chain. */
  "report.draws": draws,
  /** An analysis as one HTML page. */
  "report.page": page,
  /** What the page shows after each move of its sliders. */
  "report.sliders": sliders,
} satisfies Operations;
