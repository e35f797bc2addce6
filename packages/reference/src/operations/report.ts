import type {
  Analysis,
  Audit,
  Backtest,
  Batch,
  Comparison,
  PlanRequest,
  ResponseDraws,
  Summary,
} from "@mmm/core";
import {
  batchTables,
  type CsvTable,
  comparisonTables,
  csvTables,
  forecastTables,
  type ReviewInput,
  renderBatch,
  renderComparison,
  renderReport,
  renderReview,
  renderSchedule,
  type SchedulePageInput,
  stanCsv,
  workbook,
} from "@mmm/report";
import type { Operations } from "./operation.ts";
import { type SheetsInput, type StanInput, stan, workbookOf } from "./report/exports.ts";
import { opened, type Step } from "./report/use.ts";

type Table = Readonly<Record<"values" | "slopes", readonly number[]>>;

interface Curves extends Omit<ResponseDraws, "curves"> {
  readonly curves: readonly (Table & {
    readonly channel: string;
    readonly geo?: string;
    readonly current: number;
    readonly observedMax: number;
    readonly knots: readonly number[];
    readonly induces?: readonly (Table & { readonly channel: string; readonly rank: number })[];
  })[];
}

interface PageInput {
  readonly analysis: Analysis;
  readonly response: Curves;
  readonly request?: PlanRequest;
  readonly title?: string;
  readonly kpi?: string;
  readonly audit?: Audit;
  /** The ids of the only sections to show after the verdict. */
  readonly sections?: readonly string[];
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

function responseFrom(response: Curves): ResponseDraws {
  const typed = <Own extends Table>(own: Own) => ({
    ...own,
    values: doubles(own.values),
    slopes: doubles(own.slopes),
  });
  const curves = response.curves.map(({ induces, ...curve }) => ({
    ...typed(curve),
    knots: doubles(curve.knots),
    ...(induces && { induces: induces.map(typed) }),
  }));
  return { ...response, curves };
}

const page = ({ response, sections, ...rest }: PageInput): Promise<string> =>
  renderReport({ ...rest, response: responseFrom(response) }, { sections });

const texts = (tables: readonly CsvTable[]): { name: string; text: string }[] =>
  tables.map(({ name, text }) => ({ name, text }));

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

async function sliders(input: SlidersInput): Promise<Shown[]> {
  const { document, take } = await opened(await page(input.page));
  const [budget, ...channels] = Array.from(document.querySelectorAll("label"));
  const partOf = (name?: string) =>
    (name === undefined ? budget : channels.find(({ textContent }) => textContent === name))?.getAttribute(
      "for",
    );
  const read = (part?: string | null) =>
    JSON.parse(document.querySelector(`[data-part="${part}"]`)?.getAttribute("data-value") ?? "null");
  return input.moves.map(({ channel, spend }) => {
    take({ target: `#${partOf(channel)}`, event: "input", value: spend });
    const spends = input.page.analysis.channels.map(({ name }) => read(partOf(name)));
    return { spend: spends, outcome: read("outcome"), gain: read("gain") };
  });
}

export const operations = {
  /** An analysis as CSV files, with those of any response curves and backtest. */
  "report.tables": ({
    analysis,
    response,
    backtest,
  }: {
    readonly analysis: Analysis;
    readonly response?: Curves;
    readonly backtest?: Backtest;
  }) =>
    texts([
      ...csvTables(analysis, response && responseFrom(response)),
      ...(analysis.forecast && backtest ? forecastTables(analysis.forecast, backtest).slice(2) : []),
    ]),

  /** Returns, a forecast or a backtest as one HTML page. */
  "report.review": (input: ReviewInput): Promise<string> => renderReview(input),

  /** A schedule as one HTML page. */
  "report.schedule": (input: SchedulePageInput): Promise<string> => renderSchedule(input),

  /** A comparison as CSV files and, if asked, as one HTML page. */
  "report.comparison": async (input: { readonly comparison: Comparison; readonly page?: boolean }) => ({
    tables: texts(comparisonTables(input.comparison)),
    page: input.page ? await renderComparison(input.comparison) : undefined,
  }),

  /** A batch as CSV files and, given the runs' folders, as one HTML page. */
  "report.batch": async ({
    batch,
    folders,
  }: {
    readonly batch: Batch;
    readonly folders?: readonly string[];
  }) => ({
    tables: texts(batchTables(batch)),
    page: folders && (await renderBatch(batch, folders)),
  }),
  /** An analysis as one workbook, as another library reads it back. A date is `{ date }`, and an empty cell is null. */
  "report.workbook": sheets,
  /** A posterior as one file in Stan's CSV layout for each chain. */
  "report.draws": draws,
  /** An analysis as one HTML page. */
  "report.page": page,
  /** What the page shows after each move of its sliders. */
  "report.sliders": sliders,

  /** The page's sections, without their charts, once its script has run and after each step that a reader takes. */
  "report.use": async (input: {
    readonly page: PageInput;
    readonly steps: readonly Step[];
  }): Promise<string[]> => {
    const { document, take } = await opened(await page(input.page));
    for (const element of Array.from(document.querySelectorAll("svg, script"))) element.remove();
    const shown = () =>
      Array.from(document.querySelectorAll("section"), ({ outerHTML }) => outerHTML).join("");
    return [
      shown(),
      ...input.steps.map((step) => {
        take(step);
        return shown();
      }),
    ];
  },

  /** One chain of any posterior in Stan's CSV layout, in the pieces that it is written in, and the labels of its indices. */
  "report.stan": (input: StanInput) => stan(input),

  /** Some tables as an .xlsx file, in base 64. */
  "report.sheets": (input: SheetsInput) => workbookOf(input),
} satisfies Operations;
