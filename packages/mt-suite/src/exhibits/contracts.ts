import { describeResult, type Result, runRelation } from "@mmm/metamorphic";
import { falseAlarmOf } from "../areas.ts";
import { relations } from "../contract/index.ts";
import type { Exhibitor } from "./exhibit.ts";

const rowOf = ({ id, verdict, cases }: Result) => [
  id,
  verdict,
  String(cases.held),
  String(cases.inconclusive),
];

/** The contracts and loop invariants of the solver, the sort, the fold and the optimiser, each on generated calls. */
export const exhibit: Exhibitor = async (subject, seed) => {
  const results: Result[] = [];
  for (const relation of relations)
    results.push(await runRelation(relation, subject, { seed, falseAlarm: await falseAlarmOf(relation) }));
  const lacking = results.filter(({ verdict }) => verdict === "unsupported");
  const held = results.filter(({ verdict }) => verdict === "held");
  const failed = results.filter((result) => !lacking.includes(result) && !held.includes(result));
  const calls = held.reduce((total, { cases }) => total + cases.held, 0);
  const tried = held.length + failed.length;
  return {
    sound: failed.length === 0,
    summary:
      tried === 0
        ? "The subject offers none of the operations that have contracts."
        : `${held.length} of ${tried} contracts on functions and loops held, over ${calls} calls` +
          `${lacking.length > 0 ? `; ${lacking.length} more are unsupported` : ""}.`,
    blocks: [
      { table: [["Contract", "Verdict", "Calls held", "Undecided"], ...results.map(rowOf)] },
      { text: "A call is undecided when it misses a precondition, or its loop makes no pass." },
      ...results.map(({ id, claim, conditions = "" }) => ({ text: `${id}. ${claim} ${conditions}`.trim() })),
      ...[...new Set(lacking.map(({ reason }) => `${reason}`))].map((text) => ({ text })),
      ...failed.map((result) => ({
        code: describeResult(result, (token) => `mmm verify --replay ${token}`),
      })),
    ],
  };
};
