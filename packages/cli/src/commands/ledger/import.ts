import { InputError } from "@mmm/core";
import { readStudyFile } from "@mmm/pipeline";
import { type LedgerEvent, snapshot } from "@mmm/prior-store";
import type { Handler } from "../../frame/command.ts";
import { isExport, readExport } from "./export-file.ts";
import { studyTable } from "./list.ts";
import { record } from "./record.ts";
import { locationOf, withLedger } from "./session.ts";
import { standings } from "./standing.ts";
import type { options } from "./usage.ts";

export const action: Handler<typeof options.import> = async (files, values, context) => {
  if (!values.dryRun) locationOf(values);
  let events: LedgerEvent[] = [];
  let problems: string[] = [];
  for (const file of files) {
    try {
      const { studies, warnings } = isExport(file)
        ? await readExport(file, values.partial)
        : await readStudyFile(file, values);
      if (studies.length === 0) context.warn(`${file} is empty.`);
      events = events.concat(studies);
      for (const warning of warnings) context.warn(warning);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems = problems.concat(error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  // Files that contradict each other are refused before a ledger is made for them.
  const read = snapshot(events).events;
  if (!values.dryRun)
    return withLedger(values, context, (ledger) => record(ledger, events, values.json, context), true);
  if (values.json) context.json(read);
  else context.print(studyTable([...standings(read).values()]));
};
