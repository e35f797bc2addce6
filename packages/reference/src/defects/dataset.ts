import type { Defect } from "./defect.ts";

const edit = (file: string, find: string, replace: string) => [
  { file: `dataset/src/${file}`, find, replace },
];

export const defects: readonly Defect[] = [
  {
    id: "dataset.exposure-by-position",
    mistake: "Exposure columns are paired with the channels in the order that the file has them.",
    harm: "One channel's spend is credited with the effect of another's impressions.",
    edits: edit(
      "panel/bind.ts",
      "  const summed =",
      `  const position = (each) => each?.source.table.columns.indexOf(each.column);
      const inFileOrder = bindings.channels.map((each) => each.exposure).sort((a, b) => position(a) - position(b));
      bindings.channels.forEach((each, i) => { each.exposure = inFileOrder[i]; });
      const summed =`,
    ),
    caughtBy: ["dataset.reads-by-name"],
  },
  {
    id: "dataset.label-prefix",
    mistake: "In a file with a row per channel, a channel takes every row whose label starts with its name.",
    harm: "`fb` swallows the spend of `fb_ads`, so its return is understated.",
    edits: edit(
      "panel/context.ts",
      "labels.includes(keys[row])",
      "labels.some((label) => keys[row].startsWith(label))",
    ),
    caughtBy: ["dataset.long-layout"],
  },
  {
    id: "dataset.stem-prefix",
    mistake: "The guesser pairs spend with any exposure whose name starts the same.",
    harm: "`fb_spend` is modelled through `fb_ads_impressions`.",
    edits: edit("guess/channels.ts", "stemKey(each) === stem", "stemKey(each).startsWith(stem)"),
    caughtBy: ["dataset.guesses-roles"],
  },
  {
    id: "dataset.regions-in-file-order",
    mistake: "Regions keep the order in which the file first has them.",
    harm: "Sorting the rows changes the draws, so the same data and seed give other numbers.",
    edits: edit("panel/frame.ts", "sortRegions(keys", "(keys"),
    caughtBy: ["dataset.row-order"],
  },
  {
    id: "dataset.unsorted-rows",
    mistake: "Rows are taken to be in date order within each region.",
    harm: "A file that lists the newest week first makes carry-over run backwards.",
    edits: edit(
      "panel/layout.ts",
      "  const regionCount =",
      `  if (!isFiner && inside === frame.geos.length * length) {
        const seen = frame.geos.map(() => 0);
        slot.forEach((at, row) => { const g = Math.floor(at / length); if (at >= 0) slot[row] = g * length + seen[g]++; });
      }
      const regionCount =`,
    ),
    caughtBy: ["dataset.row-order"],
  },
  {
    id: "dataset.impressions-as-spend",
    mistake: "A channel that has an exposure column takes it as its spend too.",
    harm: "Returns are per impression, and the plan shares out impressions as if they were money.",
    edits: edit(
      "panel/assemble.ts",
      "{ name, spend, exposure:",
      "{ name, spend: exposure ?? spend, exposure:",
    ),
    caughtBy: ["dataset.reads-by-name"],
  },
  {
    id: "dataset.truncated",
    mistake: "A column whose first value is a whole number is read as whole numbers.",
    harm: "Fractions vanish: a price of 1.99 is 1, and a value per conversion of 0.03 is 0.",
    edits: edit(
      "values/numbers.ts",
      "  const otherMark:",
      "  if (Number.isInteger(values[0])) values.set(values.map(Math.trunc));\n  const otherMark:",
    ),
    caughtBy: ["dataset.number-spellings", "dataset.reads-by-name"],
  },
  {
    id: "dataset.brackets-positive",
    mistake: "An accountant's brackets are stripped from a number, and its sign with them.",
    harm: "A refund of (1,200) is read as spend of 1,200.",
    edits: edit("values/number.ts", "Number(bracketed) + ", ""),
    caughtBy: ["dataset.number-spellings"],
  },
  {
    id: "dataset.assumes-point",
    mistake: "Numbers that read either way are taken to have a decimal point.",
    harm: "A European 1.234 is read as a thousandth of itself.",
    edits: edit("values/numbers.ts", "ambiguous, currency })", 'ambiguous, currency }) ?? "."'),
    caughtBy: ["dataset.ambiguous-numbers"],
  },
  {
    id: "dataset.assumes-day-first",
    mistake: "Dates that read either way are taken to have the day first.",
    harm: "A year of American months becomes twelve days of January.",
    edits: edit("values/dates.ts", "if (doubtful >= 0)", "if (false)"),
    caughtBy: ["dataset.ambiguous-dates"],
  },
  {
    id: "dataset.serial-epoch",
    mistake: "Excel's serials are counted from 1900-01-01, without its leap day of 1900.",
    harm: "Every date is a day or two late, so studies and daily spend fall in the wrong weeks.",
    edits: edit("values/date.ts", "25_569", "25_567"),
    caughtBy: ["dataset.date-spellings"],
  },
  {
    id: "dataset.week-one",
    mistake: "Week 1 is taken to be the week of 1 January.",
    harm: "In three years out of seven, every ISO week is read a week early.",
    edits: edit("values/date.ts", "dayOf(year, 1, 4)", "dayOf(year, 1, 1)"),
    caughtBy: ["dataset.iso-weeks"],
  },
  {
    id: "dataset.nearest-week",
    mistake: "A day's spend goes to the nearest week's start, not to the week that holds it.",
    harm: "Half of each week's spend comes after the sales that it caused.",
    edits: edit(
      "panel/layout.ts",
      "periods.containing(steps.start(firstStep + step)) - first",
      "Math.min(periods.containing(steps.start(firstStep + step) + (steps === DAILY && periods !== DAILY ? 3 : 0)) - first, length - 1)",
    ),
    caughtBy: ["dataset.daily-spend"],
  },
  {
    id: "dataset.kpi-per-channel",
    mistake: "In a file with a row per channel, the KPI that each row repeats is added up.",
    harm: "The KPI, and every return with it, is multiplied by the number of channels.",
    edits: edit("panel/series.ts", 'sameDate: isSummed ? "sum" : "shared"', 'sameDate: "sum"'),
    caughtBy: ["dataset.long-layout"],
  },
  {
    id: "dataset.sum-in-file-order",
    mistake: "A channel's rows of one date are added in the order that the file has them.",
    harm: "Sorting the file changes the last bit of the spend, and with it every draw.",
    edits: edit("panel/gather.ts", "terms.sort((a, b) => a - b)", "terms"),
    caughtBy: ["dataset.summed-rows"],
  },
  {
    id: "dataset.empty-spend-zero",
    mistake: "An empty spend cell is read as zero without being asked to.",
    harm: "A week that was not yet invoiced looks like a pause in which sales held up.",
    edits: edit("panel/series.ts", "if (isLenient) faults", "faults"),
    caughtBy: ["dataset.refuses-faults"],
  },
  {
    id: "dataset.zero-limit-dropped",
    mistake: "A setting of 0 is taken as not set.",
    harm: "A channel with `min: 0` can never be cut below the default of 70%.",
    edits: edit("config/requests.ts", "item !== undefined", "item"),
    caughtBy: ["dataset.limits-by-name"],
  },
  {
    id: "dataset.level-by-prefix",
    mistake: "A text control's level also matches every value that starts with it.",
    harm: "The weeks of an `easter sale` also count as `easter`, so the holiday's effect is misjudged.",
    edits: edit("panel/controls.ts", "keys[row] === level", "keys[row].startsWith(level)"),
    caughtBy: ["dataset.text-controls"],
  },
];
