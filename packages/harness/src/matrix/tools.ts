import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sourceRoot } from "../judging/judge.ts";

export interface TestOutcome {
  readonly id: string;
  readonly name: string;
  readonly state: "pass" | "fail" | "skip";
  readonly milliseconds: number;
}

interface Tools {
  "compile.js": { compileTypeScript(path: string, source: string): Promise<string> };
  "example-tests.js": {
    testFilesOf(name: string): string[];
    runTestFile(
      file: string,
      run: {
        only?: readonly string[];
        bail?: boolean;
        before?(id: string): unknown;
        after?(id: string): unknown;
      },
    ): Promise<TestOutcome[]>;
  };
}

/** A file of the checkout's tools/, which the published package does not hold. */
export function tool<Name extends keyof Tools>(name: Name): Promise<Tools[Name]> {
  return import(pathToFileURL(join(sourceRoot(), "tools", name)).href);
}
