import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Analysis,
  type Audit,
  type Calibration,
  type Decision,
  decide,
  type Fit,
  type Plan,
  type PlanRequest,
  type Study,
} from "@mmm/core";
import { buildDataset, type Config, parseConfig } from "@mmm/dataset";
import { weighReturn } from "@mmm/model";
import {
  analyze,
  calibrate,
  decodeFit,
  encodeFit,
  fitDataset,
  type PanelEvidence,
  panelEvidence,
  planFit,
  type RunOptions,
  readStudyFile,
  type StudyList,
  withoutPassword,
} from "@mmm/pipeline";
import { describeFit, type FitDescription } from "@mmm/pipeline/fit";
import { type EventInput, openLedger } from "@mmm/prior-store";
import { type DataJson, type DrawJson, fitFrom, type ModelJson, panelFrom } from "./model/json.ts";
import type { Operations } from "./operation.ts";
import { type Files, killed, overlapped } from "./pipeline/folders.ts";
import { played, type Step } from "./pipeline/script.ts";
import { secantOperations } from "./pipeline/secants.ts";
import { inScratchFolder } from "./store/ledger-script.ts";

/** Data with lists of numbers in place of its typed arrays. */
type Plain<T> = T extends Float64Array ? number[] : T extends object ? { [K in keyof T]: Plain<T[K]> } : T;

export interface Run {
  readonly rows: readonly Readonly<Record<string, string | number>>[];
  readonly config: Config;
  /** The content of the ledger, if there is to be one. */
  readonly studies?: readonly Study[];
  readonly options: Pick<RunOptions, "seed" | "chains" | "warmup" | "draws" | "threads" | "budget" | "asOf">;
}

interface Contents {
  readonly fit: Plain<Fit>;
  readonly plan: PlanRequest;
  readonly config: { readonly ledger?: string };
  readonly defects: readonly string[];
}

/** A saved fit, in base64. */
interface Saved {
  readonly saved: string;
}

function mapLeaves(value: unknown, leaf: (value: object) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const converted = leaf(value);
  if (converted) return converted;
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, leaf));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, leaf)]));
}

const typed = (part: unknown) =>
  mapLeaves(part, (list) => Array.isArray(list) && typeof list[0] === "number" && new Float64Array(list));
const plain = (fit: Fit) => mapLeaves(fit, (list) => list instanceof Float64Array && [...list]) as Plain<Fit>;
const base64 = (chunks: Uint8Array[]) => Buffer.concat(chunks).toString("base64");
const opened = ({ saved }: Saved) => decodeFit(Buffer.from(saved, "base64"));

/** Runs with the studies in a real ledger, which lasts as long as the run. */
export async function withLedger<T>(
  { config, studies }: Run,
  run: (config: Config) => Promise<T>,
): Promise<T> {
  if (!studies) return run(config);
  const folder = mkdtempSync(join(tmpdir(), "mmm-ledger-"));
  try {
    const path = join(folder, "ledger.db");
    const ledger = await openLedger(path, { create: true });
    await ledger.append(studies.map((study) => ({ type: "study", ...study }))).finally(ledger.close);
    return await run({ ...config, ledger: path });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const operations = {
  ...secantOperations,
  /** The whole analysis of a table. */
  "pipeline.analyze": (run: Run): Promise<Analysis> =>
    withLedger(run, (config) => analyze(run.rows, config, run.options)),

  /** The verdict on an analysis, and on any audit of it. */
  "pipeline.decide": ({
    analysis,
    audit,
  }: {
    readonly analysis: Analysis;
    readonly audit?: Audit;
  }): Decision => decide(analysis, audit),

  /** What the evidence alone says of a return, from its draws and minus the slope of the log prior in its log. */
  "pipeline.support": (input: {
    readonly returns: readonly number[];
    readonly pulls: readonly number[];
  }): { readonly priorShare: number; readonly z: number } =>
    weighReturn(new Float64Array(input.returns), new Float64Array(input.pulls)),

  /** Fits a table, describes the fit and saves it. */
  "pipeline.fit": (run: Run): Promise<FitDescription & Saved & { readonly warnings: readonly string[] }> =>
    withLedger(run, async (given) => {
      const config = parseConfig(given);
      const fitted = await fitDataset(buildDataset(run.rows, config), config, run.options);
      const saved = base64(encodeFit({ ...fitted, defects: [] }));
      return { ...describeFit(fitted.fit), warnings: fitted.warnings, saved };
    }),

  /** Describes a saved fit and plans from it, without sampling. */
  "pipeline.reload": (input: Saved): FitDescription & { readonly plan: Plan } => {
    const { fit, plan } = opened(input);
    return { ...describeFit(fit), plan: planFit(fit, plan).plan };
  },

  /** Saves any fit, with its plan request and config. */
  "pipeline.save": async ({ fit, config, ...rest }: Contents): Promise<Saved> => {
    const { panel, posterior, links, ...plainly } = fit;
    const arrays = typed({ panel, posterior, ...(links && { links }) }) as Pick<
      Fit,
      "panel" | "posterior" | "links"
    >;
    return {
      saved: base64(
        encodeFit({ ...rest, fit: { ...plainly, ...arrays }, config: await withoutPassword(config) }),
      ),
    };
  },

  /** All that a saved fit holds. */
  "pipeline.load": (input: Saved): Contents & { readonly dataHash: string } => {
    const contents = opened(input);
    return { ...contents, fit: plain(contents.fit) };
  },

  /** Writes one run over another in a folder. Gives what a kill before each rename would leave, and what is read there. */
  "pipeline.killed": (input: { earlier: Files; later: Files }) => killed(input),

  /** Writes several runs to one folder at once, makes some edits as a user would, and reads it. */
  "pipeline.overlap": (input: { runs: readonly Files[]; edits?: Files }) => overlapped(input),

  /** Takes some steps in a scratch folder, until one fails, and gives all that it then holds. */
  "pipeline.folder": ({ steps }: { readonly steps: readonly Step[] }) => played(steps),

  /** The studies in a file of that name and text. */
  "pipeline.studies": ({
    name,
    text,
  }: {
    readonly name: string;
    readonly text: string;
  }): Promise<StudyList> =>
    inScratchFolder((folder) => {
      writeFileSync(join(folder, name), text);
      return readStudyFile(join(folder, name));
    }),

  /** What a ledger's events tell the model of some data, with a warning for each study that it cannot use. */
  "pipeline.match": (input: {
    readonly data: DataJson;
    readonly events: readonly EventInput[];
    readonly view?: { readonly brand?: string; readonly asOf?: string };
  }): PanelEvidence => panelEvidence(panelFrom(input.data), input.events, input.view),

  /** Each study beside what the given draws, which have seen none, predict of it, with its conflicts. */
  "pipeline.calibrate": (
    input: ModelJson & { draws: DrawJson[]; converged?: boolean; events: readonly EventInput[] },
  ): Promise<Calibration> => {
    const fit = fitFrom(input);
    const diagnostics = { ...fit.diagnostics, converged: input.converged ?? true };
    return calibrate({ ...fit, diagnostics }, panelEvidence(fit.panel, input.events).evidence);
  },
} satisfies Operations;
