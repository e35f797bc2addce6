import { InputError } from "@mmm/core";
import { parseTable, readDocument, readTable, type TableOptions, tableFromRows } from "@mmm/dataset";
import type { CellOptions } from "./cells.ts";
import { HEADERS } from "./columns.ts";
import { type StudyList, studiesIn } from "./table.ts";

export { readStudy, type StatedStudy } from "./study.ts";

export type StudyFileOptions = CellOptions & Omit<TableOptions, "expect">;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A list of regions becomes one cell. The closing ";" keeps a comma inside a lone name from splitting it. */
function flattened(study: unknown, place: string, problems: string[]): Record<string, unknown> {
  if (!isRecord(study)) {
    problems.push(`${place}: this is not a study. Give its fields, such as "id" and "channel", by name.`);
    return {};
  }
  const isName = (item: unknown) =>
    typeof item === "number" || (typeof item === "string" && /^[^;|\n]+$/.test(item));
  return Object.fromEntries(
    Object.entries(study).map(([key, value]) => {
      if (typeof value !== "object" || value === null) return [key, value];
      if (/^(geo|region)s?$/i.test(key) && Array.isArray(value) && value.every(isName))
        return [key, `${value.join(";")};`];
      problems.push(
        `${place}: "${key}" must be one value. Only "geos" is a list, of names with no ; or | in them.`,
      );
      return [key, ""];
    }),
  );
}

/** The studies in parsed YAML or JSON: a list, a list under `studies`, or one study. */
export function studiesInDocument(document: unknown, source: string, options: CellOptions = {}): StudyList {
  const list = isRecord(document)
    ? Object.keys(document).join() === "studies"
      ? document.studies
      : [document]
    : document;
  if (!Array.isArray(list))
    throw new InputError(`${source}: it holds no studies. Write a list of them, with # before any comment.`);
  const problems: string[] = [];
  const rows = list.map((study, i) => flattened(study, `${source}, row ${i + 1}`, problems));
  if (problems.length > 0) throw new InputError(problems.slice(0, 50));
  return studiesIn(tableFromRows(rows, source), options, true);
}

/** The studies in the content of a CSV file or a workbook. */
export async function parseStudies(
  content: Uint8Array,
  source: string,
  options: StudyFileOptions = {},
): Promise<StudyList> {
  return studiesIn(await parseTable(content, source, { ...options, expect: HEADERS }), options, false);
}

/** The studies in a CSV, .xlsx, YAML or JSON file. If any has a problem, it throws with those of them all. */
export async function readStudyFile(path: string, options: StudyFileOptions = {}): Promise<StudyList> {
  if (/\.(ya?ml|json)$/i.test(path)) return studiesInDocument(await readDocument(path), path, options);
  return studiesIn(await readTable(path, { ...options, expect: HEADERS }), options, false);
}
