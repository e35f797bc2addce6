import { type Flag, flag } from "./defect.ts";
import { defects as pages } from "./report/pages.ts";

export const defects: readonly Flag[] = [
  ...pages,
  flag("report.curves-by-position", ["report.labels-follow-names"], {
    mistake: "Channels are sorted for display, and their response curves are then taken in the old order.",
    harm: "A response curve carries another channel's label.",
    edits: [
      [
        "curves",
        "plannedChannels($analysis).map((channel) => $body)",
        "plannedChannels($analysis).map((channel, c) => $body)",
      ],
      [
        "curves",
        "channelCurve(response, $)",
        "channelCurve(response, response.curves[c].channel)",
        "plannedChannels($).map((channel, c) => $)",
      ],
    ],
  }),
  flag("report.profiles-by-position", ["report.labels-follow-names"], {
    mistake: "A channel's prior and carry-over are matched to it by position.",
    harm: "One channel is shown with another's evidence.",
    edit: [
      "profiled",
      "profiles.find(({ name }) => name === channel.name)",
      "profiles[channels.indexOf(channel)]",
      "channels: channels",
    ],
  }),
  flag("report.rounds-each-row", ["report.figures"], {
    mistake: "Each row of a table is rounded on its own.",
    harm: "The column does not add up to its total, and the reader stops trusting the page.",
    edit: ["addingUp", "units.map(show)", "scaled.map(show)", "const scaled = values.map(...$)"],
  }),
  flag("report.cost-of-mean", ["report.figures"], {
    mistake: "The cost of a unit is shown as the inverse of the mean return.",
    harm: "Uncertain channels look cheaper than they are.",
    edit: ["yieldOf", "value: inverse(median)", "value: inverse(mean)", "mean: mean"],
  }),
  flag("report.gain-interval-by-sd", ["report.figures"], {
    mistake: "The gain's 90% interval is written as the mean give or take one standard deviation.",
    harm: "The plan looks safer than it is.",
    edit: [
      "whatItBrings",
      "between(plan.gain)",
      "between({ q05: plan.gain.mean - plan.gain.sd, q95: plan.gain.mean + plan.gain.sd })",
    ],
  }),
  flag("report.alert-on-rhat-only", ["report.unconverged-marked"], {
    mistake: "The warning at the top looks at R-hat alone.",
    harm: "A fit with divergences or too few effective draws is sent out as sound.",
    edit: ["alerts", "!converged", "diagnostics.maxRhat > 1.01", "shownMixing(diagnostics)"],
  }),
  flag("report.verdict-forgets-audit", ["report.verdict-leads"], {
    mistake: "The report takes its verdict from the analysis alone.",
    harm: "The headline says to act on a move that the audit, further down, calls fragile.",
    edit: ["reportPage", "decide(input.analysis, input.audit)", "decide(input.analysis)"],
  }),
  flag("report.chance-under-any-verdict", ["report.verdict-leads"], {
    mistake: "The model's chance of a gain is printed whatever the verdict.",
    harm: "A plan that the prior made is sent out with a 99% chance of a gain.",
    edit: ["whatItBrings", 'decision.status === "act"', "true"],
  }),
  flag("report.json-closes-script", ["report.names-stay-text"], {
    mistake: "The sliders' data is put in its script element as plain JSON.",
    harm: "A name with </script> in it ends the element, and the rest of the name runs as markup.",
    edit: ["scriptJson", '$json.replaceAll("<", $)', "$json"],
  }),
  flag("report.quotes-unescaped", ["report.names-stay-text"], {
    mistake: "Text is escaped for elements, but not for attributes.",
    harm: "A name with a quotation mark breaks out of a chart's label.",
    edit: ["escapeText", "/[&<>\"']/g", "/[&<>]/g"],
  }),
  flag("report.sliders-forget-limits", ["report.sliders"], {
    mistake: "The budget slider plans under the default limits, and not the user's.",
    harm: "The page recommends a split that `mmm plan` would refuse.",
    edit: ["bestMix", "{ ...limitsOf($), budget }", "{ budget }"],
  }),
  flag("report.gain-hides-spend", ["report.sliders"], {
    mistake: "After a channel's slider moves, the mix is still compared with today's at the last budget.",
    harm: "More spend passes for a better mix: a mix that loses is shown as a gain.",
    edit: [
      "withSpend(response, mix)",
      "compared(response, $spend)",
      "({ spend: $spend, current: mix.current })",
    ],
  }),
  flag("report.shares-round-each", ["report.figures"], {
    mistake: "Each share is rounded on its own.",
    harm: "The shares add up to 100.4%.",
    edit: ["sharesAddingUp(values)", "parts.map($)", "values.map((value) => percent(value / sum(values)))"],
  }),
  flag("report.marginal-of-all-data", ["report.figures"], {
    mistake: "The marginal return over all the data is shown as the one that decides the plan.",
    harm: "The plan raises the channel that the page ranks last.",
    edit: ["returns", "margins[c].today", "channels[c].marginalRoi", "const margins = channels.map(...$)"],
  }),
  flag("report.sliders-lose-draws", ["report.sliders"], {
    mistake: "The page's draws are compressed too hard.",
    harm: "The sliders' intervals differ from the plan's.",
    edit: ["packCurve", "norm <= TOLERANCE", "norm <= 1"],
  }),
  flag("report.medians-as-means", ["report.tables-add-up", "report.tables-keep-rows"], {
    mistake: "The tables' mean columns hold medians.",
    harm: "Contributions fall short of the fitted total, since medians do not add.",
    edit: ["summaryCells", "summary?.[statistic]", 'summary?.[statistic === "mean" ? "median" : statistic]'],
  }),
  flag("report.organic-left-out", ["report.tables-add-up"], {
    mistake: "Organic channels are left out of the tables of contributions.",
    harm: "The rows add up to less than the total.",
    edit: ["sourcesOf", "organic.map", "organic.slice(0, 0).map", "organic: organic"],
  }),
  flag("report.csv-rounds", ["report.tables-add-up", "report.tables-keep-rows"], {
    mistake: "Numbers are written to two decimals.",
    harm: "Small returns vanish, and columns no longer add up.",
    edit: ["field", 'String(cell ?? "")', 'typeof cell === "number" ? cell.toFixed(2) : String(cell ?? "")'],
  }),
  flag("report.formula-runs", ["report.cells-stay-text"], {
    mistake: "Only text that begins with = is marked as text.",
    harm: "A spreadsheet runs a channel's name that begins with +, - or @.",
    edit: ["field", "FORMULA.test", "/^['=]/.test"],
  }),
  flag("report.beta-transposed", ["report.draws-read-back"], {
    mistake: "Regional coefficients are read as if they were stored region by region.",
    harm: "The exported draws mix up regions and chains.",
    edit: [
      "channelColumns",
      "channel.beta[draw * regions + g]",
      "channel.beta[g * channel.roi.length + draw]",
    ],
  }),
  flag("report.first-chain-only", ["report.draws-read-back"], {
    mistake: "Every chain's file holds the first chain's draws.",
    harm: "Other tools see chains that agree perfectly, and call any fit converged.",
    edit: ["chunks", "([, at]) => at(draw)", "([, at]) => at(draw % draws)", "draws: draws"],
  }),
  flag("report.undecided-counts-held", ["report.brief"], {
    mistake: "The audit's section counts every finding that is not violated as held.",
    harm: "A heading says that all checks held, though some were skipped or undecided.",
    edit: [
      "audit",
      '$own.filter(({ status }) => status === "held").length',
      '$own.filter(({ status }) => status !== "violated").length',
    ],
  }),
  flag("report.frequency-tick-current", ["report.profiles"], {
    mistake: "The frequency chart marks the current frequency in place of the best one.",
    harm: "The tick keyed as the best frequency sits at the one that was bought.",
    edit: ["frequency", "marked: $move.frequency", "marked: $move.current"],
  }),
  flag("report.compare-pair-offset", ["report.other-tables"], {
    mistake: "The table of compared returns does not allow for the first run having no pair.",
    harm: "Each change is on the row of the run before, and the last run has none.",
    edit: ["comparisonTables", "$pairs[$r - 1]?.returns.find($test)", "$pairs[$r]?.returns.find($test)"],
  }),
];
