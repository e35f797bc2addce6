import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("stateful.stale-read", ["stateful.memory", "stateful.sqlite"], {
    mistake: "A ledger remembers what it last read, and forgets it only after an append that succeeds.",
    harm: "Studies that were stored just before a connection dropped are missing from the next fit.",
    edits: [
      ["ledgerOn", "let turn = Promise.resolve();", "let known; $0"],
      ["ledgerOn", "read(event).then(sealed)", "known ??= $0", "let known"],
      [
        "ledgerOn",
        "append(storage, distinct($))",
        "$0.then((receipt) => ((known = undefined), receipt))",
        "let known",
      ],
    ],
  }),
  flag("stateful.failure-sticks", ["stateful.memory", "stateful.sqlite"], {
    mistake: "Each call waits for the last one to succeed, not just to end.",
    harm: "After one refused study, every later call on that ledger fails with the same message.",
    edit: ["ledgerOn", "turn.then(work, work)", "turn.then(work)"],
  }),
  flag("stateful.forgets-on-reopen", ["stateful.sqlite"], {
    mistake: "To save a query, SQLite is asked only for the ids that this connection has written.",
    harm: "An import can be repeated within one process, and fails when the command is run again.",
    edits: [
      [
        "sqliteStorage",
        "reader.find(ids)",
        "reader.find(ids.filter((id) => db.written?.has(id)))",
        "db.inTransaction",
      ],
      [
        "sqliteStorage",
        "insert.run([row.version, ...$]);",
        "(db.written ??= new Set()).add(row.id); $0",
        "db.inTransaction",
      ],
    ],
  }),
  flag("stateful.snapshot-keeps-withdrawn", ["stateful.memory"], {
    mistake:
      "When a snapshot is resumed, only the retractions and corrections that came after it are applied.",
    harm: "A study that was withdrawn long ago counts again.",
    edit: [
      "replay",
      "readEvents(earlier)",
      'readEvents(earlier).map((old) => (old.target ? { ...old, target: "-" } : { ...old, supersedes: undefined }))',
      "const earlier = from?.events ?? []",
    ],
  }),
  flag("stateful.merge-picks-a-side", ["stateful.memory", "store.merge-laws", "store.merge-union"], {
    mistake: "A merge keeps one event for each id, so the other ledger's content wins a conflict.",
    harm: "Two teams hold different results under one name, and the merge reports no conflict.",
    edit: ["merge", "JSON.stringify(event)", "event.id"],
  }),
];
