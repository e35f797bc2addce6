import { plural } from "@mmm/core";
import type { Ledger, LedgerEvent } from "@mmm/prior-store";
import type { Context } from "../../frame/context.ts";
import { looseEnds, standings } from "./standing.ts";

/** Appends events to a sound ledger, and says what that changed. */
export async function record(
  ledger: Ledger,
  events: readonly LedgerEvent[],
  json: boolean | undefined,
  context: Context,
): Promise<void> {
  const before = await ledger.events();
  const receipt = await ledger.append(events);
  const { added, duplicates, version } = receipt;
  const held = new Set(before.map(({ id }) => id));
  const fresh = new Map(events.filter(({ id }) => !held.has(id)).map((event) => [event.id, event]));
  const after = [...before, ...fresh.values()];

  const known = new Set(looseEnds(before));
  for (const note of looseEnds(after)) if (!known.has(note)) context.warn(note);
  if (duplicates.length > 0) {
    const withdrawn = new Set(
      events.map((event) => (event.type === "retraction" ? event.target : undefined)),
    );
    const all = standings(before);
    for (const id of duplicates) {
      if (all.get(id)?.status !== "retracted" || withdrawn.has(id)) continue;
      context.warn(`"${id}" was retracted, and stays so. To count it again, add it under a new id.`);
    }
  }

  if (json) return context.json(receipt);
  const noun = events.every(({ type }) => type === "study")
    ? (["study", "studies"] as const)
    : (["event", "events"] as const);
  const skipped =
    duplicates.length > 0 ? `; ${plural(duplicates.length, noun[0], noun[1])} already there` : "";
  const what =
    added.length === 1 && events.length === 1 ? describe(events[0]) : plural(added.length, noun[0], noun[1]);
  context.print(
    `Added ${added.length > 0 ? what : "nothing"}${skipped}. ${ledger.name} is at version ${version}.`,
  );
}

function describe(event: LedgerEvent): string {
  if (event.type === "retraction") return `the retraction of "${event.target}"`;
  return event.supersedes ? `"${event.id}" in place of "${event.supersedes}"` : `"${event.id}"`;
}
