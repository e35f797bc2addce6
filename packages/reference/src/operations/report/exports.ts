import type { Posterior } from "@mmm/core";
import { csv, type DrawLabels, drawLabels, stanCsv, workbook } from "@mmm/report";

/** Each parameter's draws, chain after chain. One with several values a draw has them side by side. */
type Arrays = Readonly<Record<string, readonly number[]>>;

export interface StanInput {
  readonly chains: number;
  readonly draws: number;
  /** The chain to write, from 0. */
  readonly chain: number;
  readonly seed: number;
  readonly geos: readonly string[];
  readonly terms: readonly string[];
  readonly channels: readonly { readonly name: string; readonly draws: Arrays }[];
  readonly organic: StanInput["channels"];
  readonly market: Arrays;
  readonly stats: Arrays;
  readonly pointwise?: {
    readonly rows: readonly { readonly date: string; readonly geo: string }[];
    readonly densities: readonly number[];
  };
}

const typed = (arrays: Arrays) =>
  Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, new Float64Array(values)]));

export function stan({ chain, seed, geos, market, pointwise: own, ...rest }: StanInput): {
  pieces: string[];
  labels: DrawLabels;
} {
  const [channels, organic] = [rest.channels, rest.organic].map((media) =>
    media.map(({ name, draws }) => ({ name, ...typed(draws) })),
  );
  const posterior = {
    ...rest,
    ...typed(market),
    channels,
    organic,
    stats: typed(rest.stats),
  } as unknown as Posterior;
  const pointwise = own && {
    rows: own.rows,
    at: (draw: number) => new Float64Array(own.rows.map((_, i) => own.densities[draw * own.rows.length + i])),
  };
  const fit = { posterior, panel: { geos }, seed };
  return { pieces: [...stanCsv(fit, chain, pointwise)], labels: drawLabels(fit, pointwise) };
}

export interface SheetsInput {
  readonly tables: readonly {
    readonly name: string;
    readonly header: readonly string[];
    readonly rows: readonly (readonly (string | number | boolean)[])[];
    /** How many times the rows are taken. */
    readonly repeats?: number;
  }[];
}

export async function workbookOf({ tables }: SheetsInput): Promise<string> {
  const all = tables.map(({ name, header, rows, repeats = 1 }) => ({
    ...csv(name, header, []),
    cells: [header, ...new Array(repeats).fill(rows).flat()],
  }));
  return Buffer.from(await workbook(all)).toString("base64");
}
