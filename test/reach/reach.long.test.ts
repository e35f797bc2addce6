// Whatever a user can set must be seen in the cases that some relation generates.
import { expect, test } from "vitest";
import { unbiased } from "../../packages/metamorphic/src/index.ts";
import { casesOf, drawing } from "../../packages/metamorphic/src/run.ts";
import { loadRelations } from "../../packages/mt-suite/src/index.ts";
import { referenceSubject } from "../../packages/reference/src/operations/index.ts";
import { offered, setBy, takesSettings } from "./offered.ts";

/** What no relation reaches, and why. */
const UNREACHED = [
  [/^mmm (verify|defects) | --defect$/, "They run the suite itself, or spoil a result on purpose."],
  [
    /^mmm (worker |batch --(queue|wait|lease)$)/,
    "They choose where and when a job runs, never its result, and need a database. The queue's own tests compare the results.",
  ],
];

const HOW = `No generated case sets these keys or options. For each, do one of these:
- a key of the model or the data: set it in packages/mt-suite/src/results/cases/settings.ts, and teach the oracles;
- a key of the plan: the same in cases/decisions.ts;
- or write a relation whose first call has it in a config, or in the \`commands\` of the operation results.commands.
  packages/mt-suite/src/results/commands has examples.
If no relation can reach it, add it to UNREACHED in this file, with the reason.`;

/** Reading a file costs little, so those calls are answered. Any other ends its case, once it has been seen. */
const ANSWERED = /^dataset\./;
const MOST_CASES = 60;

async function setByCase(relation, [source, seed]) {
  const set = [];
  async function attempt(operation, input) {
    set.push(...setBy(input));
    if (ANSWERED.test(operation)) return referenceSubject.call(operation, input);
    throw attempt;
  }
  const call = async (operation, input) => (await attempt(operation, input)).output;
  try {
    await relation.check(source, { call, attempt, seed });
  } catch (error) {
    if (error !== attempt) throw error;
  }
  return set;
}

/** A command, or a key at the top of the config. */
const familyOf = (setting) => setting.split(/ --|[.[:]/)[0];

test("every key of the config, option of a command and value of an enum is reached by a relation", async () => {
  expect(offered).toEqual(
    expect.arrayContaining(["organic.*.hill: fixed", "parts.floor", "mmm returns --by year"]),
  );
  const missed = new Set(offered);
  const owed = () => [...missed].filter((setting) => !UNREACHED.some(([pattern]) => pattern.test(setting)));
  // To be refused is not to be followed to a result.
  let live = (await loadRelations())
    .filter(({ form, operations }) => form !== "refusal" && operations.some(takesSettings))
    .map((relation) => ({ relation, families: new Set() }));
  for (let count = 1; count <= MOST_CASES && live.length > 0; count++) {
    for (const { relation, families } of live) {
      const [drawn] = unbiased(casesOf(relation), 1, drawing(relation, count).seed);
      for (const setting of await setByCase(relation, drawn)) {
        missed.delete(setting);
        families.add(familyOf(setting));
      }
    }
    // Only the relations that come near something that is still missed go on. Some read dozens of files in a case.
    const wanted = owed().map(familyOf);
    live = live.filter(({ families }) => wanted.some((own) => families.has(own)));
  }
  expect(owed(), HOW).toEqual([]);
  const needless = UNREACHED.filter(([pattern]) => ![...missed].some((setting) => pattern.test(setting)));
  expect(needless, "These are reached now. Take them out of UNREACHED.").toEqual([]);
});
