import { dirname } from "node:path";
import { InputError } from "@mmm/core";
import { junitXml, type Relation, readToken } from "@mmm/metamorphic";
import type { Handler, Values } from "../../frame/command.ts";
import type { Context } from "../../frame/context.ts";
import { table } from "../../frame/table.ts";
import { checkFolder, writeFile } from "../../frame/write-folder.ts";
import type { options } from "../../usage/verify.ts";
import { asInputError, judgeProgram } from "./against.ts";
import type { Job } from "./job.ts";
import { judgeAll } from "./judge.ts";
import { selectRelations } from "./select.ts";
import { isFailure, verdictsJson, verdictsText } from "./verdicts.ts";

type Given = Values<typeof options>;

async function chosen(given: Given): Promise<Relation[]> {
  if (given.replay !== undefined) {
    const clash = (["relation", "cost", "runs", "seed"] as const).find((name) => given[name] !== undefined);
    if (clash)
      throw new InputError(
        `A replay token fixes the case, so --${clash} would have no effect. Leave it out.`,
      );
    return selectRelations([readToken(given.replay).relation]);
  }
  const relations = (await selectRelations(given.relation)).filter(
    ({ cost }) => given.cost?.includes(cost) ?? true,
  );
  if (relations.length === 0)
    throw new InputError("None of those relations has that cost. `mmm verify --list` shows the costs.");
  return relations;
}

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

async function judgeOurs(relations: readonly Relation[], job: Job, context: Context) {
  // The costliest go first, so that no core is left with a refit at the end.
  const queue = ["refit", "slow", "cheap"].flatMap((cost) =>
    relations.filter((relation) => relation.cost === cost),
  );
  let done = 0;
  const onResult = () => context.progress("Verifying", ++done, relations.length);
  const results = await judgeAll(
    queue.map((relation) => [relation, job]),
    { onResult },
  );
  return {
    subject: { name: "mmm-reference", defects: context.defects },
    results: relations.map((relation) => results[queue.indexOf(relation)]),
  };
}

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** The command that shows a failure again, in the words by which this one was started. */
function replayCommandOf({ against, timeout }: Given, defects: readonly string[]): (token: string) => string {
  const words = [import.meta.url.endsWith(".ts") ? "corepack pnpm mmm verify" : "mmm verify"];
  if (defects.length > 0) words.push(`--defect ${defects.join(",")}`);
  if (against !== undefined) words.push(`--against ${quoted(against)}`);
  if (timeout !== undefined) words.push(`--timeout ${timeout}`);
  return (token) => `${words.join(" ")} --replay ${token}`;
}

export const verify: Handler<typeof options> = async (_, given, context): Promise<0 | 1> => {
  const relations = await chosen(given).catch(asInputError);
  if (given.list) {
    list(relations, given, context);
    return 0;
  }
  if (given.junit !== undefined) checkFolder(dirname(given.junit));
  const { seed = 1, runs, replay: token, timeout, against } = given;
  const job: Job = { seed, runs, token, timeoutMs: timeout && timeout * 1000 };
  const { subject, results } = await (against === undefined
    ? judgeOurs(relations, job, context)
    : judgeProgram(against, relations, job, context));

  const replayCommand = replayCommandOf(given, context.defects);
  if (given.json)
    context.json({
      format: 1,
      subject,
      seed: token ? readToken(token).seed : seed,
      ...verdictsJson(results, replayCommand),
    });
  else context.print(verdictsText(results, replayCommand));
  if (given.junit !== undefined) await writeFile(given.junit, junitXml(subject.name, results, replayCommand));
  if (results.some(isFailure)) return 1;
  if (results.some(({ verdict }) => verdict === "held")) return 0;
  context.warn(
    "Nothing was judged: every relation is unsupported. `mmm verify --list --json` shows the operations that each needs.",
  );
  return 1;
};
