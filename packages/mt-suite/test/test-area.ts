import { testRelations } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { expect, test } from "vitest";
import { areas, FALSE_ALARM, loadRelations } from "../src/index.ts";

function assertJson(value, where) {
  if (typeof value === "function" || typeof value === "bigint") throw new Error(`${where} is not JSON.`);
  if (typeof value !== "object" || value === null) return;
  if (!Array.isArray(value) && ![Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    throw new Error(`${where} is a ${value.constructor.name}, which would not survive a pipe.`);
  }
  for (const [key, part] of Object.entries(value)) assertJson(part, `${where}.${key}`);
}

/** Checks that the first calls of each operation would mean the same across a process boundary. */
function strictSubject() {
  const calls = new Map();
  async function checked(operation, input) {
    assertJson(input, "The input");
    const before = JSON.stringify(input);
    const reply = await referenceSubject.call(operation, input);
    if (JSON.stringify(input) !== before) throw new Error("It changed its input.");
    assertJson(reply, "The reply");
    return reply;
  }
  return {
    call(operation, input) {
      calls.set(operation, (calls.get(operation) ?? 0) + 1);
      return calls.get(operation) <= 5 ? checked(operation, input) : referenceSubject.call(operation, input);
    },
  };
}

/** Runs an area's relations, or what `chosen` makes of them, against our packages. MMM_SEED and MMM_RUNS choose other cases, and more. */
export async function testArea(area, chosen = (relations) => relations) {
  const { MMM_DEFECTS, MMM_SEED, MMM_RUNS } = process.env;
  const relations = chosen(await loadRelations([area]));
  const flags = (MMM_DEFECTS ?? "").split(/[\s,]+/).filter(Boolean);
  const prefix = flags.length > 0 ? `MMM_DEFECTS=${flags.join(",")} ` : "";

  test(`the ids of the ${area} relations are distinct and start with their area`, () => {
    const ids = relations.map(({ id }) => id);
    expect(ids.filter((id, i) => !id.startsWith(`${area}.`) || ids.indexOf(id) !== i)).toEqual([]);
  });

  testRelations(test, relations, strictSubject(), {
    seed: MMM_SEED ? Number(MMM_SEED) : undefined,
    runs: MMM_RUNS ? Number(MMM_RUNS) : undefined,
    falseAlarm: FALSE_ALARM / areas.length,
    replayCommand: (token) => `${prefix}corepack pnpm mmm verify --replay ${token}`,
  });
}

const SLOW = {
  report: ["large-plans", "sheets", "whole-page"],
  compare: ["named-differences", "steps", "threshold"],
  pipeline: ["refit-carried"],
  model: ["check-verdicts", "change-evidence", "unfit-refused"],
  review: ["backtest-folds"],
  fit: ["run-recorded", "goes-on", "starts-afresh"],
};

export const slowAreas = Object.keys(SLOW);

/** Relations that draw large pages, refit or take dozens of comparisons. slow.long.test.ts runs them. */
export const isSlow = ({ id }) => SLOW[id.split(".")[0]]?.includes(id.split(".")[1]) ?? false;

export const quick = (relations) => relations.filter((relation) => !isSlow(relation));

/** The other relations, with a share of the cases of those that match. `mmm verify` runs them all. */
export const sampled = (pattern, share) => (relations) =>
  quick(relations).map((relation) =>
    pattern.test(relation.id) ? { ...relation, runs: Math.ceil(share * relation.runs) } : relation,
  );
