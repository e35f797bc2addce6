import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("store.no-dedup", ["store.idempotent", "store.respelled"], {
    mistake: "The fold counts a redelivered event twice.",
    harm: "A retried upload makes one experiment look like two.",
    edit: [
      "replay(events)",
      "version === undefined ? log : $earlier",
      "version === undefined ? (from ? log : readEvents(events)) : $earlier",
      "from: from",
    ],
  }),
  flag("store.arrival-order", ["store.order"], {
    mistake: "The fold sums in the order of arrival, as if floating-point addition were associative.",
    harm: "Two copies of one ledger differ in the last bits, and their seeded fits then give different numbers.",
    edit: ["addMeasurements", "order.forEach", "order.toSorted().forEach"],
  }),
  flag("store.locale-order", ["store.order", "store.snapshot"], {
    mistake: "Ids are sorted with localeCompare, which varies by machine and ties distinct ids.",
    harm: "The same ledger and seed give other numbers on a colleague's machine.",
    edit: ["orderOf", "compareText(texts[a], texts[b])", "texts[a].localeCompare(texts[b])"],
  }),
  flag("store.prefix-ties", ["store.many-names"], {
    mistake:
      "In a large log, an id that ends just where a sort key does is taken to equal the ids that it begins.",
    harm: "The order of arrival changes the last bits, but only once a ledger has grown.",
    edit: ["orderOf", "texts[run[0]].length >= to", "texts[run[0]].length > to"],
  }),
  flag("store.first-wins", ["store.conflict", "store.bad-log", "store.append"], {
    mistake: "An id that arrives again is skipped without a look at its content.",
    harm: "A corrected result is dropped in silence, and which one counts depends on the order of files.",
    edit: ["distinct", "conflicts.size > 0", "false"],
  }),
  flag(
    "store.early-retraction",
    ["store.retract", "store.order", "store.long-ledger-sqlite", "store.rot-sqlite"],
    {
      mistake: "A retraction that arrives before its target is discarded.",
      harm: "After two ledgers are merged, a withdrawn study counts again.",
      edit: [
        "distinct",
        "const first = seen.get(event.id);",
        '$0; if (event.type === "retraction" && !seen.has(event.target)) continue;',
      ],
    },
  ),
  flag("store.retracted-correction", ["store.undo-correction"], {
    mistake: "A correction that was retracted still supersedes its target.",
    harm: "Withdrawing a bad correction loses the experiment altogether.",
    edit: [
      "withdrawals",
      'event.type !== "retraction" && !withdrawn.has(event.id)',
      'event.type !== "retraction"',
    ],
  }),
  flag("store.supersede-keeps-old", ["store.supersede"], {
    mistake: "A correction is counted beside the study that it supersedes.",
    harm: "One experiment counts twice, and its wrong reading still pulls the answer.",
    edit: ["withdrawals", "!withdrawn.has(id)", "withdrawn.has(id)"],
  }),
  flag("store.replay-off-by-one", ["store.replay"], {
    mistake: "A version is used as an index, so replay takes one event too many.",
    harm: "An old analysis cannot be reproduced: it sees the next study.",
    edit: ["replay", "log.slice(0, version)", "log.slice(0, version && version + 1)"],
  }),
  flag("store.se-as-variance", ["store.worked-example", "store.definition", "store.units"], {
    mistake: "A study's precision is 1/se, not 1/se².",
    harm: "A very precise lift test has little effect on the fit.",
    edit: ["addMeasurements", "weight / se ** 2", "weight / se"],
  }),
  flag(
    "store.diagonal-only",
    ["store.definition", "store.moments", "store.undetermined", "store.solve-limit"],
    {
      mistake: "A measurement of several coordinates updates only their own precisions.",
      harm: "A test of two channels together is taken to have measured each alone.",
      edit: ["addObservation", "strength * c * direction[j][1]", "0"],
    },
  ),
  flag("store.weight-on-se", ["store.definition", "store.evidence"], {
    mistake: "The weight divides the standard error, so it is squared.",
    harm: "Old and doubted studies fade twice as fast as the config says.",
    edit: ["addMeasurements", "weight / se ** 2", "weight * weight / se ** 2"],
  }),
  flag("store.ages-by-clock", ["store.weights"], {
    mistake: "Studies age to today's date.",
    harm: "The same data, ledger and seed give another answer tomorrow.",
    edit: [
      "weigh",
      "options.asOf ?? options.lastDate",
      "options.asOf ?? new Date().toISOString().slice(0, 10)",
    ],
  }),
  flag("store.validation-leaks", ["store.weightless"], {
    mistake: "A validation study has no weight, but still widens its pool and moves the date.",
    harm: "A study that was held back to test the model changes the model.",
    edit: ["sift", "out || !counts(event)", "out"],
  }),
  flag("store.fixed-effect", ["store.pool-folded"], {
    mistake: "A pool's τ² is computed and never added to its studies.",
    harm: "Experiments that contradict each other make the fit more certain.",
    edit: ["weigh", "between.get(event.pool) ?? 0", "0"],
  }),
  flag("store.negative-tau", ["store.pool-example", "store.pool-exact"], {
    mistake: "τ² is not cut off at 0.",
    harm: "Studies that happen to agree are trusted more than their own standard errors allow.",
    edit: ["randomEffects", "excess > 0 ? $tau : 0", "pairs > 0 ? $tau : 0", "2 * pairs"],
  }),
  flag("store.windows-merged", ["store.evidence", "store.quantities-apart"], {
    mistake: "Studies of one channel share a coordinate whatever their dates.",
    harm: "A test of one season is compared with the model's return over all the data.",
    edit: ["byCoordinate", "quantityOf(study)", "{ ...quantityOf(study), start: undefined, end: undefined }"],
  }),
  flag("store.lost-race", ["store.rivals", "store.rivals-sqlite"], {
    mistake: "A commit that lost to another writer is acknowledged all the same.",
    harm: "Of two people who add a study at once, one is told that it is stored, and it is not.",
    edit: ["append", "await storage.commit(...$)", "($0, true)"],
  }),
  flag("store.retry-refused", ["store.crash-retry", "store.append-sqlite"], {
    mistake: "Any id that the ledger holds is a conflict, even with the same content.",
    harm: "After a crash the import cannot be repeated, so people rename the study and count it twice.",
    edit: ["append", "old && differences(old, event).length > 0", "old"],
  }),
  flag("store.torn-append", ["store.crash-retry-sqlite"], {
    mistake: "A SQLite transaction is committed on the way out, even after an error.",
    harm: "An import that fails halfway leaves half of its studies in the ledger.",
    edit: ["sqliteStorage", 'db.exec("ROLLBACK")', 'db.exec("COMMIT")'],
  }),
  flag("store.tail-unchecked", ["store.damage"], {
    mistake: "The check follows the hash chain, and does not ask where it should end.",
    harm: "Deleting the newest studies leaves a ledger that passes its check.",
    edit: [
      "verify",
      "if (rows.length === 0) break;",
      "if (rows.length === 0) return { ...previous, problems };",
      "const problems = []",
      'let previous = { version: 0, hash: "" }',
    ],
  }),
  flag("store.password-shown", ["store.password"], {
    mistake: "A ledger's name hides the password before the host, but keeps the URL's parameters.",
    harm: "A password given as ?password= is printed in logs and saved with the fit.",
    edit: [
      "ledgerName(location)",
      "if (scheme) return $;",
      "if (scheme && !user) return location; $0",
      'user ? $ : ""',
    ],
  }),
  flag("store.one-sided-interval", ["store.study-forms"], {
    mistake: "An interval's level is read as one-sided: 90% gives z = 1.28, not 1.64.",
    harm: "Every study that is stated with an interval counts for too little.",
    edit: ["resultOf", "(1 + level) / 2", "level"],
  }),
  flag("store.se-in-totals", ["store.study-forms"], {
    mistake: "A total lift is divided by its spend, and its standard error is not.",
    harm: "A study that is stated in totals is stored, and has no effect.",
    edit: ["resultOf", "se / Math.abs(divisor)", "se"],
  }),
  flag("store.bad-row-skipped", ["store.bad-rows"], {
    mistake: "A study file's bad rows are skipped if any row is good.",
    harm: "An experiment never reaches the ledger, and the import reports success.",
    edit: [
      "studiesIn",
      "problems.length > 0",
      "studies.length === 0",
      "problems: problems",
      "const studies = []",
    ],
  }),
  flag("store.unknown-channel-silent", ["store.never-silent"], {
    mistake: "A study of a channel that the data lacks is left out with no warning.",
    harm: 'A study of "TV" has no effect on "tv", and the fit passes for calibrated.',
    edit: ["panelEvidence", 'cause === "excluded"', 'cause === "unknown"'],
  }),
  flag("store.study-judges-itself", ["store.calibration"], {
    mistake: "A study is checked against the fit that it has already moved.",
    harm: "The more precise a biased study is, the better it seems to agree with the data.",
    edit: ["calibrate", "fit.evidence.length === 0", "fit.evidence.length >= 0"],
  }),
  flag("store.fork-counts-twice", ["store.merged-corrections"], {
    mistake: "Two corrections are taken for one study's only if they supersede the very same id.",
    harm: "After a merge, an experiment that one team corrected twice counts twice.",
    edit: [
      "outranked(corrections)",
      "families(corrections)",
      "(name) => corrections.find((each) => each.id === name).supersedes",
    ],
  }),
  flag("store.brand-ignored", ["store.brands"], {
    mistake: "A study's brand is stored, and never compared with the brand that is asked for.",
    harm: "One brand's TV test sets another brand's return.",
    edit: ["evidenceOf", "otherBrand(event, brand)", "undefined"],
  }),
  flag("store.brands-pooled", ["store.brands"], {
    mistake: "With no brand named, the studies of all brands are read.",
    harm: "A config from before the ledger was shared is calibrated by other brands' tests.",
    edit: ["evidenceOf", "refuseSeveral($);", ""],
  }),
  flag("store.export-end-unchecked", ["store.cut-export"], {
    mistake: "The search for an export's missing lines stops one short of its end.",
    harm: "A backup that lost its last line, a retraction, brings the withdrawn study back.",
    edit: ["exportReader", "first <= of", "first < of", "first++"],
  }),
  flag("store.file-unchecked", ["store.cut-file"], {
    mistake: "A check reads the rows, and takes the rest of the file on trust.",
    harm: "A copy that was cut short passes as a sound backup.",
    edit: ["ledgerOn", "await storage.faults?.()", "[]"],
  }),
  flag("store.file-left-open", ["store.cut-file"], {
    mistake: "Closing a ledger trusts the driver's `close` to close the file.",
    harm: "A service that opens the ledger for each request runs out of file descriptors.",
    edit: ["closeFile", 'db.exec("DETACH ledger");', ""],
  }),
  flag("store.root-certificate-unused", ["store.sslmode"], {
    mistake: "A root certificate is checked only in the modes that also check the host's name.",
    harm: "Under verify-ca, any server that answers is given the password.",
    edit: ["tlsOptions", "checksName || options.ca !== undefined", "checksName"],
  }),
  flag("store.first-search-path", ["store.search-path"], {
    mistake: "Of several search paths among the options, the first holds.",
    harm: "psql shows one schema's ledger, and studies are read from another's.",
    edit: ["targetOf", "$paths.at(-1)", "$paths.at(0)"],
  }),
  flag("store.coefficient-unsquared", ["store.adds-precision"], {
    mistake: "A coefficient enters its own precision once, and not squared.",
    harm: "A study of a difference takes precision away from one of its two coordinates.",
    edit: ["addObservation", "strength * c * c", "strength * c"],
  }),
  flag("store.nothing-is-refused", ["store.empty"], {
    mistake: "A belief of no coordinates is taken to be undetermined.",
    harm: "A ledger whose studies are all retracted cannot be read.",
    edit: ["invert", "inverse.every($test)", "inverse.length > 0 && $0"],
  }),
  flag("store.prior-upper-triangle", ["store.prior-alone"], {
    mistake: "A prior's precision is read from one triangle.",
    harm: "A precision that is not quite symmetric gives a belief that depends on the coordinates' names.",
    edit: ["addPrior", "($upper + $lower) / 2", "$upper"],
  }),
  flag("store.limit-excluded", ["store.field-limits"], {
    mistake: "A number at the top of its range is refused.",
    harm: "A credibility of exactly 1 cannot be stated.",
    edit: ["between", "value <= high", "value < high"],
  }),
  flag("store.newer-schema-read", ["store.bad-line"], {
    mistake: "A line from a newer release is read as one of today's.",
    harm: "A field whose meaning has changed is misread without a word.",
    edit: ["decodeEvent", "schema > SCHEMA", "false"],
  }),
  flag("store.bare-line-untyped", ["store.round-trip"], {
    mistake: "A line with no schema is taken to be of the current one.",
    harm: "Studies that another tool wrote are refused for having no type.",
    edit: ["decodeEvent", "UPGRADES.slice($)", "UPGRADES.slice(SCHEMA)"],
  }),
  flag("store.own-line-trusted", ["store.stored-line", "store.line-layout"], {
    mistake: "A line that opens as the store's own do is not checked.",
    harm: "An edited line enters the fold with a negative standard error, or as a second copy of its event.",
    edit: ["decodeEvent", "isCanonical($)", "true"],
  }),
  flag("store.zero-terms-kept", ["store.zeros"], {
    mistake: "A coefficient of 0 stays in an observation.",
    harm: "It names a coordinate that nothing measures, so the belief cannot be solved.",
    edit: ["direction", "$ !== 0", "true"],
  }),
  flag("store.every-year-leaps", ["store.calendar"], {
    mistake: "The 29th of February is accepted in any year.",
    harm: "A mistyped date ages a study from the 1st of March.",
    edit: ["date", "new Date($).getUTCDate() === 29", "true"],
  }),
  flag("store.missing-is-made", ["store.open"], {
    mistake: "A ledger is made wherever there is none.",
    harm: "A mistyped name gives a fit with no studies, and no error.",
    edit: [
      "openStorage",
      "$module.sqliteStorage($location, $create)",
      "$module.sqliteStorage($location, true)",
    ],
  }),
];
