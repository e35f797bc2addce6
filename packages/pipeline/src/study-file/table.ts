import { InputError } from "@mmm/core";
import { placeOf, type Table } from "@mmm/dataset";
import type { StudyEvent } from "@mmm/prior-store";
import { type CellOptions, RESULT, readField } from "./cells.ts";
import { bindColumns, missingColumns } from "./columns.ts";
import { readStudy, type StatedStudy } from "./study.ts";

export interface StudyList {
  readonly studies: readonly StudyEvent[];
  /** What was assumed or not read. */
  readonly warnings: readonly string[];
}

const MOST_SHOWN = 50;

function firstOf(messages: readonly string[]): readonly string[] {
  const more = messages.length - MOST_SHOWN;
  return more > 0 ? [...messages.slice(0, MOST_SHOWN), `And ${more} more.`] : messages;
}

/** The studies in a table, one a row. Throws with all of its problems. */
export function studiesIn(table: Table, options: CellOptions, strict: boolean): StudyList {
  if (table.length === 0) throw new InputError(`${table.source}: it holds no studies. Add a row for each.`);
  const { columns, problems, warnings } = bindColumns(table, strict);
  const missing = missingColumns(table, columns);
  if (missing.length > 0) throw new InputError(firstOf([...problems, ...missing]));

  const fields = [...columns].map(([field, column]) => ({
    field,
    column,
    ...readField(table, columns, field, options),
  }));
  for (const read of fields)
    problems.push(
      ...read.problems.map((problem) =>
        problem.replaceAll("`decimal`", "--decimal").replaceAll("`dateFormat`", "--date-format"),
      ),
    );

  const studies: StudyEvent[] = [];
  const firsts = new Map<string, { row: number; study: StudyEvent }>();
  for (let row = 0; row < table.length; row++) {
    const place = placeOf(table, row);
    // A result that could not be read is reported above. A stand-in lets the rest of its row be checked.
    const isUnread = fields.some(
      (it) =>
        RESULT.includes(it.field) &&
        it.problems.length > 0 &&
        it.values[row] === undefined &&
        it.column.cell(row) !== "",
    );
    const given = fields.filter(
      ({ field, values }) => values[row] !== undefined && !(isUnread && RESULT.includes(field)),
    );
    const stated: StatedStudy = Object.fromEntries(given.map(({ field, values }) => [field, values[row]]));
    const reading = readStudy(isUnread ? { ...stated, estimate: 0, se: 1 } : stated);
    problems.push(...reading.problems.map((problem) => `${place}: ${problem}`));
    warnings.push(...reading.warnings.map((warning) => `${place}: ${warning}`));

    const inTotals = stated.estimate === undefined && stated.spend !== undefined;
    const share = given.find(
      ({ field, column }) =>
        inTotals && field !== "level" && RESULT.includes(field) && `${column.cell(row)}`.includes("%"),
    );
    if (share)
      problems.push(
        `${placeOf(table, row, share.column)}: a percentage is not an amount. Give the lift and its error in money.`,
      );

    const { study } = reading;
    if (!study || isUnread) continue;
    const first = firsts.get(study.id);
    if (!first) firsts.set(study.id, { row, study });
    else if (JSON.stringify(first.study) !== JSON.stringify(study)) {
      problems.push(
        `${place}: the id "${study.id}" is also that of row ${table.rowNumber(first.row)}. Give each study its own.`,
      );
    }
    studies.push(study);
  }
  if (problems.length > 0) throw new InputError(firstOf(problems));
  return { studies, warnings: firstOf([...table.notes, ...warnings]) };
}
