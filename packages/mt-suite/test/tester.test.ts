import { checkTester, runRelation } from "@mmm/metamorphic";
import { describe, expect, test } from "vitest";
import { runExhibit } from "../src/index.ts";
import { BROKEN } from "../src/tester/broken.ts";
import { relationRunner } from "../src/tester/testers.ts";

const setting = { seed: 1, runs: 10, max: 255 };

test("fast-check and our runner are honest about every predicate, on these seeds", async () => {
  const { sound, summary, blocks } = await runExhibit("tester", undefined);
  expect([sound, summary]).toEqual([true, expect.stringContaining("proves nothing about other seeds")]);
  // A search that took few branches would have met no shrinking.
  const shrinking = blocks[1].table.filter(
    (row) => row[1].includes("0 to 255") && row[3].startsWith("Honest"),
  );
  expect(shrinking.map((row) => Number(row[2]) > 500)).toEqual([true, true]);
});

test.for(Object.entries(BROKEN))("%s is refuted by a predicate that does expose it", async ([, make]) => {
  const { refutation } = await checkTester(make(setting));
  const predicate = (n) => !refutation.falseFor.includes(n);
  const report = make(setting)(predicate);
  if (refutation.fault === "misses a failure")
    expect([report, predicate(refutation.input)]).toEqual([undefined, false]);
  else expect([report.counterexample, ...report.steps].filter(predicate)).toContain(refutation.input);
});

test("the broken testers are refuted on any seed, even where the last input repeats an earlier one", async () => {
  for (const [name, make] of Object.entries(BROKEN))
    for (let seed = 0; seed < 100; seed++)
      expect((await checkTester(make({ ...setting, seed }))).refutation, `${name}: ${seed}`).toBeDefined();
});

describe("our runner is refuted once it is broken", () => {
  const faultOf = async (run) => (await checkTester(relationRunner(setting, run))).refutation?.fault;

  test("by forgiving a late failure", async () => {
    const lenient = async (...args) => {
      const result = await runRelation(...args);
      return result.firstViolation === setting.runs ? { ...result, verdict: "held" } : result;
    };
    expect(await faultOf(lenient)).toBe("misses a failure");
  });

  test("by a shrinker that believes its fifth candidate fails", async () => {
    const credulous = (relation, subject, options) => {
      let sinceFailure = 0;
      const call = (...args) => {
        const reply = subject.call(...args);
        if (sinceFailure > 0 || !reply.output) sinceFailure++;
        return sinceFailure === 6 ? { output: false } : reply;
      };
      return runRelation(relation, { call }, options);
    };
    expect(await faultOf(credulous)).toBe("shrinks to a passing input");
  });
});
