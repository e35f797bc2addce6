import { InputError } from "@mmm/core";
import { tooMany } from "../limits.ts";
import { attempt, type Log, report } from "../problems.ts";
import { type Column, findColumn, nameKey, placeOf, readTexts } from "../table/table.ts";
import { describeEach } from "../wording.ts";
import { locate, type Source } from "./source.ts";

/** The channel of each row of a long file. */
export interface RowLabels {
  /** One spelling of each label, by name key. */
  readonly names: ReadonlyMap<string, string>;
  /** Each row's name key. */
  readonly keys: readonly string[];
}

export type Labels = ReadonlyMap<Source, RowLabels>;

const MOST_LABELS = 5_000;

function readLabels({ table }: Source, column: Column, log: Log): RowLabels {
  const keyOf = new Map<string, string>();
  const names = new Map<string, string>();
  const unlabelled: number[] = [];
  const keys = readTexts(table, column).map((label, row) => {
    const key = keyOf.get(label) ?? nameKey(label);
    keyOf.set(label, key);
    if (keyOf.size > MOST_LABELS)
      throw tooMany(table.source, MOST_LABELS, "channel labels", "Check `channelColumn`.");
    if (label === "") unlabelled.push(row);
    else names.set(key, label);
    return key;
  });
  report(
    log,
    describeEach(unlabelled, (row) => `${placeOf(table, row, column)}: it is empty. Name the channel.`),
  );
  return { names, keys };
}

/** The labels of each file that has its `channelColumn`. One set at the top need only be in some file. */
export function channelLabels(sources: readonly Source[], log: Log): Labels {
  const labels = new Map<Source, RowLabels>();
  for (const source of sources) {
    const name = source.settings.channelColumn;
    if (name === undefined) continue;
    const isElsewhere =
      source.own.channelColumn === undefined && sources.some(({ table }) => findColumn(table, name));
    if (isElsewhere && !findColumn(source.table, name)) continue;
    const column = attempt(log, () => locate([source], name, "channelColumn").column);
    // Without the labels every later message would mislead.
    if (!column) throw new InputError([...log.problems]);
    labels.set(source, readLabels(source, column, log));
  }
  return labels;
}
