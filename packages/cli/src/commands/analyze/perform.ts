import { analyzeDataset } from "@mmm/pipeline";
import type { Values } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { readInput } from "../run/input.ts";
import { runSettings } from "../run/settings.ts";
import type { options } from "./usage.ts";

export type AnalyzeValues = Values<typeof options>;

/** Reads the input and runs the whole pipeline. It writes nothing. */
export async function performAnalysis(path: string, values: AnalyzeValues, context: Context) {
  const { config, dataset, files } = await readInput(path, values, context);
  const settings = { ...runSettings(values, context), budget: values.budget };
  const { fitted, analysis, response } = await analyzeDataset(dataset, config, settings);
  const { defects } = context;
  const marked = defects.length > 0 ? Object.assign({ format: 1, defects }, analysis) : analysis;
  return { fitted, analysis: marked, response, inputs: files };
}
