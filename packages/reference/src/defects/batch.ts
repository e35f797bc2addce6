import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("batch.case-splits-brand", ["batch.own-rows"], {
    mistake: "A brand is its label exactly as it is typed.",
    harm: "Rows of Acme and ACME become two brands, each with a part of the history.",
    edit: ["brandKey", "label.trim().toLowerCase()", "label.trim()"],
  }),
  flag("batch.studies-of-all", ["batch.own-rows"], {
    mistake: "The brands of a split file are not named to the ledger, so each reads the first one's studies.",
    harm: "One brand's lift test calibrates every other brand's returns.",
    edit: ["loadBrands", "{ ...config, brand }", "{ ...config, brand: keys[0] }", "const keys = $.sort()"],
  }),
  flag("batch.ledger-not-in-key", ["batch.rerun"], {
    mistake: "A rerun looks at the data and the config, and not at the studies.",
    harm: "After a new lift test, the brand is skipped as unchanged and keeps its old returns.",
    edit: ["jobKey", "studies?.evidence ?? {}", "{}"],
  }),
  flag("batch.folders-by-exact-name", ["batch.folders"], {
    mistake: "Two names clash only if they are equal.",
    harm: "On Windows and macOS, one brand's results replace another's.",
    edit: ["foldedName", 'name.normalize("NFKC").toUpperCase().toLowerCase()', "name"],
  }),
  flag("batch.withheld-competes", ["batch.best-split"], {
    mistake: "A brand's curves enter the shared budget whatever its verdict.",
    harm: "A fit that has not converged takes money from sound brands.",
    edit: ["reasonToHold", 'status === "withheld"', "false"],
  }),
  flag("batch.held-spend-twice", ["batch.best-split"], {
    mistake: "What the held brands keep is not taken out of the budget.",
    harm: "The brands' shares add up to more than there is.",
    edit: ["shareOut", "planTogether(free, budget - kept)", "planTogether(free, budget)"],
  }),
  flag("batch.regions-lose-limits", ["batch.twins"], {
    mistake:
      "A limit in money on a channel's total also frees each of its regions from the brand's multiples.",
    harm: "The split moves a region's spend further than the brand's config allows.",
    edit: ["usualLimits", "Math[$side]($multiple, $money / $total)", "undefined"],
  }),
  flag("batch.one-name-for-two", ["batch.names"], {
    mistake: "Two configs with one name keep it.",
    harm: "The batch lists two runs that nobody can tell apart.",
    edit: ["configNames", "$clash ? $paths[$i] : $short[$i]", "$short[$i]"],
  }),
  flag("batch.edited-is-current", ["batch.upkeep"], {
    mistake: "A folder is up to date if its files are there, whatever they now hold.",
    harm: "A rerun keeps a result that was edited or replaced, and splits the budget on it.",
    edit: ["isCurrent", "$value && $warnings.length === 0", "$value"],
  }),
  flag("batch.draws-in-step", ["batch.independent-brands"], {
    mistake: "Draws of the same number are added across brands, whose chains share a seed.",
    harm: "Their errors move together, and the interval of the split's gain is wrong.",
    edit: ["shuffledOrder", "random.integer(i + 1)", "i"],
  }),
  flag("batch.spent-is-current", ["commands.batch", "commands.batch-runs"], {
    mistake:
      "A run's spend in the window is summed from the mix scaled to the budget, and not from what was spent.",
    harm: "The batch shows the plan's budget as the money that was spent.",
    edit: ["resultIn", "({ spent }) => spent", "({ current }) => current"],
  }),
  flag("batch.key-truncates-floats", ["batch.rerun"], {
    mistake: "The job's key hashes each number cast to one byte in place of the number's own bytes.",
    harm: "A rerun says that a brand is unchanged and keeps its stale results after the data was corrected.",
    edit: ["jobKey", "Buffer.copyBytesFrom($value)", "new Uint8Array($value)"],
  }),
];
