import { execSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const fixture = (name) => new URL(`./fixtures/${name}`, import.meta.url);

test("the verdicts on our own code keep their format", async () => {
  const { code, stdout } = await mmm(
    "verify",
    "--relation",
    "store.idempotent",
    "--runs",
    "30",
    "--seed",
    "5",
    "--json",
  );
  expect([code, JSON.parse(stdout)]).toEqual([0, JSON.parse(readFileSync(fixture("verify-1.json"), "utf8"))]);
});

test("the command that a failure prints shows that failure again", async () => {
  const { code, stdout } = await mmm(
    "verify",
    "--relation",
    "store.idempotent",
    "--defect",
    "store.no-dedup",
  );
  const [, words] = /Replay +corepack pnpm mmm (.*)/.exec(stdout);
  expect(await mmm(...words.split(" "))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(stdout.split("\n\n1 relation")[0]),
  });
  expect(code).toBe(1);
});

test.for([
  [["--relation", "store.idempotant"], "The nearest are store.idempotent"],
  [["--replay", "1/store.idempotent/1"], "not a replay token"],
  [["--replay", "2/store.idempotent/1/0/1e-9"], "Upgrade"],
  [["--replay", "1/store.idempotent/1/0:999999/1e-9"], "generator has changed"],
  [["--replay", "1/store.idempotent/1/0/1e-9", "--seed", "2"], "--seed would have no effect"],
  [["--relation", "graph", "--cost", "refit"], "None of those"],
  [["--relation", "graph", "--against", "exit 3"], "exited with code 3"],
])("verify %j is bad usage", async ([words, message]) => {
  expect(await mmm("verify", ...words)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;
if (!hasPython) console.warn("Skipping the Python adapter: python3 is not installed.");

describe.runIf(hasPython || process.env.CI)("the Python adapter", () => {
  const adapter = `python3 "${join(ROOT, "examples/adapters/plain.py")}"`;

  test("passes all that it offers, and the rest is unsupported", async () => {
    const { code, stdout, stderr } = await mmm("verify", "--against", adapter, "--json");
    const { summary } = JSON.parse(stdout);
    expect([code, stderr]).toEqual([0, ""]);
    expect(summary).toMatchObject({ violated: 0, inconclusive: 0, errored: 0 });
    expect(Math.min(summary.held, summary.unsupported)).toBeGreaterThanOrEqual(7);
  });

  test("its planted mistake is caught, shrunk, and replayed by the printed command", async () => {
    const junit = join(scratch(), "verdicts.xml");
    const words = ["--relation", "store.pool-exact", "--json", "--junit", junit];
    const { code, stdout } = await mmm(
      "verify",
      "--against",
      `${adapter} --mistake 'fixed-effect'`,
      ...words,
    );
    const [{ verdict, counterexample }] = JSON.parse(stdout).relations;
    expect([code, verdict, counterexample.calls[0].input.results.length]).toEqual([1, "violated", 2]);
    expect(readFileSync(junit, "utf8")).toContain('failures="1"');

    const printed = counterexample.replay.replace("corepack pnpm mmm", "printf '%s\\n'");
    const again = await mmm(...execSync(printed, { encoding: "utf8" }).trimEnd().split("\n"), "--json");
    expect(JSON.parse(again.stdout).relations[0].counterexample).toEqual(counterexample);
  });

  const ridge = `python3 "${join(ROOT, "examples/adapters/ridge.py")}"`;
  const verdictsOf = async (command, ...words) => {
    const { stdout, stderr } = await mmm("verify", "--against", command, "--json", ...words);
    expect(stderr).toBe("");
    return JSON.parse(stdout).relations;
  };

  test("a ridge regression that declares its conventions raises no alarm", async () => {
    const relations = await verdictsOf(ridge, "--relation", "whole", "--relation", "model.adstock-*");
    expect(
      relations.filter(({ verdict }) => verdict !== "held").map(({ id, verdict }) => [id, verdict]),
    ).toEqual([
      ["model.adstock-conserves", "unsupported"],
      ["model.adstock-impulse", "unsupported"],
      ["whole.noise-widens", "unsupported"],
    ]);
    expect(relations).toHaveLength(15);
  });

  test("its penalty on unscaled columns is caught, and shrunk to a year of two channels", async () => {
    const [{ verdict, counterexample }] = await verdictsOf(
      `${ridge} --mistake unscaled`,
      "--relation",
      "whole.units",
    );
    const { table, channels } = counterexample.calls[0].input;
    expect([verdict, table.week.length, channels.length]).toEqual(["violated", 52, 2]);
  });

  test("a misspelt convention is pointed out", async () => {
    const program = join(scratch(), "misspelt.py");
    writeFileSync(
      program,
      `${readFileSync(join(ROOT, "examples/adapters/protocol.py"))}\nserve("", {}, {"maxlag": "none"})`,
    );
    const { stderr } = await mmm("verify", "--against", `python3 "${program}"`, "--relation", "graph.layers");
    expect(stderr).toContain('No relation depends on "maxlag". The nearest convention is maxLag.');
  });

  test("a run that judges nothing does not pass", async () => {
    expect(await mmm("verify", "--against", adapter, "--relation", "store.idempotent")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Nothing was judged"),
    });
  });
});
