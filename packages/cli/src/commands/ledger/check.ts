import { plural } from "@mmm/core";
import type { Handler } from "../../frame/command.ts";
import { withLedger } from "./session.ts";
import { looseEnds } from "./standing.ts";
import type { options } from "./usage.ts";

export const action: Handler<typeof options.check> = (_, values, context) =>
  withLedger(values, async (ledger) => {
    const { version, hash, problems } = await ledger.check();
    const sound = problems.length === 0;
    if (sound) for (const note of looseEnds(await ledger.events())) context.warn(note);
    if (values.json) context.json({ sound, version, hash, problems });
    else if (sound)
      context.print(
        `${ledger.name} is sound: ${plural(version, "event")}${hash && `, with the hash ${hash}`}.`,
      );
    else
      context.print(
        [`${ledger.name} is damaged. Restore it from a backup or an earlier export.`, ...problems].join(
          "\n  ",
        ),
      );
    return sound ? 0 : 1;
  });
