import { InputError } from "@mmm/core";
import { type Entry, readEntry, selectRelations, shardOf } from "@mmm/harness";
import { type Relation, readToken } from "@mmm/metamorphic";
import { optionName, type Values } from "../../frame/command.ts";
import type { options } from "./usage.ts";

export type Given = Values<typeof options>;

/** The options that choose another kind of run, and those that would then be ignored. */
const CLASHES: readonly (readonly [keyof Given, string, readonly (keyof Given)[]])[] = [
  ["replay", "A replay token fixes the case", ["relation", "cost", "runs", "seed", "soak", "shard", "show"]],
  ["show", "--show runs no relation", ["relation", "cost", "runs", "soak", "shard", "list", "junit"]],
  ["soak", "A soak runs as many cases as its time allows", ["runs", "list"]],
];

export function checkOptions(given: Given): void {
  for (const [name, reason, others] of CLASHES) {
    const clash = given[name] !== undefined && others.find((other) => given[other] !== undefined);
    if (clash) throw new InputError(`${reason}, so ${optionName(clash)} would have no effect. Leave it out.`);
  }
}

/** The relations to run, and the saved failure to run them on if `--replay` names one. */
export async function chosen(given: Given): Promise<{ relations: Relation[]; entry?: Entry }> {
  if (given.replay !== undefined) {
    const entry = given.replay.endsWith(".json") ? readEntry(given.replay) : undefined;
    return { relations: await selectRelations([(entry?.saved ?? readToken(given.replay)).relation]), entry };
  }
  const relations = (await selectRelations(given.relation)).filter(
    ({ cost }) => given.cost?.includes(cost) ?? true,
  );
  if (relations.length === 0)
    throw new InputError("None of those relations has that cost. `mmm verify --list` shows the costs.");
  return { relations: given.shard ? shardOf(relations, given.shard) : relations };
}

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** The command that shows a failure again, in the words by which this one was started. */
export function replayCommandOf({ against, timeout }: Given, defects: readonly string[]) {
  const words = [import.meta.url.endsWith(".ts") ? "corepack pnpm mmm verify" : "mmm verify"];
  if (defects.length > 0) words.push(`--defect ${defects.join(",")}`);
  if (against !== undefined) words.push(`--against ${quoted(against)}`);
  if (timeout !== undefined) words.push(`--timeout ${timeout}`);
  return (what: string) => `${words.join(" ")} --replay ${/^[\w./:-]+$/.test(what) ? what : quoted(what)}`;
}
