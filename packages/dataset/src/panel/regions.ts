import { nearest, nearMiss, plural } from "@mmm/core";
import type { Config } from "../config/schema.ts";
import { type Log, report } from "../problems.ts";
import { nameKey, placeOf, selectRows, textOf } from "../table/table.ts";
import { amountsBy, findTotals, sampleOf, soundsTotal } from "../totals/sums.ts";
import { noteTotals } from "../totals/words.ts";
import { readNumbers } from "../values/numbers.ts";
import { distinctDays } from "../values/spacing.ts";
import { describeEach, quote, SHOWN } from "../wording.ts";
import type { Bindings } from "./bind.ts";
import { everyRow, rowsWhere } from "./context.ts";
import type { Keys } from "./keys.ts";

/** Each suspect is compared with every region. */
const MOST_SLIPS = 20;

/** The regions whose KPI is the sum of other regions'. Spend is no guide, since it is often shared out by rule. */
export function totalRegions(
  { source, days, regions }: Keys,
  { kpi, summed }: Bindings,
  log: Log,
): readonly string[] {
  if (!regions || !kpi || regions.names.length < 2) return [];
  const sampled = sampleOf(distinctDays(days));
  const rows = rowsWhere(everyRow(source), (row) => sampled.has(days[row]));
  const table = selectRows(source.table, rows);
  const { values } = readNumbers(
    table,
    table.columns[source.table.columns.indexOf(kpi.column)],
    source.settings,
  );
  const nameOf = (i: number) => regions.names[regions.ofRow[rows[i]]];
  const { sure, unsure } = findTotals(
    amountsBy(
      rows.map((_, i) => i),
      (i) => days[rows[i]],
      nameOf,
      (i) => values[i],
      !summed.has(kpi.column),
    ),
  );
  const named = regions.names.filter((name) => soundsTotal(name) && ![...sure, ...unsure].includes(name));
  noteTotals(`${source.table.source}, column ${quote(regions.column.name)}`, { sure, unsure: [] }, log);
  for (const name of [...unsure, ...named].slice(0, SHOWN)) {
    log.notes.add(
      `${source.table.source}: ${quote(name)} is read as a region. If it adds up others, list it under \`excludeGeos\`, or they count twice.`,
    );
  }
  return sure;
}

/** The regions that the config leaves out. */
export function excludedRegions(keys: Keys, config: Config, log: Log): Set<string> {
  const names = keys.regions?.names ?? [];
  const excluded = (config.excludeGeos ?? []).map(textOf);
  const advice = (name: string) =>
    names.length > 0 ? `Did you mean ${quote(nearest(name, names)[0])}?` : "Set `geo`.";
  report(
    log,
    describeEach(
      excluded.filter((name) => !names.includes(name)),
      (name) => `${keys.source.table.source}: it has no region ${quote(name)} to exclude. ${advice(name)}`,
    ),
  );
  return new Set(excluded);
}

/** Regions with few rows that are slips for others: their names nearly match, or their dates fill the other's gaps. */
export function mistypedRegions(
  { source, days, regions }: Keys,
  leftOut: ReadonlySet<string>,
  config: Config,
  log: Log,
): string[] {
  if (!regions) return [];
  const { names, ofRow, column } = regions;
  const counts = new Uint32Array(names.length);
  for (const region of ofRow) counts[region]++;
  const most = Math.max(...counts);
  if (counts.every((count) => count === most) && new Set(names.map(nameKey)).size === names.length) return [];
  const dates = names.map(() => new Set<number>());
  ofRow.forEach((region, row) => void dates[region].add(days[row]));
  const periods = Math.max(...dates.map(({ size }) => size));

  const rarest = [...names.keys()].sort((a, b) => counts[a] - counts[b]).slice(0, MOST_SLIPS);
  const slips = rarest.flatMap((r) => {
    if (names[r] === "" || leftOut.has(names[r]) || dates[r].size === periods) return [];
    const isRare = dates[r].size <= periods / 4;
    const larger = [...names.keys()].filter(
      (s) => counts[s] > counts[r] || (counts[s] === counts[r] && s < r),
    );
    const gapped = larger.filter(
      (s) => dates[s].size + dates[r].size <= periods && [...dates[r]].every((day) => !dates[s].has(day)),
    );
    const fitting = gapped
      .filter((s) => isRare && dates[s].size > periods / 2 && config.missingRows !== "zero")
      .map((s) => names[s]);
    // `geo 11` is no slip for `geo 1`.
    const alike = (isRare ? larger : gapped)
      .map((s) => names[s])
      .filter((name) => name.replace(/\D/g, "") === names[r].replace(/\D/g, ""));
    const meant =
      alike.find((name) => nameKey(name) === nameKey(names[r])) ??
      (config.missingRows === "zero"
        ? nearMiss(
            names[r],
            alike.filter((name) => gapped.includes(names.indexOf(name))),
          )
        : nearMiss(names[r], alike)) ??
      nearest(names[r], fitting)[0];
    return meant === undefined ? [] : [{ r, meant }];
  });
  report(
    log,
    describeEach(
      slips,
      ({ r, meant }) =>
        `${placeOf(source.table, ofRow.indexOf(r), column)}: the region ${quote(names[r])} has only ${plural(counts[r], "row")}. ` +
        `Did you mean ${quote(meant)}? Correct it, or list it under \`excludeGeos\`.`,
    ),
  );
  return slips.map(({ r }) => names[r]);
}
