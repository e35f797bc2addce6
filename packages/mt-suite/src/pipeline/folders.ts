import { allOf, anchor, identical, isTrue, listOf } from "@mmm/metamorphic";
import fc from "fast-check";

type Files = Readonly<Record<string, string>>;

interface Reading {
  readonly files: Files;
  readonly warnings: readonly string[];
}

const OPTIONAL = ["audit.json", "draws/chain-1.csv", "draws/chain-2.csv", "report.html"];
const recipes = fc.record({ names: fc.subarray(OPTIONAL), length: fc.nat(3) });

/** Every file's text says which run wrote it. */
const filesOf = ({ names, length }: { names: string[]; length: number }, run: number): Files =>
  Object.fromEntries(["analysis.json", ...names].map((name) => [name, `${run}`.repeat(length + 1)]));

const isOneOf = (files: Files, runs: readonly Files[]) =>
  runs.some((run) => JSON.stringify(run) === JSON.stringify(files));

const onFolder = { basis: "theorem", cost: "slow", mustSucceed: true } as const;

const killed = anchor({
  ...onFolder,
  id: "pipeline.killed-run",
  claim:
    "Wherever a run is killed, no file that both it and the run before have is missing or half written, and a reader gets all of one run.",
  operation: "pipeline.killed",
  runs: 10,
  source: fc.tuple(recipes, recipes).map((pair) => pair.map(filesOf)),
  input: ([earlier, later]) => ({ earlier, later }),
  expect(moments: (Reading & { left: Files })[], [earlier, later]) {
    const shared = Object.keys(earlier).filter((name) => name in later);
    return allOf({
      atomic: isTrue(
        moments.every(({ left }) =>
          shared.every((name) => [earlier[name], later[name]].includes(left[name])),
        ),
        "each file is the old one or the new",
        moments,
      ),
      whole: isTrue(
        moments.every(({ files, warnings }) => isOneOf(files, [earlier, later]) && warnings.length === 0),
        "each reading is of one run",
        moments,
      ),
      first: identical(moments[0].files, earlier),
      last: identical(moments[moments.length - 1].files, later),
    });
  },
});

const overlapping = anchor({
  ...onFolder,
  id: "pipeline.overlapping-runs",
  claim: "Runs that write to one folder at once leave the files of exactly one of them.",
  operation: "pipeline.overlap",
  source: listOf(recipes, 2, 3).map((all) => all.map(filesOf)),
  input: (runs) => ({ runs }),
  expect: ({ files, warnings }: Reading, runs) => [
    isTrue(isOneOf(files, runs), "the folder holds one run", files),
    identical(warnings, []),
  ],
});

const mixed = anchor({
  ...onFolder,
  id: "pipeline.mix-named",
  claim:
    "A reader names a file that was swapped for another run's, even one of the same size, and no other file.",
  operation: "pipeline.overlap",
  runs: 10,
  source: recipes,
  input: (recipe) => ({
    runs: [filesOf(recipe, 0)],
    edits: { "analysis.json": filesOf(recipe, 1)["analysis.json"], "notes.txt": "mine" },
  }),
  expect: ({ warnings }: Reading) =>
    identical(warnings.join().match(/[\w-]+\.(json|csv|html|txt)/g), ["analysis.json"]),
});

export const folders = [killed, overlapping, mixed];
