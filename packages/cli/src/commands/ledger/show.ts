import { type Belief, type Entry, evidenceOf, type LedgerEvent } from "@mmm/prior-store";
import type { Handler } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { amount } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { heading, scope } from "./list.ts";
import { findStudy, readEntries } from "./session.ts";
import { foldFor, type Standing, standings } from "./standing.ts";
import type { options } from "./usage.ts";

function showStudy(
  standing: Standing,
  entries: readonly Entry[],
  json: boolean | undefined,
  context: Context,
): void {
  const { study, status, weight, se, reason } = standing;
  const history = entries.filter(
    ({ event }) =>
      event === study || (event.type === "retraction" ? event.target : event.supersedes) === study.id,
  );
  if (json) {
    context.json({ format: 1, ...standing, history });
    return;
  }
  const { type, ...fields } = study;
  const rows = Object.entries(fields).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.join("; ") : `${value}`,
  ]);
  rows.push([
    "status",
    reason ??
      `${status}, with weight ${amount(weight)}${se > study.se ? ` and a pooled se of ${amount(se)}` : ""}`,
  ]);
  const what = (event: LedgerEvent) =>
    event === study ? "added" : event.type === "retraction" ? "retracted" : `superseded by "${event.id}"`;
  const past = history.map(({ version, recordedAt, event }) => [
    `version ${version}`,
    recordedAt,
    what(event),
  ]);
  context.print(`${table(rows, "ll")}\n\n${table(past, "lll")}`);
}

function showFold(
  events: readonly LedgerEvent[],
  belief: Belief,
  { brand, retention, json }: { brand?: string; retention?: number; json?: boolean },
  context: Context,
): void {
  const { version, asOf, pools } = belief;
  // If nothing has a date, nothing ages, and any day will do.
  const { terms } = evidenceOf(events, { asOf, lastDate: "1970-01-01", retention, brand });
  const beliefs = terms.map(({ quantity, estimate, precision }) => ({
    quantity,
    estimate,
    se: 1 / Math.sqrt(precision),
  }));
  if (json) {
    context.json({ format: 1, version, asOf, beliefs, pools });
    return;
  }
  const rows = beliefs.map(({ quantity, estimate, se }) => [
    quantity.channel,
    scope(quantity),
    amount(estimate),
    amount(se),
  ]);
  const spreads = pools.map(({ pool, estimate, se, tau2 }) => [
    pool,
    amount(estimate),
    amount(se),
    amount(Math.sqrt(tau2)),
  ]);
  const parts = [
    heading(version, asOf),
    rows.length > 0
      ? table([["channel", "measures", "estimate", "se"], ...rows], "llrr")
      : "No study counts.",
  ];
  if (spreads.length > 0) parts.push(table([["pool", "estimate", "se", "sd between studies"], ...spreads]));
  context.print(parts.join("\n\n"));
}

export const action: Handler<typeof options.view> = async ([id], values, context) => {
  const entries = await readEntries(values, context);
  const events = entries.map(({ event }) => event);
  const belief = foldFor(events, values);
  if (id === undefined) showFold(events, belief, values, context);
  else
    showStudy(
      standings(events, belief).get(findStudy(events, id).id) as Standing,
      entries,
      values.json,
      context,
    );
};
