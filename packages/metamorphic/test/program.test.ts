import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { anchor, identical, listOf, replay, runRelation, startProgram } from "../src/index.ts";

const COMMAND = `"${process.execPath}" "${fileURLToPath(new URL("./fixtures/program.js", import.meta.url))}"`;

async function started(options) {
  const program = await startProgram(COMMAND, options);
  onTestFinished(() => program.close());
  return program;
}

/** A process that has ended may wait a while as a zombie, where nothing reaps orphans. */
const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);

async function expectGone(pids) {
  for (let tries = 0; tries < 100 && pids.some(isRunning); tries++) await setTimeout(50);
  expect(pids.filter(isRunning)).toEqual([]);
}

test("a case shrinks and replays across the pipe", async () => {
  const largest = anchor({
    id: "largest",
    claim: "It gives the largest.",
    basis: "theorem",
    operation: "sum",
    source: listOf(fc.nat(99), 1, 9),
    expect: (output, list) => identical(output, Math.max(...list)),
  });
  const program = await started();
  expect(program).toMatchObject({ name: "fixture", operations: ["sum"], conventions: { base: 10 } });
  const { counterexample } = await runRelation(largest, program);
  expect(counterexample.source).toEqual([1, 1]);
  expect((await replay(largest, await started(), counterexample.token)).counterexample).toEqual(
    counterexample,
  );
});

test("each kind of reply arrives, in order, with every double intact", async () => {
  const program = await started();
  const output = [Number.NaN, -Infinity, 5e-324, 0.1 + 0.2, "é\n\u2028😀", null];
  const replies = [{ output }, { output: null }, { refused: "bad" }, { unsupported: "regions" }];
  expect(await Promise.all(replies.map((reply) => program.call("reply", reply)))).toEqual(replies);
  await expect(program.call("reply", { error: "it broke" })).rejects.toThrow("it broke");
  await expect(program.call("reply", { result: 1 })).rejects.toThrow("exactly one of");
  await expect(program.call("raw", '{"id": ID, "output": NaN}')).rejects.toThrow(
    'Write NaN as {"$number": "NaN"}',
  );
  expect(await program.call("raw", '{"id": ID, "output": 1}\r')).toEqual({ output: 1 });
});

test("noise is counted, and never taken for the reply", async () => {
  const program = await started();
  expect(await program.call("noisy")).toEqual({ output: "fresh" });
  expect(program.noise()).toEqual({ lines: 3, first: "Iteration 1" });
});

test.for([
  ["crash", /exited with code 3.*Traceback: it broke/s],
  ["flood", /more than 64 MB/],
])("after a %s, all that it started is ended, and it starts again", async ([operation, why]) => {
  const program = await started();
  const { output: pids } = await program.call("spawn");
  expect(pids.map(isRunning)).toEqual([true, true]);
  await expect(program.call(operation)).rejects.toThrow(why);
  expect(await program.call("sum", [1, 2])).toEqual({ output: 3 });
  await expectGone(pids);
});

test("a hang is a time-out, and is cleaned up", async () => {
  const program = await started({ timeoutMs: 50_000 });
  const { output: pids } = await program.call("spawn");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reply = program.call("hang");
  await vi.advanceTimersByTimeAsync(50_001).finally(vi.useRealTimers);
  expect((await reply).timedOut).toContain("within 50 s");
  await expectGone(pids);
  expect(await program.call("sum", [1, 2])).toEqual({ output: 3 });
});

test("an interruption ends it in the middle of a call", async () => {
  const controller = new AbortController();
  const program = await started({ signal: controller.signal });
  const { output: pids } = await program.call("spawn");
  const reply = program.call("hang");
  await setTimeout(1);
  controller.abort();
  await expect(reply).rejects.toThrow("ended");
  await expectGone(pids);
});

test.for([
  ["no-such-program-here", /code 127.*not found/s],
  [`${COMMAND} '{"protocol": 2, "operations": []}'`, /protocol 2.*Upgrade/],
  [`${COMMAND} '{"protocol": 1}'`, /must be/],
])("a failed handshake says why: %#", ([command, why]) => expect(startProgram(command)).rejects.toThrow(why));
