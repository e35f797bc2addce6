import { InputError } from "@mmm/core";
import type { Handler } from "../../frame/command.ts";
import { studyFrom } from "./add.ts";
import { record } from "./record.ts";
import { findStudy, withLedger } from "./session.ts";
import { standings } from "./standing.ts";
import type { options } from "./usage.ts";

function nextId(id: string): string {
  const [, stem = id, number = "1"] = /^(.*)-v(\d{1,9})$/.exec(id) ?? [];
  return `${stem}-v${Number(number) + 1}`;
}

export const action: Handler<typeof options.supersede> = (
  [id],
  { ledger, json, quiet, ...changes },
  context,
) =>
  withLedger({ ledger }, context, async (opened) => {
    const events = await opened.events();
    const old = findStudy(events, id);
    if (old.type !== "study")
      throw new InputError(`"${id}" is not a study of a channel. Correct it through the library.`);
    if (Object.keys(changes).every((key) => key === "id")) {
      throw new InputError("Say what the correction changes, with options such as --estimate and --se.");
    }
    // The ledger holds returns per unit of spend, so an old error cannot go with a new total, nor the reverse.
    const { type, estimate, se, ...kept } = old;
    const inTotals = changes.lift !== undefined || changes.spend !== undefined;
    const result = inTotals
      ? {}
      : { estimate, se: (changes.lower ?? changes.upper) === undefined ? se : undefined };
    const study = studyFrom({ ...kept, ...result, id: nextId(id), ...changes, supersedes: id }, context);

    const all = standings(events);
    const { reason } = all.get(id) ?? {};
    const isRepeat = JSON.stringify(all.get(study.id)?.study) === JSON.stringify(study);
    if (reason && !isRepeat)
      throw new InputError(
        `"${id}" no longer counts. ${reason} Correct a study that stands, or add a new one.`,
      );
    if (all.has(study.id) && !isRepeat)
      throw new InputError(`The id "${study.id}" is taken. Name the correction with --id.`);
    await record(opened, [study], json, context);
  });
