import { checkTester, type TesterVerdict } from "@mmm/metamorphic";
import { BROKEN } from "../tester/broken.ts";
import { fastCheck, relationRunner, type Setting } from "../tester/testers.ts";
import type { Exhibitor } from "./exhibit.ts";

const TESTERS = { "fast-check": fastCheck, "The runner of relations": relationRunner };

const describe = ({ seed, runs, max }: Setting) =>
  `seed ${seed}, ${runs} runs, ${max === undefined ? "no shrinking" : `shrinking in 0 to ${max}`}`;

const verdictOf = ({ refutation }: TesterVerdict) =>
  refutation
    ? `It ${refutation.fault}, ${refutation.input}, when the predicate is false only for ${refutation.falseFor.join(", ")}`
    : "Honest about every predicate";

export const exhibit: Exhibitor = async (_, seed) => {
  const shrinking = { seed, runs: 10, max: 255 };
  const settings = [{ seed, runs: 100 }, { seed: seed + 1, runs: 100 }, shrinking];
  const decide = async (testers: typeof BROKEN, some: readonly Setting[]) => {
    const rows = [];
    for (const [name, make] of Object.entries(testers))
      for (const setting of some) rows.push({ name, setting, ...(await checkTester(make(setting))) });
    return rows;
  };
  const [real, broken] = [await decide(TESTERS, settings), await decide(BROKEN, [shrinking])];
  const honest = real.filter(({ refutation }) => !refutation).length;
  const refuted = broken.filter(({ refutation }) => refutation).length;
  return {
    sound: honest === real.length && refuted === broken.length,
    summary:
      `fast-check and our runner are honest about every predicate in ${honest} of ${real.length} fixed settings, ` +
      `and ${refuted} of ${broken.length} broken testers are refuted. This proves nothing about other seeds.`,
    blocks: [
      {
        text: "An honest tester never reports a counterexample that passes, never reports success after it has seen a failure, and never shrinks to a passing input. Each branch stands for all predicates that give the same answers to the questions asked.",
      },
      {
        table: [
          ["Tester", "Setting", "Branches", "Verdict"],
          ...[...real, ...broken].map((row) => [
            row.name,
            describe(row.setting),
            String(row.branches),
            verdictOf(row),
          ]),
        ],
      },
    ],
  };
};
