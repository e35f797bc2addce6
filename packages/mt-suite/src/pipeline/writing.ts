// What a write leaves in a folder, and what a reader makes of it.
import { allOf, type Expectation, identical, isTrue, property, seeds } from "@mmm/metamorphic";
import { diceFor } from "../results/cases/recipe.ts";
import { contentsOf, fitRecipes } from "./fits.ts";

type Files = Readonly<Record<string, string>>;

interface Outcome {
  /** Every file under the scratch folder, hidden ones too. An empty folder's path ends in `/`. */
  readonly left: Files;
  readonly refused?: string;
  readonly thrown?: string;
  readonly warnings?: readonly string[];
  readonly reads?: number;
}

const SCRIPTED = {
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operations: ["pipeline.folder"],
  source: seeds(),
} as const;

const shown = ({ left }: Outcome) =>
  Object.fromEntries(Object.entries(left).filter(([path]) => !path.endsWith("manifest.json")));
const under = (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`out/${name}`, text]));

const leaves = property({
  ...{ ...SCRIPTED, id: "pipeline.write-leaves", runs: 28 },
  claim:
    "A write replaces its own files and drops those that it calls obsolete. One with a manifest also drops the rest of the last such run. It never drops an input or a user's file, and leaves nothing hidden.",
  async check(seed, { call }) {
    const { below } = diceFor({ seed }, "files");
    const some = (names: readonly string[]) => names.filter(() => below(2) === 0);
    const filesOf = (names: readonly string[], text: string) =>
      Object.fromEntries(names.map((name) => [name, text]));
    const pool = ["a.csv", "b.csv", "c.csv", "d.csv", "e.csv", "f.csv"];
    const [earlier, own] = [
      filesOf([...some(pool), "deep/er/kept.csv"], "old"),
      filesOf(some(pool).slice(0, 2), "mine"),
    ];
    const later = filesOf([...some(pool), "deep/er/kept.csv"], "new");
    const [obsolete, inputs] = [
      [...some(pool), "deep"],
      some(pool).filter((name) => !(name in later) && below(2) === 0),
    ];
    const [wasListed, isListed] = [below(4) > 0, below(3) > 0];
    const steps = [
      { write: earlier, manifest: wasListed },
      { put: under(own) },
      { write: later, manifest: isListed, obsolete, inputs, bytes: below(2) === 0 },
    ];
    const outcome = await call<Outcome>("pipeline.folder", { steps });
    const isDropped = (name: string) =>
      !inputs.includes(name) && (obsolete.includes(name) || (wasListed && isListed && name in earlier));
    const kept = Object.entries({ ...earlier, ...own }).filter(([name]) => !isDropped(name));
    return [
      identical(shown(outcome), under({ ...Object.fromEntries(kept), ...later })),
      identical(
        Object.keys(outcome.left).length - Object.keys(shown(outcome)).length,
        Number(wasListed || isListed),
      ),
    ];
  },
});

/** What each failure of a system call means to a user. */
const CAUSES = {
  EACCES: /permission/,
  EPERM: /permission.*open/,
  EBUSY: /open/,
  EROFS: /read-only/,
  ENOSPC: /full/,
  EDQUOT: /quota/,
  EFBIG: /larger/,
  ENOTDIR: /file, not a folder/,
  ENAMETOOLONG: /too long/,
  EODD: /made-up failure/,
};

