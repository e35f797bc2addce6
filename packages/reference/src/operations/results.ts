import { join } from "node:path";
import type { Analysis, Diagnostics } from "@mmm/core";
import { loadDataset, planRequest, readConfig } from "@mmm/dataset";
import { analyzeFit, encodeFit, type Fitted } from "@mmm/pipeline";
import { FIT_FILE } from "@mmm/pipeline/fit";
import { writeFolder } from "@mmm/pipeline/folder";
import { type DataJson, type DrawJson, fitFrom, type SurveyJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";
import { command, type Files, filesIn, inFolder, type Printed, runIn } from "./results/command.ts";

interface Project {
  /** Saved as `config.json`, beside the files. */
  readonly config?: unknown;
  readonly files: Files;
}

/** What stands in for sampling the project's model. */
interface Given {
  readonly draws: readonly DrawJson[];
  /** How many times each draw is taken in a row. */
  readonly repeats: number;
  readonly chains: number;
  readonly seed: number;
  /** How the sampler moved. With this, a refit may start from the draws. */
  readonly sampled?: { readonly stepSize: number; readonly leapfrogs: number };
  readonly survey?: SurveyJson;
  readonly diagnostics: Diagnostics;
}

const inProject = <T>({ config, files }: Project, work: (folder: string) => Promise<T>) =>
  inFolder({ ...files, ...(config !== undefined && { "config.json": JSON.stringify(config) }) }, work);

async function fittedIn(folder: string, given: Given): Promise<Fitted> {
  const { repeats, chains, seed, sampled, survey, diagnostics } = given;
  const config = await readConfig(join(folder, "config.json"));
  const { panel, spec, warnings } = await loadDataset(config);
  const draws = given.draws.flatMap((draw) => new Array<DrawJson>(repeats).fill(draw));
  const made = fitFrom({ data: panel as unknown as DataJson, spec, survey, draws });
  made.posterior.stats.stepSize.fill(sampled?.stepSize ?? 0);
  made.posterior.stats.leapfrogs.fill(sampled?.leapfrogs ?? 0);
  const posterior = { ...made.posterior, chains, draws: draws.length / chains };
  return {
    fit: { ...made, panel, posterior, seed, diagnostics },
    config,
    plan: planRequest(config),
    warnings,
  };
}

export const operations = {
  /** The analysis of a project under given draws. If `shown`, also what `mmm analyze` prints, its page and its tables. */
  "results.analyze": (
    input: Project & { readonly given: Given; readonly shown?: boolean },
  ): Promise<{ analysis: Analysis; stdout?: string; files?: Files }> =>
    inProject(input, async (folder) => {
      const fitted = await fittedIn(folder, input.given);
      const analyzed = await analyzeFit(fitted, { threads: 0 });
      const { analysis } = analyzed;
      if (!input.shown) return { analysis };
      const { analysisFiles, summary } = await command();
      const texts = (await analysisFiles(fitted, analyzed, "")).flatMap(({ name, content }) =>
        typeof content === "string" ? [[name, content]] : [],
      );
      return { analysis, stdout: summary(analysis), files: Object.fromEntries(texts) };
    }),

  /**
   * Runs `mmm` with each list of arguments in turn, in the project's folder, and gives all that the folder then holds.
   * A path starts with `./`. Any given draws are first saved as a fit in `./fit`, with any files `beside` it.
   */
  "results.commands": (
    input: Project & {
      readonly given?: Given;
      readonly beside?: Files;
      readonly commands: readonly (readonly string[])[];
    },
  ): Promise<{ printed: Printed[]; files: Files }> =>
    inProject(input, async (folder) => {
      if (input.given) {
        const content = encodeFit({ ...(await fittedIn(folder, input.given)), defects: [] });
        await writeFolder(join(folder, "fit"), [
          { name: FIT_FILE, content },
          ...Object.entries(input.beside ?? {}).map(([name, content]) => ({ name, content })),
        ]);
      }
      const printed: Printed[] = [];
      for (const args of input.commands) printed.push(await runIn(folder, args));
      return { printed, files: filesIn(folder) };
    }),
} satisfies Operations;
