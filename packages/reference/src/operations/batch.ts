import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { leftovers, titleOf } from "@mmm/batch/files";
import { folderNames, isCurrent, jobKey, prepare, shareOut, stampFile } from "@mmm/batch/parts";
import type { BudgetSplit, PlanRequest, Study } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { writeFolder } from "@mmm/pipeline/folder";
import { openLedger } from "@mmm/prior-store";
import { type Market, responseOf } from "./budget.ts";
import type { Operations } from "./operation.ts";
import { inFolder } from "./results/command.ts";

interface Claim extends Market {
  readonly name: string;
  readonly status: "act" | "test-first" | "withheld";
  readonly kpiUnit: "money" | "count";
  /** What it counts. Default: the same as the others. */
  readonly kpi?: string;
  readonly request?: PlanRequest;
}

interface Portfolio {
  /** The text of a file with a column `brand`. */
  readonly csv: string;
  /** Without `data` and `ledger`. */
  readonly config: object;
  readonly studies?: readonly Study[];
  readonly seed?: number;
  readonly sampling?: { readonly chains?: number; readonly warmup?: number; readonly draws?: number };
  readonly asOf?: string;
  /** Stands for the version of the code. */
  readonly build?: string;
}

interface BrandReading {
  readonly name: string;
  /** Equal only where a rerun may be skipped. */
  readonly key?: string;
  readonly kpi?: number[];
  readonly spend?: Record<string, number[]>;
  readonly studies?: string[];
  readonly problems?: readonly string[];
}

async function readPortfolio(
  folder: string,
  { csv, config, studies, seed, sampling, asOf, build = "" }: Portfolio,
): Promise<BrandReading[]> {
  const [path, ledger] = [join(folder, "config.json"), studies && join(folder, "ledger.db")];
  writeFileSync(join(folder, "brands.csv"), csv);
  writeFileSync(path, JSON.stringify({ ...config, data: "brands.csv" }));
  if (studies && ledger) {
    const opened = await openLedger(ledger, { create: true });
    await opened.append(studies.map((study) => ({ type: "study", ...study }))).finally(opened.close);
  }
  return (await prepare([path], { by: "brand", ledger, seed, asOf, ...sampling })).map(
    ({ name, job, problems }) => {
      if (!job) return { name, problems };
      const { kpi, channels } = job.dataset.panel;
      return {
        name,
        key: jobKey(job, build),
        kpi: [...kpi],
        spend: Object.fromEntries(channels.map((own) => [own.name, [...own.spend]])),
        studies: job.options.studies?.evidence.studies.map(({ study }) => study.id) ?? [],
      };
    },
  );
}

export const operations = {
  /** Splits a file by brand, and gives what each brand's analysis would start from, in order of name. */
  "batch.read": async (portfolio: Portfolio): Promise<BrandReading[]> => {
    const folder = mkdtempSync(join(tmpdir(), "mmm-batch-"));
    return readPortfolio(folder, portfolio).finally(() => rmSync(folder, { recursive: true }));
  },

  /** The folder of each of some runs, whose names are distinct. */
  "batch.folders": ({ names }: { readonly names: readonly string[] }): string[] => folderNames(names),

  /** The runs' names for some configs, which need not exist, and the report's title for each of some data files. */
  "batch.names": (input: {
    readonly paths: readonly string[];
    readonly files: readonly string[];
  }): Promise<Record<"runs" | "titles", string[]>> =>
    inFolder({}, async (folder) => {
      const runs = await prepare(
        input.paths.map((path) => `${folder}/${path}`),
        {},
      );
      return {
        runs: runs.map(({ name }) => name.replace(`${folder}/`, "")),
        titles: input.files.map(titleOf),
      };
    }),

  /** Writes a run's folder. It gives what a new analysis would drop, and whether the run is up to date after each change. */
  "batch.upkeep": (input: {
    readonly written: readonly string[];
    readonly touched: string;
  }): Promise<{ leftovers: string[]; current: Record<string, boolean> }> =>
    inFolder({}, async (folder) => {
      const files = input.written.map((name) => ({ name, content: "old" }));
      const absent = isCurrent(folder, "key");
      await writeFolder(folder, [...files, stampFile("key", files)], { manifest: true });
      const stale = leftovers(folder);
      const [untouched, otherKey] = ["key", "other"].map((key) => isCurrent(folder, key));
      writeFileSync(join(folder, input.touched), "new");
      const edited = isCurrent(folder, "key");
      rmSync(join(folder, input.touched));
      return {
        leftovers: stale,
        current: { absent, untouched, otherKey, edited, deleted: isCurrent(folder, "key") },
      };
    }),

  /** Splits one budget across brands, each with its own curves and limits. */
  "batch.split": ({
    brands,
    budget,
  }: {
    readonly brands: readonly Claim[];
    readonly budget?: number;
  }): Omit<BudgetSplit, "status"> =>
    shareOut(
      brands.map(({ name, status, kpiUnit, kpi = "kpi", request = {}, curves }) => ({
        ...{ name, status, kpiUnit, kpi, spent: sum(curves.map(({ current }) => current)) },
        open: () => ({
          request,
          draws: curves[0].values.length,
          curves: (draws: number) =>
            responseOf({
              curves: curves.map((own) => ({
                ...own,
                values: own.values.slice(0, draws),
                slopes: own.slopes.slice(0, draws),
              })),
            }),
        }),
      })),
      budget,
    ),
} satisfies Operations;
