import { defects as advice } from "./dataset/advice.ts";
import { defects as files } from "./dataset/files.ts";
import { defects as panels } from "./dataset/panels.ts";
import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  ...files,
  ...panels,
  ...advice,
  flag("dataset.exposure-by-position", ["dataset.reads-by-name"], {
    mistake: "Exposure columns are paired with the channels in the order that the file has them.",
    harm: "One channel's spend is credited with the effect of another's impressions.",
    edit: [
      "bindColumns",
      "return { ...bindings, ...$ };",
      "const position = (each) => each?.source.table.columns.indexOf(each.column); const inFileOrder = bindings.channels.map((each) => each.exposure).sort((a, b) => position(a) - position(b)); bindings.channels.forEach((each, i) => { each.exposure = inFileOrder[i]; }); $0",
    ],
  }),
  flag("dataset.label-prefix", ["dataset.long-layout"], {
    mistake: "In a file with a row per channel, a channel takes every row whose label starts with its name.",
    harm: "`fb` swallows the spend of `fb_ads`, so its return is understated.",
    edit: ["rowsOf", "labels.includes(keys[row])", "labels.some((label) => keys[row].startsWith(label))"],
  }),
  flag("dataset.stem-prefix", ["dataset.guesses-roles"], {
    mistake: "The guesser pairs spend with any exposure whose name starts the same.",
    harm: "`fb_spend` is modelled through `fb_ads_impressions`.",
    edit: ["takeExposure", "stemKey(each) === stem", "stemKey(each).startsWith(stem)"],
  }),
  flag("dataset.regions-in-file-order", ["dataset.row-order"], {
    mistake: "Regions keep the order in which the file first has them.",
    harm: "Sorting the rows changes the draws, so the same data and seed give other numbers.",
    edit: ["findFrame", "sortRegions($names)", "$names"],
  }),
  flag("dataset.unsorted-rows", ["dataset.row-order", "pipeline.row-order", "whole.row-order"], {
    mistake: "Rows are taken to be in date order within each region.",
    harm: "A file that lists the newest week first makes carry-over run backwards.",
    edit: [
      "layOut($, frame)",
      "return { keys, ...$ };",
      "if (!isFiner && inside === frame.geos.length * length) { const seen = frame.geos.map(() => 0); slot.forEach((at, row) => { const g = Math.floor(at / length); if (at >= 0) slot[row] = g * length + seen[g]++; }); } $0",
      "isFiner: isFiner",
      "slot: slot",
      "sortKeys.subarray(0, inside)",
      "length: length",
    ],
  }),
  flag("dataset.impressions-as-spend", ["dataset.reads-by-name"], {
    mistake: "A channel that has an exposure column takes it as its spend too.",
    harm: "Returns are per impression, and the plan shares out impressions as if they were money.",
    edit: [
      "assemble",
      "{ name, spend, exposure: exposure ?? spend, ...$rest }",
      "{ name, spend: exposure ?? spend, exposure: exposure ?? spend, ...$rest }",
    ],
  }),
  flag(
    "dataset.truncated",
    [
      "dataset.number-spellings",
      "dataset.reads-by-name",
      "dataset.empty-means-zero",
      "dataset.file-forms",
      "whole.units",
    ],
    {
      mistake: "A column whose first value is a whole number is read as whole numbers.",
      harm: "Fractions vanish: a price of 1.99 is 1, and a value per conversion of 0.03 is 0.",
      edit: [
        "readNumbers",
        'const [values, others] = mark === "." ? $ : $;',
        "$0; if (Number.isInteger(values[0])) values.set(values.map(Math.trunc));",
      ],
    },
  ),
  flag("dataset.brackets-positive", ["dataset.number-spellings"], {
    mistake: "An accountant's brackets are stripped from a number, and its sign with them.",
    harm: "A refund of (1,200) is read as spend of 1,200.",
    edit: ["parseNumber", 'Number(bracketed) + Number(sign === "-")', 'Number(sign === "-")'],
  }),
  flag("dataset.assumes-point", ["dataset.ambiguous-numbers"], {
    mistake: "Numbers that read either way are taken to have a decimal point.",
    harm: "A European 1.234 is read as a thousandth of itself.",
    edit: ["readNumbers", "$ ?? findDecimalMark(...$)", '$0 ?? "."'],
  }),
  flag("dataset.assumes-day-first", ["dataset.ambiguous-dates"], {
    mistake: "Dates that read either way are taken to have the day first.",
    harm: "A year of American months becomes twelve days of January.",
    edit: ["readDays", "doubtful >= 0", "false"],
  }),
  flag("dataset.serial-epoch", ["dataset.date-spellings"], {
    mistake: "Excel's serials are counted from 1900-01-01, without its leap day of 1900.",
    harm: "Every date is a day or two late, so studies and daily spend fall in the wrong weeks.",
    edit: ["SERIAL_EPOCH", "25_569", "25_567"],
  }),
  flag("dataset.week-one", ["dataset.iso-weeks"], {
    mistake: "Week 1 is taken to be the week of 1 January.",
    harm: "In three years out of seven, every ISO week is read a week early.",
    edit: ["dayOfWeek", "dayOf(year, 1, 4)", "dayOf(year, 1, 1)"],
  }),
  flag("dataset.nearest-week", ["dataset.daily-spend"], {
    mistake: "A day's spend goes to the nearest week's start, not to the week that holds it.",
    harm: "Half of each week's spend comes after the sales that it caused.",
    edit: [
      "layOut",
      "region * length + periods.containing(steps.start($step)) - first",
      "region * length + Math.min(periods.containing(steps.start($step) + (steps === DAILY && periods !== DAILY ? 3 : 0)) - first, length - 1)",
    ],
  }),
  flag("dataset.kpi-per-channel", ["dataset.long-layout"], {
    mistake: "In a file with a row per channel, the KPI that each row repeats is added up.",
    harm: "The KPI, and every return with it, is multiplied by the number of channels.",
    edit: ["readShared", "sameDate: $", 'sameDate: "sum"'],
  }),
  flag("dataset.sum-in-file-order", ["dataset.summed-rows"], {
    mistake: "A channel's rows of one date are added in the order that the file has them.",
    harm: "Sorting the file changes the last bit of the spend, and with it every draw.",
    edit: ["orderlessSum", "terms.sort((a, b) => a - b)", "terms"],
  }),
  flag("dataset.empty-spend-zero", ["dataset.refuses-faults", "dataset.all-problems-at-once"], {
    mistake: "An empty spend cell is read as zero without being asked to.",
    harm: "A week that was not yet invoiced looks like a pause in which sales held up.",
    edit: ["readMedia", "if (isLenient) faults.unread = $rows;", "faults.unread = $rows;"],
  }),
  flag("dataset.zero-limit-dropped", ["dataset.limits-by-name", "dataset.names-overlaps"], {
    mistake: "A setting of 0 is taken as not set.",
    harm: "A channel with `min: 0` can never be cut below the default of 70%.",
    edit: ["defined", "item !== undefined", "item"],
  }),
  flag("dataset.level-by-prefix", ["dataset.text-controls"], {
    mistake: "A text control's level also matches every value that starts with it.",
    harm: "The weeks of an `easter sale` also count as `easter`, so the holiday's effect is misjudged.",
    edit: ["indicators", "keys[row] === level", "keys[row].startsWith(level)"],
  }),
  flag("dataset.totals-by-name", ["dataset.export-layouts"], {
    mistake: "A total among the regions or the campaigns is known by its name alone.",
    harm: "Under any other name it is added to its own parts, and the budget doubles.",
    edit: ["findTotals", "sharesVary(...$)", "false"],
  }),
  flag("dataset.totals-by-column", ["dataset.export-layouts"], {
    mistake: "Each summed column must show by itself that a campaign is a total.",
    harm: "A channel that ran for a few weeks has its spend doubled, under a note that the total was left out.",
    edit: ["totalsByColumn", "return totals;", "return [];"],
  }),
  flag("dataset.week-ending-as-start", ["dataset.export-layouts"], {
    mistake: "The dates of a column called Week Ending are taken as first days.",
    harm: "Daily spend is joined six days late, and the plan can reverse.",
    edit: ["marksOf", "namesEnd($)", "false"],
  }),
  flag("dataset.history-of-first-region", ["dataset.earlier-spend"], {
    mistake: "The history of a region is taken from the first region's rows.",
    harm: "Each region's first weeks carry over spend that it never had.",
    edit: ["readHistory", "Math.floor(at / periods)", "0"],
  }),
  flag("dataset.last-period-four-weeks", ["dataset.fiscal-periods"], {
    mistake: "A period with no date after it is taken to be four weeks long.",
    harm: "The last month of a 4-4-5 year seems a quarter busier than it was.",
    edit: ["fiscalLength", "Math.min(...$)", "28"],
  }),
  flag("dataset.holidays-end-with-data", ["dataset.holidays"], {
    mistake: "Holidays are listed only for the years of the data.",
    harm: "A forecast for next year has no Black Friday.",
    edit: ["resolveHolidays", "YEARS_AHEAD", "0"],
  }),
  flag("dataset.outage-against-itself", ["dataset.odd-periods"], {
    mistake: "Each week of an outage is compared with the weeks just before it.",
    harm: "A long stock-out becomes the usual level, and only its start is named.",
    edit: ["outagesOf", "usualAt(end)", "level(end, -1)", "level: level"],
  }),
  flag("dataset.national-split-evenly", ["dataset.national-spend"], {
    mistake: "A national channel is split evenly among the regions.",
    harm: "Small regions seem saturated, and large ones starved.",
    edit: [
      "splitByPopulation(values, periods)",
      "($amount * $) / people",
      "$amount / (values.length / periods)",
    ],
  }),
  flag("dataset.control-by-name", ["dataset.no-control-from-kpi"], {
    mistake: "A column is known to be part of the KPI by its name alone.",
    harm: "Tax under another name becomes a control, and takes most of every return.",
    edit: ["partOfKpi", "r > TRACKS.perhaps", "false"],
  }),
  flag("dataset.plan-keys-loose", ["dataset.unknown-key"], {
    mistake: "The config's `plan` section passes over keys that it does not know.",
    harm: "A misspelt limit or goal is dropped without a word.",
    edit: [
      "plan",
      "z.strictObject({ budget: $budget, ...$rest })",
      "z.looseObject({ budget: $budget, ...$rest })",
    ],
  }),
  flag("dataset.camel-case-end", ["dataset.calendars"], {
    mistake: "The date column's name is lowered before its camel case is split, so the split never happens.",
    harm: "The dates under WeekEndDate are taken as first days, so periods are placed six days late.",
    edit: [
      "namesEnd",
      "$name.replace($at, $space).toLowerCase()",
      "$name.toLowerCase().replace($at, $space)",
    ],
  }),
  flag("dataset.stated-beats-mark", ["dataset.bytes-and-quotes"], {
    mistake: "The stated encoding takes precedence over a file's byte-order mark.",
    harm: "Accented names come out garbled in a valid file.",
    edit: ["toUtf8", "markedEncoding($bytes) ?? $stated", "$stated ?? markedEncoding($bytes)"],
  }),
  flag("dataset.future-horizon-weeks", ["dataset.future-rows"], {
    mistake: "The five-year limit on a future file counts 52 periods a year at any cadence.",
    harm: "A daily file that reaches nine months ahead is refused.",
    edit: ["frameOf", "MAX_YEARS_AHEAD * periodsPerYear($)", "MAX_YEARS_AHEAD * 52"],
  }),
];
