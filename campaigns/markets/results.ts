import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Judged, MarketRecipe } from "@mmm/mt-suite/markets";

export interface Job {
  /** Names the program and the config in the tables. */
  readonly label: string;
  readonly recipe: MarketRecipe;
  readonly overlay: Readonly<Record<string, unknown>>;
  readonly sampling: { readonly chains?: number; readonly draws?: number };
  /** Whether the checks and the value of information run too. */
  readonly full: boolean;
}

/** One line of a results file. It has either `judged` or `failure`. */
export interface Result extends Job {
  readonly format: 1;
  readonly kinds: readonly string[];
  readonly seconds: number;
  readonly judged?: Judged;
  readonly failure?: string;
  /** Only in a full run. */
  readonly checks?: unknown;
}

export const marketKey = ({ recipe }: Job) => JSON.stringify(recipe);
export const jobKey = ({ label, recipe, sampling, full }: Job) =>
  JSON.stringify([label, recipe, sampling, full]);

/** The last result of each job. A line that an interruption cut short is left out, so its job runs again. */
export function readResults(path: string): Result[] {
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  const results = lines.flatMap((line, i): Result[] => {
    let result: Result;
    try {
      result = JSON.parse(line);
    } catch {
      if (line === "" || line.startsWith("{")) return [];
      throw new RangeError(`Line ${i + 1} of ${path} is no result of this campaign. Name another file.`);
    }
    if (result?.format === 1 && result.recipe) return [result];
    throw new RangeError(`Line ${i + 1} of ${path} is no result in format 1. Name another file.`);
  });
  return [...new Map(results.map((result) => [jobKey(result), result])).values()];
}

/** A function that appends a result to the file, after ending any line that was cut short. */
export function resultWriter(path: string): (result: Result) => void {
  mkdirSync(dirname(path), { recursive: true });
  if (existsSync(path) && /[^\n]$/.test(readFileSync(path, "utf8").slice(-1))) appendFileSync(path, "\n");
  return (result) => appendFileSync(path, `${JSON.stringify(result)}\n`);
}
