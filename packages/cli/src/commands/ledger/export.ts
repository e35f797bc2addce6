import { plural } from "@mmm/core";
import { type Entry, exportLines, ledgerName } from "@mmm/prior-store";
import type { Handler } from "../../frame/command.ts";
import { writeFile } from "../../frame/write-folder.ts";
import { locationOf, readEntries } from "./session.ts";
import type { options } from "./usage.ts";

const LINES_AT_ONCE = 1000;

function* blocks(entries: readonly Entry[], ending: string): Generator<string> {
  const block: string[] = [];
  for (const line of exportLines(entries.map(({ event }) => event))) {
    if (block.push(line) === LINES_AT_ONCE) yield block.splice(0).join("\n") + ending;
  }
  if (block.length > 0) yield block.join("\n") + ending;
}

export const action: Handler<typeof options.export> = async (_, values, context) => {
  const entries = await readEntries(values, context);
  if (values.out === undefined) {
    for (const block of blocks(entries, "")) context.print(block);
    return;
  }
  const inputs = [ledgerName(locationOf(values))];
  await writeFile(values.out, blocks(entries, "\n"), { signal: context.interruption(), inputs });
  context.note(`Wrote ${plural(entries.length, "event")} to ${values.out}.`);
};
