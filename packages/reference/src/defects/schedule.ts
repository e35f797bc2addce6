import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("schedule.forgets-flighting", ["schedule.beats-flighting"], {
    mistake:
      "The default limits on a period, and the search, take in the current mix but not the best fixed flighting.",
    harm: "Asking for a schedule gives a worse plan than not asking for one.",
    edits: [
      ["chooseSchedule", "flighted ? [nearCurrent, flighted] : [nearCurrent]", "[nearCurrent]"],
      ["chooseSchedule", "flighted ?? nearCurrent", "nearCurrent"],
    ],
  }),
  flag("schedule.cold-start", ["schedule.value"], {
    mistake: "Nothing is taken to be spent between the data and the window, or after it.",
    harm: "The window's first and last periods look unsaturated, and the money piles up in them.",
    edit: ["scheduleResponse", "alone || period < periods", "true"],
  }),
  flag("schedule.cost-as-reach", ["schedule.value", "schedule.water-filling"], {
    mistake: "A period's cost multiplies the exposure that money buys, where it should divide it.",
    harm: "The schedule moves money into the dearest weeks.",
    edit: ["buyingOf", "rate / cost", "rate * cost"],
  }),
  flag("schedule.graded-on-search", ["schedule.value"], {
    mistake: "A schedule's gain is reported on the draws that chose it.",
    harm: "The gain includes the noise that the search fitted, and is not delivered.",
    edit: ["scheduleResponse", "heldOut.length > 0 ? heldOut : search", "search"],
  }),
  flag("schedule.no-default-ceiling", ["schedule.no-bursts"], {
    mistake: "A period without a stated maximum has none.",
    harm: "S-shaped draws pile the budget into bursts far beyond any in the data.",
    edit: ["guardedLanes", "Math.max(most, ...$)", "Infinity"],
  }),
  flag("schedule.unweighted-total", ["schedule.limits"], {
    mistake: "A limit on a period's total leaves out the channels that keep a flighting.",
    harm: "The schedule breaks a weekly cap on cash.",
    edit: ["spaceOf", "shares[periods.indexOf(t)] ?? 0", "Number(periods.length === 1 && periods[0] === t)"],
  }),
  flag("schedule.local-proof", ["schedule.gap"], {
    mistake: "S-shaped curves are searched, and their gap stated, as if they were concave.",
    harm: "A schedule that is only a local optimum is called proved best.",
    edit: ["tangentFinder", "!underEnvelope(low)", "true"],
  }),
  flag("schedule.unknown-channel-ignored", ["schedule.refusals"], {
    mistake: "A rule's channel is not checked against the plan's.",
    harm: "A misspelt limit is dropped without a word.",
    edit: ["unknownChannel", "names.includes($)", "true"],
  }),
  flag("schedule.roi-from-profit", ["schedule.goals"], {
    mistake:
      "The search for a schedule at a target ROI starts from the most profitable one, and not from the one priced at that ROI.",
    harm: "A target ROI that can be met is refused as out of reach.",
    edit: ["richestAt", "{ price: $ }", "{ price: 1 }"],
  }),
  flag("schedule.range-of-dark-periods", ["schedule.usual-range"], {
    mistake: "The most that a period may buy is a percentile of all periods' stocks, the dark ones included.",
    harm: "A channel that runs in bursts is kept below the level at which it usually runs.",
    edit: ["buyingOf", "carriedOver(...$all).filter($)", "carriedOver(...$all)"],
  }),
];
