// The `results` relations judge each number of an analysis. These judge what the other commands make of such numbers.
import { isTrue, type Trial } from "@mmm/metamorphic";
import fc from "fast-check";
import type { Project } from "../results/cases/project.ts";
import { recipes } from "../results/cases/recipe.ts";
import type { Ran } from "../results/commands/running.ts";

/** Small projects under the basic model, whose draws mostly pass every check. */
export const plain = (overrides: Parameters<typeof recipes>[0] = {}) =>
  recipes({
    calendar: fc.constantFrom("weekly", "monthly"),
    geos: fc.constant(2),
    model: fc.constant("basic"),
    worth: fc.constantFrom("default", "column"),
    goal: fc.constant("default"),
    draws: fc.constant("sure"),
    traits: fc.subarray(["population", "exposure"]),
    ...overrides,
  });

export const withConvergence = (project: Project, converged: boolean): Project => ({
  ...project,
  given: { ...project.given, diagnostics: { ...project.given.diagnostics, converged } },
});

/** A project's draws as the file of a saved fit. */
export async function savedFit({ call }: Trial, project: Project): Promise<string> {
  return (await call<Ran>("results.commands", { ...project, commands: [] })).files["fit/fit.safetensors"];
}

/** That a text has some words, however its lines are broken, or that it lacks them. */
export const has = (text: string, words: string | RegExp, wanted = true) =>
  isTrue(
    text.replace(/\s+/g, " ").split(words).length > 1 === wanted,
    `it ${wanted ? "says" : "does not say"} "${words}"`,
    text,
  );

/** The first rows of the table with this heading. */
export function rowsUnder(text: string, heading: RegExp, count: number): string[] {
  const lines = text.split("\n");
  return lines.slice(lines.findIndex((line) => heading.test(line)) + 1).slice(0, count);
}

export const PARTS = { basis: "theorem", mustSucceed: true, operations: ["commands.part"] } as const;

export const partOf = <Output = string>({ call }: Trial, name: string, ...args: unknown[]) =>
  call<Output>("commands.part", { name, args });
