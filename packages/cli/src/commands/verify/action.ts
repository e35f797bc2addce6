import { existsSync } from "node:fs";
import { dirname } from "node:path";
import {
  asInputError,
  type Court,
  defaultCorpus,
  gatherExhibits,
  isFailure,
  orphansIn,
  ourCourt,
  PARTS,
  programCourt,
  readCorpus,
  relapses,
  SOAK_FOLDER,
} from "@mmm/harness";
import { junitXml, type Relation, readToken } from "@mmm/metamorphic";
import type { Handler } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { table } from "../../frame/table.ts";
import { checkFolder, writeFile } from "../../frame/write-folder.ts";
import { exhibitText } from "./exhibits.ts";
import { judgeOnce } from "./once.ts";
import { checkOptions, chosen, type Given, replayCommandOf } from "./request.ts";
import { judgeBySoak } from "./soak.ts";
import type { Settings } from "./trial.ts";
import type { options } from "./usage.ts";

function list(relations: readonly Relation[], given: Given, context: Context): void {
  const rows = relations.map(({ id, claim, conditions, basis, form, cost, runs, operations, assumes }) => {
    return { id, claim, conditions, basis, form, cost, runs, operations, assumes };
  });
  if (given.json) context.json(rows);
  else
    context.print(
      table([["relation", "cost", "claim"], ...rows.map(({ id, cost, claim }) => [id, cost, claim])], "lll"),
    );
}

async function show(court: Court, settings: Settings, context: Context): Promise<0 | 1> {
  context.progress("Working");
  const parts = PARTS.filter((part) => settings.show?.some((asked) => asked === part || asked === "all"));
  const exhibits = await gatherExhibits(parts, court, settings);
  if (settings.json) context.json({ format: 1, subject: court.subject, seed: settings.seed ?? 1, exhibits });
  else context.print(exhibits.map(exhibitText).join("\n\n"));
  return exhibits.every(({ sound }) => sound) ? 0 : 1;
}

async function judgeIn(
  court: Court,
  { relations, entry }: Awaited<ReturnType<typeof chosen>>,
  settings: Settings,
  context: Context,
): Promise<0 | 1> {
  const corpus = settings.replay === undefined ? readCorpus(settings.corpus) : [];
  for (const { file, saved } of await orphansIn(corpus))
    context.warn(
      `${file} is not replayed: there is no relation ${saved.relation}. Correct its id, or delete it.`,
    );
  const failures = await relapses(corpus, relations, court, settings.timeoutMs);
  const commandFor = replayCommandOf(settings, context.defects);
  // A file holds the case itself, and so outlives its token.
  const replayCommand = (token: string) =>
    commandFor(entry?.file ?? failures.get(readToken(token).relation)?.file ?? token);
  const trial = { relations, failures, court, replayCommand };
  const {
    results,
    text,
    json,
    unsound = [],
  } = await (settings.soak === undefined
    ? judgeOnce(trial, entry, settings, context)
    : judgeBySoak(trial, settings.soak, settings, context));

  if (settings.json) context.json({ format: 1, subject: court.subject, ...json });
  else context.print(text);
  if (settings.junit !== undefined)
    await writeFile(settings.junit, junitXml(court.subject.name, [...results, ...unsound], replayCommand));
  if (unsound.length > 0 || results.some(isFailure)) return 1;
  if (results.some(({ verdict }) => verdict === "held")) return 0;
  context.warn(
    results.length === 0
      ? "Nothing was judged: the time ran out first. Soak for longer."
      : "Nothing was judged: every relation is unsupported. `mmm verify --list --json` shows the operations that each needs.",
  );
  return 1;
}

export const action: Handler<typeof options> = async (_, given, context): Promise<0 | 1> => {
  checkOptions(given);
  const work = given.show ? undefined : await chosen(given).catch(asInputError);
  if (work && given.list) {
    list(work.relations, given, context);
    return 0;
  }
  const { against, timeout, out = SOAK_FOLDER } = given;
  const { corpus = defaultCorpus(out, against === undefined && context.defects.length === 0) } = given;
  const settings = { ...given, out, corpus, timeoutMs: timeout && timeout * 1000 };
  if (given.junit !== undefined) checkFolder(dirname(given.junit));
  if (given.soak !== undefined) for (const folder of [out, corpus]) checkFolder(folder);
  else if (given.corpus !== undefined && !existsSync(corpus))
    context.warn(`There is no folder ${corpus}, so no saved failure is replayed. Check --corpus.`);
  const court =
    against === undefined
      ? ourCourt(context.defects)
      : await programCourt(against, settings.timeoutMs, context);
  try {
    return await (work ? judgeIn(court, work, settings, context) : show(court, settings, context));
  } finally {
    await court.close();
  }
};
