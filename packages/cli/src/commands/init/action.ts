import { closeSync, mkdirSync, openSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@mmm/core";
import { configSchemaPath, guessConfig, loadDataset, openQuestions } from "@mmm/dataset";
import type { Handler } from "../../frame/command.ts";
import { checkFolder } from "../../frame/write-folder.ts";
import type { options } from "./usage.ts";

/** Creates the file only if nothing has its name, in one step, so that no race can replace a user's config. */
function createFile(path: string, content: string): void {
  let file: number | undefined;
  try {
    file = openSync(path, "wx");
    writeFileSync(file, content);
  } catch (error) {
    if (file !== undefined) rmSync(path);
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "already exists, and is never replaced" : `cannot be written (${code})`;
    throw new InputError(`${path} ${cause}. Choose another name with --out.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const forShell = (path: string) => (/^[\w./:\\-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`);

export const action: Handler<typeof options> = async (
  [data],
  { out = ".", sheet, encoding, json },
  context,
) => {
  if (out.endsWith(".json"))
    throw new InputError("The config is written as YAML. Give --out a name that ends in .yaml.");
  const path = /\.ya?ml$/i.test(out) ? out : join(out, `${parse(data).name}.yaml`);
  const { config, guesses, doubts, toYaml } = await guessConfig(data, { sheet, encoding });
  const problems = await loadDataset(config).then(openQuestions, (error: unknown) => {
    if (error instanceof InputError) return error.problems;
    throw error;
  });

  checkFolder(dirname(path));
  mkdirSync(dirname(path), { recursive: true });
  const fromConfig = relative(
    realpathSync(dirname(path)),
    join(realpathSync(dirname(data)), parse(data).base),
  );
  const schema = configSchemaPath();
  const modeline = schema ? `# yaml-language-server: $schema=${pathToFileURL(schema)}\n` : "";
  createFile(path, modeline + toYaml(fromConfig.replaceAll(sep, "/")));

  if (json) context.json({ format: 1, path, config, guesses, doubts, problems });
  else context.print([...guesses, "", `Wrote ${path}.`].join("\n"));
  for (const message of [...doubts, ...problems]) context.warn(message);
  const isReady = doubts.length + problems.length === 0;
  context.note(
    isReady
      ? `Next: mmm analyze ${forShell(path)}`
      : `Settle the warnings, then: mmm inspect ${forShell(path)}`,
  );
};
