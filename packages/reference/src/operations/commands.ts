// The commands that sample more than once, with saved fits standing in for their sampling.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, folderNames, jobKey, prepare, stampFile } from "@mmm/batch/parts";
import type { Refit, RefitResult } from "@mmm/core";
import { analyzeFit, auditee, type Fitted, loadFit, refitResult } from "@mmm/pipeline";
import { FIT_FILE } from "@mmm/pipeline/fit";
import { ANALYSIS_FILE, writeFolder } from "@mmm/pipeline/folder";
import type { Operations } from "./operation.ts";
import { command, type Files, filesIn, inFolder, type Printed, printedBy, runIn } from "./results/command.ts";

async function analyzed(path: string) {
  const { fit, config, plan } = loadFit(path);
  const fitted = { fit, config, plan, warnings: [] } as unknown as Fitted;
  return { fitted, ...(await analyzeFit(fitted, { threads: 0 })) };
}

/** The same answer, but that one channel's marginal return and response are multiplied. */
function mistaken(result: RefitResult, channel: string, factor: number): RefitResult {
  const times = (table: Float64Array) => table.map((value) => factor * value);
  const channels = result.channels.map((own) =>
    own.name === channel
      ? { ...own, marginalRoi: { ...own.marginalRoi, mean: factor * own.marginalRoi.mean } }
      : own,
  );
  const curves = result.response.curves.map((own) =>
    own.channel === channel ? { ...own, values: times(own.values), slopes: times(own.slopes) } : own,
  );
  return { ...result, channels, response: { ...result.response, curves } };
}

type Part =
  | "summary"
  | "caseFiles"
  | "runWarnings"
  | "conflictWarnings"
  | `${"batch" | "comparison" | "studies" | "backtest" | "forecast" | "frontier" | "plan" | "returns"}Text`
  | ("date" | "duration" | "number" | "quarter" | "shard")
  | ("printable" | "withoutPasswords" | "table");

export const operations = {
  /** Calls a part of the command that words a result or reads an option's value, by its name in packages/cli/src/judged.ts. */
  "commands.part": async (input: {
    readonly name: Part;
    readonly args: readonly unknown[];
  }): Promise<unknown> => Reflect.get(await command(), input.name)(...input.args),

  /**
   * Does what `mmm audit` does after its fit, with the one in `fit.safetensors`, and then runs other commands. It writes
   * to `./out`. Each refit gives the first fit's answer, but one with other knots, or with the channels in reverse, is
   * mistaken about the channel that the plan moves most: it multiplies its return by `factor`, or divides it.
   */
  "commands.audit": (input: {
    readonly files: Files;
    readonly options: {
      readonly check: readonly string[];
      readonly warmup?: number;
      readonly json?: boolean;
    };
    readonly factor: number;
    readonly commands: readonly (readonly string[])[];
  }): Promise<{ printed: Printed[]; files: Files; asked: Refit["sampling"][] }> =>
    inFolder(input.files, async (folder) => {
      const performed = { ...(await analyzed(folder)), inputs: [join(folder, "data.csv")] };
      const { fit } = performed.fitted;
      const first = refitResult(fit, performed.response);
      const [moved] = performed.analysis.plan.channels.toSorted(
        (a, b) => Math.abs(b.planned - b.current) - Math.abs(a.planned - a.current),
      );
      const wrong = mistaken(
        first,
        moved.name,
        moved.planned > moved.current ? 1 / input.factor : input.factor,
      );
      const place = (name: string) => fit.panel.channels.findIndex((own) => own.name === name);
      const asked: Refit["sampling"][] = [];
      async function refit({ table: { config }, sampling }: Refit) {
        asked.push(sampling);
        const [a, b = a] = Object.keys(config.channels as object).map(place);
        return a > b || config.knotEvery !== fit.spec.knotEvery ? wrong : first;
      }
      const { auditAnalysis, createContext } = await command();
      const values = { ...input.options, out: join(folder, "out") };
      const printed = [
        await printedBy(folder, (io) =>
          auditAnalysis(performed, { ...auditee(), fit: refit }, values, createContext(io, true, [])),
        ),
      ];
      for (const args of input.commands) printed.push(await runIn(folder, args));
      return { printed, files: filesIn(folder), asked };
    }),

  /**
   * Runs commands after a batch with these settings has filled `./out`. Each of `runs` has the config `NAME.json`, and
   * its folder holds the analysis of the fit `NAME.safetensors`.
   */
  "commands.batch": (input: {
    readonly files: Files;
    readonly runs: readonly string[];
    readonly settings: Refit["sampling"];
    readonly commands: readonly (readonly string[])[];
  }): Promise<{ printed: Printed[]; files: Files }> =>
    inFolder(input.files, async (folder) => {
      const configs = input.runs.map((name) => join(folder, `${name}.json`));
      for (const { name, job, problems } of await prepare(configs, input.settings)) {
        if (!job) throw new Error(problems.join(" "));
        const saved = join(folder, `${name}.safetensors`);
        const files = [
          { name: ANALYSIS_FILE, content: JSON.stringify((await analyzed(saved)).analysis) },
          { name: FIT_FILE, content: [readFileSync(saved)] },
        ];
        const out = join(folder, "out", ...folderNames([name]));
        await writeFolder(out, [...files, stampFile(jobKey(job, build), files)], { manifest: true });
      }
      const printed: Printed[] = [];
      for (const args of input.commands) printed.push(await runIn(folder, args));
      return { printed, files: filesIn(folder) };
    }),
} satisfies Operations;