const allOrNone = property({
  ...{ ...SCRIPTED, id: "pipeline.write-refused", runs: 2 },
  claim:
    "A write that cannot be done changes nothing and leaves no folder. It names the place and the cause, unless it was interrupted or the fault is the program's.",
  async check(seed, { call }) {
    const put = { "out/a.csv": `${seed}`, "out/taken/own.txt": "mine", file: "mine" };
    const write = { "a.csv": "new", "more/b.csv": "new" };
    const cases: Record<string, readonly [step: object, refused?: RegExp, thrown?: RegExp]> = {
      "a folder is in the way": [{ write: { ...write, taken: "new" } }, /taken is a folder/],
      "it would replace an input": [{ write, inputs: ["a.csv"] }, /input a\.csv/],
      "the folder is a file": [{ write, to: "file" }, /is a file, not a folder/],
      "its parent is": [{ write, to: "file/out" }, /a file, not a folder/],
      "it is interrupted": [{ write, to: "new/deep/out", interrupted: true }, undefined, /abort/i],
      "the program fails": [
        { write, to: "new/out", failure: { code: "ERR_BUG" } },
        undefined,
        /made-up failure/,
      ],
      ...Object.fromEntries(
        Object.entries(CAUSES).map(([code, cause]) => [
          code,
          [{ write, failure: { code, syscall: "write" } }, cause],
        ]),
      ),
    };
    const results: Expectation[] = [];
    for (const [name, [step, cause, fault]] of Object.entries(cases)) {
      const {
        left,
        refused = "",
        thrown = "",
      } = await call<Outcome>("pipeline.folder", { steps: [{ put }, step] });
      const isSaid = cause
        ? cause.test(refused) && /(out|file): .*Nothing was changed.*--out/.test(refused)
        : Boolean(fault?.test(thrown));
      results.push(
        allOf({ [name]: [identical(left, put), isTrue(isSaid, "it says why", refused + thrown)] }),
      );
    }
    return results;
  },
});

const drafts = property({
  ...{ ...SCRIPTED, id: "pipeline.drafts", runs: 2 },
  claim:
    "A write clears the drafts of runs that have died or are over an hour old, and spares those that may still be writing, on any machine.",
  async check(_, { call }) {
    const kept = [
      { owner: "running", hours: 0.9 },
      { owner: "elsewhere", hours: 0.9 },
    ];
    const cleared = [
      { owner: "dead", hours: 0 },
      { owner: "nameless", hours: 0 },
      { owner: "running", hours: 1.1 },
      { owner: "elsewhere", hours: 1.1 },
    ];
    const steps = [
      { put: { "out/.own/notes": "mine", "out/old": "mine" } },
      { drafts: [...kept, ...cleared] },
      { write: { a: "new" } },
    ];
    const { left } = await call<Outcome>("pipeline.folder", { steps });
    return identical(
      Object.values(left).sort(),
      [...kept.map((own) => JSON.stringify(own)), "mine", "mine", "new"].sort(),
    );
  },
});

const reading = property({
  ...{ ...SCRIPTED, id: "pipeline.folder-read", runs: 2 },
  claim:
    "A reader names the files that were edited and counts those past three. It passes over deleted ones and a manifest that it cannot trust, follows no name out of the folder, and reads again if a run came meanwhile.",
  async check(_, { call }) {
    const write = Object.fromEntries([..."abcde"].map((name) => [`${name}.csv`, "run"]));
    const run = (...steps: object[]) =>
      call<Outcome>("pipeline.folder", { steps: [{ write, manifest: true }, ...steps] });
    const edited = async (count: number) =>
      (
        await run(
          {
            put: under(
              Object.fromEntries(
                Object.keys(write)
                  .slice(0, count)
                  .map((name) => [name, "edit"]),
              ),
            ),
          },
          { read: {} },
        )
      ).warnings?.join();
    const manifest = Object.keys((await run()).left).find((path) => path.endsWith("manifest.json")) ?? "";
    const listing = (format: number, ...names: string[]) => ({
      put: {
        victim: "mine",
        [manifest]: JSON.stringify({ format, files: Object.fromEntries(names.map((name) => [name, "0"])) }),
      },
    });
    const pending = (moves: object) => ({
      put: {
        victim: "mine",
        "out/x/own": "mine",
        "out/.mmm-commit/run/0": "late",
        "out/.mmm-commit/run/moves.json": JSON.stringify(moves),
      },
    });
    const outside = await run(listing(1, "a.csv", "../victim"), { write: { z: "new" }, manifest: true });
    const escaping = await run(pending({ names: ["a.csv"], obsolete: ["x/../../victim"] }), { read: {} });
    const blocked = await run(pending({ names: ["x"] }), { read: {} });
    const [overtaken, failed, failedOnce] = [
      await run({ read: { overtaken: true } }),
      await run({ read: { fails: true } }),
      await run({ read: { overtaken: true, fails: true } }),
    ];
    const matches = (text: string | undefined, pattern: RegExp) =>
      isTrue(pattern.test(text ?? ""), `it says ${pattern}`, text);
    return allOf({
      three: matches(await edited(3), /out .*: a\.csv, b\.csv, c\.csv changed .*`mmm analyze`/),
      five: matches(await edited(5), /: a\.csv, b\.csv, c\.csv and 2 more changed/),
      deleted: identical((await run(listing(1, "gone.csv"), { read: {} })).warnings, []),
      "a newer manifest": identical((await run(listing(2, "a.csv"), { read: {} })).warnings, []),
      "a name that leads out": [
        identical(
          [outside.left.victim, escaping.left.victim, escaping.left["out/a.csv"]],
          ["mine", "mine", "run"],
        ),
        matches(escaping.refused, /outside/),
      ],
      "a file that cannot be put in place": [
        matches(blocked.refused, /mix of two runs.*kept in .*commit/),
        identical(blocked.left["out/.mmm-commit/run/0"], "late"),
      ],
      overtaken: identical(
        [overtaken.reads, failed.reads, failedOnce.reads, Boolean(failed.thrown), failedOnce.thrown],
        [2, 1, 2, true, undefined],
      ),
    });
  },
});

