import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [
  { file: `prior-store/src/${file}`, find, replace },
];

export const defects: readonly Defect[] = [
  {
    id: "store.no-dedup",
    mistake: "The fold counts a redelivered event twice.",
    harm: "A retried upload makes one experiment look like two.",
    edits: edit(
      "snapshot.ts",
      "version === undefined ? log :",
      "version === undefined ? (from ? log : readEvents(events)) :",
    ),
    caughtBy: ["store.idempotent"],
  },
  {
    id: "store.arrival-order",
    mistake: "The fold sums in the order of arrival, as if floating-point addition were associative.",
    harm: "Two copies of one ledger differ in the last bits, and their seeded fits then give different numbers.",
    edits: edit("fold.ts", "order.forEach((i)", "order.toSorted().forEach((i)"),
    caughtBy: ["store.order"],
  },
  {
    id: "store.locale-order",
    mistake: "Ids are sorted with localeCompare, which varies by machine and ties distinct ids.",
    harm: "The same ledger and seed give other numbers on a colleague's machine.",
    edits: edit("order.ts", "compareText(texts[a], texts[b])", "texts[a].localeCompare(texts[b])"),
    caughtBy: ["store.order", "store.snapshot"],
  },
  {
    id: "store.prefix-ties",
    mistake:
      "In a large log, an id that ends just where a sort key does is taken to equal the ids that it begins.",
    harm: "The order of arrival changes the last bits, but only once a ledger has grown.",
    edits: edit("order.ts", ".length >= to", ".length > to"),
    caughtBy: ["store.many-names"],
  },
  {
    id: "store.first-wins",
    mistake: "An id that arrives again is skipped without a look at its content.",
    harm: "A corrected result is dropped in silence, and which one counts depends on the order of files.",
    edits: edit("log.ts", "conflicts.size > 0", "false"),
    caughtBy: ["store.conflict"],
  },
  {
    id: "store.early-retraction",
    mistake: "A retraction that arrives before its target is discarded.",
    harm: "After two ledgers are merged, a withdrawn study counts again.",
    edits: edit(
      "log.ts",
      "if (!first) seen",
      'if (event.type === "retraction" && !seen.has(event.target)) continue;\nif (!first) seen',
    ),
    caughtBy: ["store.retract", "store.order"],
  },
  {
    id: "store.retracted-correction",
    mistake: "A correction that was retracted still supersedes its target.",
    harm: "Withdrawing a bad correction loses the experiment altogether.",
    edits: edit("standing.ts", " || retracted.has(event.id)", ""),
    caughtBy: ["store.undo-correction"],
  },
  {
    id: "store.supersede-keeps-old",
    mistake: "A correction is counted beside the study that it supersedes.",
    harm: "One experiment counts twice, and its wrong reading still pulls the answer.",
    edits: edit("standing.ts", "id && !withdrawn.has(id)", "id && withdrawn.has(id)"),
    caughtBy: ["store.supersede"],
  },
  {
    id: "store.replay-off-by-one",
    mistake: "A version is used as an index, so replay takes one event too many.",
    harm: "An old analysis cannot be reproduced: it sees the next study.",
    edits: edit("snapshot.ts", "log.slice(0, version)", "log.slice(0, version && version + 1)"),
    caughtBy: ["store.replay"],
  },
  {
    id: "store.se-as-variance",
    mistake: "A study's precision is 1/se, not 1/se².",
    harm: "A very precise lift test has little effect on the fit.",
    edits: edit("fold.ts", "weight / se ** 2", "weight / se"),
    caughtBy: ["store.worked-example", "store.definition", "store.units"],
  },
  {
    id: "store.diagonal-only",
    mistake: "A measurement of several coordinates updates only their own precisions.",
    harm: "A test of two channels together is taken to have measured each alone.",
    edits: edit("fold.ts", "strength * c * direction[j][1]", "0"),
    caughtBy: ["store.definition", "store.moments"],
  },
  {
    id: "store.weight-on-se",
    mistake: "The weight divides the standard error, so it is squared.",
    harm: "Old and doubted studies fade twice as fast as the config says.",
    edits: edit("fold.ts", "const strength = weight", "const strength = weight * weight"),
    caughtBy: ["store.definition", "store.evidence"],
  },
  {
    id: "store.ages-by-clock",
    mistake: "Studies age to today's date.",
    harm: "The same data, ledger and seed give another answer tomorrow.",
    edits: edit(
      "weigh.ts",
      "options.asOf ?? options.lastDate",
      "options.asOf ?? new Date().toISOString().slice(0, 10)",
    ),
    caughtBy: ["store.weights"],
  },
  {
    id: "store.validation-leaks",
    mistake: "A validation study has no weight, but still widens its pool and moves the date.",
    harm: "A study that was held back to test the model changes the model.",
    edits: edit("weigh.ts", "out || !counts(event)", "out"),
    caughtBy: ["store.weightless"],
  },
  {
    id: "store.fixed-effect",
    mistake: "A pool's τ² is computed and never added to its studies.",
    harm: "Experiments that contradict each other make the fit more certain.",
    edits: edit("weigh.ts", "between.get(event.pool) ?? 0", "0"),
    caughtBy: ["store.pool-folded"],
  },
  {
    id: "store.negative-tau",
    mistake: "τ² is not cut off at 0.",
    harm: "Studies that happen to agree are trusted more than their own standard errors allow.",
    edits: edit("pooling.ts", "excess > 0 ?", "pairs > 0 ?"),
    caughtBy: ["store.pool-example"],
  },
  {
    id: "store.windows-merged",
    mistake: "Studies of one channel share a coordinate whatever their dates.",
    harm: "A test of one season is compared with the model's return over all the data.",
    edits: edit(
      "quantity.ts",
      "JSON.stringify(quantityOf(study))",
      "JSON.stringify({ ...quantityOf(study), start: undefined, end: undefined })",
    ),
    caughtBy: ["store.evidence"],
  },
  {
    id: "store.lost-race",
    mistake: "A commit that lost to another writer is acknowledged all the same.",
    harm: "Of two people who add a study at once, one is told that it is stored, and it is not.",
    edits: edit(
      "ledger/append.ts",
      "(await storage.commit(head.version, rows))",
      "(await storage.commit(head.version, rows), true)",
    ),
    caughtBy: ["store.rivals"],
  },
  {
    id: "store.retry-refused",
    mistake: "Any id that the ledger holds is a conflict, even with the same content.",
    harm: "After a crash the import cannot be repeated, so people rename the study and count it twice.",
    edits: edit("ledger/append.ts", "old && differences(old, event).length > 0", "old"),
    caughtBy: ["store.crash-retry"],
  },
  {
    id: "store.torn-append",
    mistake: "A SQLite transaction is committed on the way out, even after an error.",
    harm: "An import that fails halfway leaves half of its studies in the ledger.",
    edits: edit("ledger/sqlite.ts", 'db.exec("ROLLBACK")', 'db.exec("COMMIT")'),
    caughtBy: ["store.crash-retry-sqlite"],
  },
  {
    id: "store.tail-unchecked",
    mistake: "The check follows the hash chain, and does not ask where it should end.",
    harm: "Deleting the newest studies leaves a ledger that passes its check.",
    edits: edit(
      "ledger/chain.ts",
      "if (rows.length === 0) break;",
      "if (rows.length === 0) return { ...previous, problems };",
    ),
    caughtBy: ["store.damage"],
  },
  {
    id: "store.password-shown",
    mistake: "A ledger's name hides the password before the host, but keeps the URL's parameters.",
    harm: "A password given as ?password= is printed in logs and saved with the fit.",
    edits: edit(
      "ledger/location.ts",
      "if (scheme) return",
      "if (scheme && !user) return location;\nif (scheme) return",
    ),
    caughtBy: ["store.password"],
  },
  {
    id: "store.one-sided-interval",
    mistake: "An interval's level is read as one-sided: 90% gives z = 1.28, not 1.64.",
    harm: "Every study that is stated with an interval counts for too little.",
    edits: [{ file: "pipeline/src/study-file/result.ts", find: "(1 + level) / 2", replace: "level" }],
    caughtBy: ["store.study-forms"],
  },
  {
    id: "store.se-in-totals",
    mistake: "A total lift is divided by its spend, and its standard error is not.",
    harm: "A study that is stated in totals is stored, and has no effect.",
    edits: [{ file: "pipeline/src/study-file/result.ts", find: "se / Math.abs(divisor)", replace: "se" }],
    caughtBy: ["store.study-forms"],
  },
  {
    id: "store.bad-row-skipped",
    mistake: "A study file's bad rows are skipped if any row is good.",
    harm: "An experiment never reaches the ledger, and the import reports success.",
    edits: [
      {
        file: "pipeline/src/study-file/table.ts",
        find: "if (problems.length > 0) throw",
        replace: "if (studies.length === 0) throw",
      },
    ],
    caughtBy: ["store.bad-rows"],
  },
  {
    id: "store.unknown-channel-silent",
    mistake: "A study of a channel that the data lacks is left out with no warning.",
    harm: 'A study of "TV" has no effect on "tv", and the fit passes for calibrated.',
    edits: [
      {
        file: "pipeline/src/calibration/evidence.ts",
        find: 'cause === "excluded"',
        replace: 'cause === "unknown"',
      },
    ],
    caughtBy: ["store.never-silent"],
  },
  {
    id: "store.study-judges-itself",
    mistake: "A study is checked against the fit that it has already moved.",
    harm: "The more precise a biased study is, the better it seems to agree with the data.",
    edits: [
      {
        file: "pipeline/src/calibration/calibrate.ts",
        find: "fit.evidence.length === 0 ?",
        replace: "fit.evidence.length >= 0 ?",
      },
    ],
    caughtBy: ["store.calibration"],
  },
];
