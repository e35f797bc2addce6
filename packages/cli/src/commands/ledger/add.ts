import { InputError } from "@mmm/core";
import { readStudy, type StatedStudy } from "@mmm/pipeline";
import type { StudyEvent } from "@mmm/prior-store";
import type { Handler } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { record } from "./record.ts";
import { withLedger } from "./session.ts";
import type { options } from "./usage.ts";

export function studyFrom(stated: StatedStudy, context: Context): StudyEvent {
  const { study, problems, warnings } = readStudy(stated);
  if (!study) throw new InputError(problems.map((problem) => `The study: ${problem}`));
  for (const warning of warnings) context.warn(warning);
  return study;
}

export const action: Handler<typeof options.add> = async (_, { ledger, json, quiet, ...stated }, context) => {
  const study = studyFrom(stated, context);
  await withLedger({ ledger }, context, (opened) => record(opened, [study], json, context), true);
};