const opening = property({
  ...{
    ...SCRIPTED,
    id: "pipeline.opening",
    runs: 2,
    operations: ["pipeline.folder", "pipeline.save"],
    source: fitRecipes,
  },
  claim:
    "A saved fit opens from its folder or its file, with a warning if the folder is a mix. One that is missing, damaged or no fit at all is refused as that, by its path. The file is laid out as safetensors.",
  async check(recipe, { call }) {
    const { saved } = await call<{ saved: string }>("pipeline.save", contentsOf(recipe));
    const bytes = Buffer.from(saved, "base64");
    const open = (load: string, content = bytes, ...steps: object[]) =>
      call<Outcome>("pipeline.folder", {
        steps: [
          {
            write: { "fit.safetensors": content.toString("latin1"), "a.csv": "run", "empty/b.csv": "" },
            bytes: true,
            manifest: true,
          },
          ...steps,
          { load },
        ],
      });
    const refuses = async (pattern: RegExp, ...given: Parameters<typeof open>) => {
      const { refused = "" } = await open(...given);
      return isTrue(pattern.test(refused), `it says ${pattern}`, refused);
    };
    const edit = { put: { "out/a.csv": "edit" } };
    const length = Number(bytes.readBigUInt64LE());
    const { __metadata__: about, ...tensors } = JSON.parse(bytes.toString("utf8", 8, 8 + length));
    let end = 0;
    const isLaidOut = Object.values<{ dtype: string; shape: number[]; data_offsets: number[] }>(
      tensors,
    ).every(({ dtype, shape: [size], data_offsets: [from, to] }) => {
      const follows = from === end;
      end = to;
      return dtype === "F64" && follows && to - from === 8 * size;
    });
    return allOf({
      warnings: identical(
        [
          await open("out"),
          await open("out", bytes, edit),
          await open("out/fit.safetensors", bytes, edit),
        ].map(({ warnings }) => warnings?.length),
        [0, 1, 0],
      ),
      missing: [
        await refuses(/no saved fit in .*empty.*fit\.safetensors/, "out/empty"),
        await refuses(/no saved fit in .*a\.csv/, "out/a.csv/out"),
      ],
      unreadable: await refuses(/^Cannot read.*other: \w/, "other", bytes, {
        put: { "other/fit.safetensors/own": "" },
      }),
      "no fit": await refuses(/a\.csv is not a saved fit.*`mmm fit`/, "out/a.csv"),
      damaged: await refuses(/fit\.safetensors is damaged.*`mmm fit`/, "out", bytes.subarray(0, -1)),
      "a stuck commit": await refuses(/^\S+ holds a mix/, "out", bytes, {
        put: { "out/.mmm-commit/run/moves.json": '{"names":["../x"]}' },
      }),
      layout: isTrue(
        isLaidOut &&
          length % 8 === 0 &&
          8 + length + end === bytes.length &&
          "posterior.channels.0.roi" in tensors &&
          /\w/.test(about.kind),
        "its arrays are aligned, typed, named by their paths and end to end",
      ),
    });
  },
});

export const writing = [leaves, allOrNone, drafts, reading, opening];
