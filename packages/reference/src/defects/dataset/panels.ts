import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("dataset.unknown-spend-zero", ["dataset.bad-cells"], {
    mistake: "Under `emptySpend: zero`, NA is read as no spend too.",
    harm: "A week whose spend is unknown counts as dark, and the return is overstated.",
    edit: ["readMedia", "!isBlank($)", "false"],
  }),
  flag("dataset.kpi-as-control", ["dataset.bad-columns"], {
    mistake: "A column may have two roles.",
    harm: "The KPI is explained by itself, and every channel by nothing.",
    edit: ["doubleUses", "!earlier", "true"],
  }),
  flag("dataset.missing-level-zero", ["dataset.bad-periods"], {
    mistake: "With no row, a price is 0, as sales are.",
    harm: "Closed weeks teach the model that low prices stop sales.",
    edit: ["fillMissing", 'days === "sum"', "true"],
  }),
  flag("dataset.month-end-starts-month", ["dataset.calendars"], {
    mistake: "`dateMarks: end` is ignored for months that end on a fixed day.",
    harm: "Each month is placed a month late.",
    edit: ["months", 'marks === "end"', "false"],
  }),
  flag("dataset.commonest-event-dropped", ["dataset.several-files"], {
    mistake: "In a list of events, the commonest is the baseline.",
    harm: "The most frequent promotion has no control, and the channels take its credit.",
    edit: ["indicators", "isEventList(...$)", "false"],
  }),
  flag("dataset.no-as-a-level", ["dataset.text-baselines"], {
    mistake: "Only an empty cell is a baseline.",
    harm: "An effect is reported for not being on promotion.",
    edit: ["indicators", '["", "false", "no", "0"]', '[""]'],
  }),
  flag("dataset.first-kpi-of-date", ["dataset.channel-rows"], {
    mistake: "Where a date's rows disagree on the KPI, the first is taken.",
    harm: "One channel's conversions stand for all.",
    edit: ["gatherShared", "$context.bindings.manyRows.has($)", "false"],
  }),
  flag("dataset.reach-above-people", ["dataset.reach-checks"], {
    mistake: "Reach is never compared with the population.",
    harm: "A plan is limited by a population in other units, with no word of it.",
    edit: ["readFrequency", "crowded >= 0", "false"],
  }),
  flag("dataset.history-across-faults", ["dataset.earlier-faults"], {
    mistake: "A repeated row before the first period is added up.",
    harm: "Twice the true spend carries over into the data.",
    edit: ["readablePlaces", "$seen.has($key) && !$", "false"],
  }),
  flag("dataset.slip-as-region", ["dataset.region-names"], {
    mistake: "Regions are not searched for slips when missing rows are allowed.",
    harm: "A typo becomes a region with almost no sales.",
    edit: ["mistypedRegions($, $, config)", "!regions", '!regions || config.missingRows === "zero"'],
  }),
  flag("dataset.nameless-total-unnoticed", ["dataset.totals"], {
    mistake:
      "A row with no name is compared with a sum that includes itself, so it never looks like a total.",
    harm: "A total that is added to its own parts doubles the spend without a warning.",
    edit: ["unlabelledTotal", "$sum - $amounts[$largest]", "$sum"],
  }),
  flag("dataset.fixed-shares-dropped", ["dataset.totals"], {
    mistake: "A campaign that equals the sum of others is a total, even in fixed shares.",
    harm: "The half of a budget that is split 50, 30 and 20 is lost.",
    edit: ["findTotals", "sharesVary(...$)", "true"],
  }),
  flag("dataset.future-by-first-population", ["dataset.future-rows"], {
    mistake: "A future national buy is split by the regions' first populations.",
    harm: "A forecast gives a grown region too little of it.",
    edit: ["futureOf", "($g + 1) * $periods - 1", "$g * $periods"],
  }),
  flag("dataset.general-cost-last", ["dataset.period-tables"], {
    mistake: "Rules keep the order of the table's columns.",
    harm: "A cost for all channels replaces a channel's own.",
    edit: ["periodRules", "Number(a.channel !== undefined) - Number(b.channel !== undefined)", "0"],
  }),
  flag("dataset.idle-channel-in-limits", ["dataset.brand-rows"], {
    mistake: "A channel that a brand never used stays in the plan's limits.",
    harm: "That brand cannot be planned.",
    edit: ["withoutChannels", "$plan.limits?.filter($)", "$plan.limits"],
  }),
];
