import { join } from "node:path";
import { InputError, plural } from "@mmm/core";
import { selected } from "@mmm/harness";
import { defects as catalogue, type Defect } from "@mmm/reference/defects";
import type { Handler } from "../../frame/command.ts";
import { jsonText } from "../../frame/context.ts";
import { wrap } from "../../frame/format.ts";
import { checkFolder, writeFolder } from "../../frame/write-folder.ts";
import type { options } from "./usage.ts";

const described = ({ id, mistake, harm, caughtBy }: Defect) =>
  [
    id,
    ...[mistake, `Harm: ${harm}`, `Caught by: ${caughtBy.join(", ")}`].map(
      (line) => `  ${wrap(line, "    ")}`,
    ),
  ].join("\n");

export const action: Handler<typeof options> = async (globs, given, context): Promise<0 | 1> => {
  const flags = selected(catalogue, globs.length > 0 ? globs : ["*"], "defect flag");
  if (!given.matrix) {
    if (
      [given.out, given.relation, given.runs, given.seed, given.examples, given.nearRefits].some(
        (value) => value !== undefined,
      )
    ) {
      throw new InputError(
        "--out, --relation, --runs, --seed, --examples and --near-refits apply to the matrix. Add --matrix, or leave them out.",
      );
    }
    if (given.json)
      context.json(flags.map(({ id, mistake, harm, caughtBy }) => ({ id, mistake, harm, caughtBy })));
    else context.print([...flags.map(described), `${plural(flags.length, "flag")}.`].join("\n\n"));
    return 0;
  }

  const { out = join("out", "matrix") } = given;
  checkFolder(out);
  const { measureMatrix, matrixPage } = await import("@mmm/harness/matrix");
  const { matrixText } = await import("./text.ts");
  const matrix = await measureMatrix(flags, { ...given, onProgress: context.progress });
  const files = [
    { name: "matrix.json", content: jsonText(matrix) },
    { name: "matrix.html", content: matrixPage(matrix) },
  ];
  await writeFolder(out, files, { signal: context.interruption() });
  if (given.json) context.json(matrix);
  else context.print(matrixText(matrix));
  context.note(`Wrote ${files.map(({ name }) => join(out, name)).join(" and ")}.`);
  return matrix.broken.length === 0 && matrix.flags.every(({ problems }) => problems.length === 0) ? 0 : 1;
};
