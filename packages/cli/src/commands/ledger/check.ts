import { plural } from "@mmm/core";
import { checkLedger, ledgerName } from "@mmm/prior-store";
import type { Handler } from "../../frame/command.ts";
import { locationOf, withLedger } from "./session.ts";
import { looseEnds } from "./standing.ts";
import type { options } from "./usage.ts";

export const action: Handler<typeof options.check> = async (_, values, context) => {
  const { version, hash, problems } = await checkLedger(locationOf(values));
  const name = ledgerName(locationOf(values));
  const sound = problems.length === 0;
  if (sound)
    for (const note of looseEnds(await withLedger(values, context, (ledger) => ledger.events())))
      context.warn(note);
  if (values.json) context.json({ sound, version, hash, problems });
  else if (sound)
    context.print(`${name} is sound: ${plural(version, "event")}${hash && `, with the hash ${hash}`}.`);
  else
    context.print(
      [`${name} is damaged. Restore it from a backup or an earlier export.`, ...problems].join("\n  "),
    );
  return sound ? 0 : 1;
};
