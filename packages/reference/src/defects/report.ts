import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [{ file: `report/src/${file}`, find, replace }];

export const defects: readonly Defect[] = [
  {
    id: "report.curves-by-position",
    mistake: "Channels are sorted for display, and their response curves are then taken in the old order.",
    harm: "A response curve carries another channel's label.",
    edits: [
      ...edit("sections/curves.ts", ".map((channel) => {", ".map((channel, c) => {"),
      ...edit("sections/curves.ts", "(response, name)", "(response, response.curves[c].channel)"),
    ],
    caughtBy: ["report.labels-follow-names"],
  },
  {
    id: "report.profiles-by-position",
    mistake: "A channel's prior and carry-over are matched to it by position.",
    harm: "One channel is shown with another's evidence.",
    edits: edit(
      "sections/order.ts",
      "profiles.find(({ name }) => name === channel.name)",
      "profiles[channels.indexOf(channel)]",
    ),
    caughtBy: ["report.labels-follow-names"],
  },
  {
    id: "report.rounds-each-row",
    mistake: "Each row of a table is rounded on its own.",
    harm: "The column does not add up to its total, and the reader stops trusting the page.",
    edits: edit("format.ts", "parts: units.map(show)", "parts: scaled.map(show)"),
    caughtBy: ["report.figures"],
  },
  {
    id: "report.cost-of-mean",
    mistake: "The cost of a unit is shown as the inverse of the mean return.",
    harm: "Uncertain channels look cheaper than they are.",
    edits: edit("sections/yield.ts", "inverse(median)", "inverse(mean)"),
    caughtBy: ["report.figures"],
  },
  {
    id: "report.gain-interval-by-sd",
    mistake: "The gain's 90% interval is written as the mean give or take one standard deviation.",
    harm: "The plan looks safer than it is.",
    edits: edit(
      "sections/decision.ts",
      "between(plan.gain)",
      "between({ q05: plan.gain.mean - plan.gain.sd, q95: plan.gain.mean + plan.gain.sd })",
    ),
    caughtBy: ["report.figures"],
  },
  {
    id: "report.alert-on-rhat-only",
    mistake: "The warning at the top looks at R-hat alone.",
    harm: "A fit with divergences or too few effective draws is sent out as sound.",
    edits: edit("sections/alerts.ts", "!converged &&", "maxRhat > 1.01 &&"),
    caughtBy: ["report.unconverged-marked"],
  },
  {
    id: "report.json-closes-script",
    mistake: "The sliders' data is put in its script element as plain JSON.",
    harm: "A name with </script> in it ends the element, and the rest of the name runs as markup.",
    edits: edit("html.ts", '.replaceAll("<", "\\\\u003c")', ""),
    caughtBy: ["report.names-stay-text"],
  },
  {
    id: "report.quotes-unescaped",
    mistake: "Text is escaped for elements, but not for attributes.",
    harm: "A name with a quotation mark breaks out of a chart's label.",
    edits: edit("html.ts", "/[&<>\"']/g", "/[&<>]/g"),
    caughtBy: ["report.names-stay-text"],
  },
  {
    id: "report.sliders-forget-limits",
    mistake: "The budget slider plans under the default limits, and not the user's.",
    harm: "The page recommends a split that `mmm plan` would refuse.",
    edits: edit("page/explore.ts", "{ ...limits, budget }", "{ budget }"),
    caughtBy: ["report.sliders"],
  },
  {
    id: "report.sliders-lose-draws",
    mistake: "The page's draws are compressed too hard.",
    harm: "The sliders' intervals differ from the plan's.",
    edits: edit("page/pack.ts", "TOLERANCE = 1e-4", "TOLERANCE = 1"),
    caughtBy: ["report.sliders"],
  },
  {
    id: "report.medians-as-means",
    mistake: "The tables' mean columns hold medians.",
    harm: "Contributions fall short of the fitted total, since medians do not add.",
    edits: edit(
      "tables/columns.ts",
      "summary?.[statistic]",
      'summary?.[statistic === "mean" ? "median" : statistic]',
    ),
    caughtBy: ["report.tables-add-up", "report.tables-keep-rows"],
  },
  {
    id: "report.organic-left-out",
    mistake: "Organic channels are left out of the tables of contributions.",
    harm: "The rows add up to less than the total.",
    edits: edit("sources.ts", "...organic.map(", "...organic.slice(0, 0).map("),
    caughtBy: ["report.tables-add-up"],
  },
  {
    id: "report.csv-rounds",
    mistake: "Numbers are written to two decimals.",
    harm: "Small returns vanish, and columns no longer add up.",
    edits: edit(
      "tables/csv.ts",
      'String(cell ?? "")',
      'typeof cell === "number" ? cell.toFixed(2) : String(cell ?? "")',
    ),
    caughtBy: ["report.tables-add-up", "report.tables-keep-rows"],
  },
  {
    id: "report.formula-runs",
    mistake: "Only text that begins with = is marked as text.",
    harm: "A spreadsheet runs a channel's name that begins with +, - or @.",
    edits: edit("tables/csv.ts", "FORMULA.test(cell)", "/^['=]/.test(cell)"),
    caughtBy: ["report.cells-stay-text"],
  },
  {
    id: "report.beta-transposed",
    mistake: "Regional coefficients are read as if they were stored region by region.",
    harm: "The exported draws mix up regions and chains.",
    edits: edit("stan-csv.ts", "beta[draw * regions + g]", "beta[g * channel.roi.length + draw]"),
    caughtBy: ["report.draws-read-back"],
  },
  {
    id: "report.first-chain-only",
    mistake: "Every chain's file holds the first chain's draws.",
    harm: "Other tools see chains that agree perfectly, and call any fit converged.",
    edits: edit("stan-csv.ts", "at(draw))", "at(draw % draws))"),
    caughtBy: ["report.draws-read-back"],
  },
];
