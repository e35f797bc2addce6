import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => ({
  file: `prior-store/src/${file}.ts`,
  find,
  replace,
});

export const defects: readonly Defect[] = [
  {
    id: "stateful.stale-read",
    mistake: "A ledger remembers what it last read, and forgets it only after an append that succeeds.",
    harm: "Studies that were stored just before a connection dropped are missing from the next fit.",
    edits: [
      edit("ledger/ledger", "const event = (row: Row)", "let known;\nconst event = (row: Row)"),
      edit("ledger/ledger", "read(event).then(sealed)", "(known ??= read(event).then(sealed))"),
      edit(
        "ledger/ledger",
        "distinct(readEvents(events)))",
        "distinct(readEvents(events))).then((receipt) => ((known = undefined), receipt))",
      ),
    ],
    caughtBy: ["stateful.memory", "stateful.sqlite"],
  },
  {
    id: "stateful.failure-sticks",
    mistake: "Each call waits for the last one to succeed, not just to end.",
    harm: "After one refused study, every later call on that ledger fails with the same message.",
    edits: [edit("ledger/ledger", "turn.then(work, work)", "turn.then(work)")],
    caughtBy: ["stateful.memory", "stateful.sqlite"],
  },
  {
    id: "stateful.forgets-on-reopen",
    mistake: "To save a query, SQLite is asked only for the ids that this connection has written.",
    harm: "An import can be repeated within one process, and fails when the command is run again.",
    edits: [
      edit("ledger/sqlite", "function hasTables()", "const written = new Set();\nfunction hasTables()"),
      edit("ledger/sqlite", "reader.find(ids)", "reader.find(ids.filter((id) => written.has(id)))"),
      edit("ledger/sqlite", "const insert =", "for (const { id } of rows) written.add(id);\nconst insert ="),
    ],
    caughtBy: ["stateful.sqlite"],
  },
  {
    id: "stateful.snapshot-keeps-withdrawn",
    mistake:
      "When a snapshot is resumed, only the retractions and corrections that came after it are applied.",
    harm: "A study that was withdrawn long ago counts again.",
    edits: [
      edit(
        "snapshot",
        "...readEvents(earlier),",
        '...readEvents(earlier).map((old) => (old.target ? { ...old, target: "-" } : { ...old, supersedes: undefined })),',
      ),
    ],
    caughtBy: ["stateful.memory"],
  },
  {
    id: "stateful.merge-picks-a-side",
    mistake: "A merge keeps one event for each id, so the other ledger's content wins a conflict.",
    harm: "Two teams hold different results under one name, and the merge reports no conflict.",
    edits: [edit("log", "[JSON.stringify(event), event]", "[event.id, event]")],
    caughtBy: ["stateful.memory"],
  },
];
