// One config's files, split by a column of brands.
import { InputError } from "@mmm/core";
import type { Config } from "../config/schema.ts";
import { type Dataset, readSources, toDataset, withoutTotals } from "../dataset.ts";
import { LIMITS, tooMany } from "../limits.ts";
import { dateColumnOf } from "../panel/date-column.ts";
import { type Located, locateAll, type Source } from "../panel/source.ts";
import { findColumn, nameKey, placeOf, readTexts, selectRows } from "../table/table.ts";
import { amountsBy, findTotals, soundsTotal } from "../totals/sums.ts";
import { readNumbers } from "../values/numbers.ts";
import { describeEach, inWords, quote } from "../wording.ts";
import { idleChannels, withoutChannels } from "./idle.ts";

export interface BrandData {
  /** The shared config, with its `brand`, and without the channels that the brand never used. */
  readonly config: Config;
  readonly dataset: Dataset;
}

export interface Brand {
  readonly brand: string;
  /** Throws an `InputError` with the problems of this brand's rows alone. */
  read(): BrandData;
}

interface Rows {
  readonly spellings: Set<string>;
  readonly bySource: Map<Source, number[]>;
}

/** "Acme" and "ACME" are one brand, as they are in a ledger. */
const brandKey = (label: string) => label.trim().toLowerCase();

function groupRows(columns: readonly Located[]): Map<string, Rows> {
  const brands = new Map<string, Rows>();
  for (const { source, column } of columns) {
    const labels = readTexts(source.table, column);
    const empty = [...labels.keys()].filter((row) => labels[row] === "");
    // Nobody can tell which brand lacks them.
    if (empty.length > 0)
      throw new InputError(
        describeEach(empty, (row) => `${placeOf(source.table, row, column)}: it is empty. Name the brand.`),
      );
    for (const [row, label] of labels.entries()) {
      const own = brands.get(brandKey(label)) ?? { spellings: new Set(), bySource: new Map() };
      if (brands.set(brandKey(label), own).size > LIMITS.brands)
        throw tooMany(
          source.table.source,
          LIMITS.brands,
          "brands",
          `Check that ${quote(column.name)} is the right column.`,
        );
      own.spellings.add(label);
      if (!own.bySource.has(source)) own.bySource.set(source, []);
      own.bySource.get(source)?.push(row);
    }
  }
  return brands;
}

/** The labels that are the sum of the other brands. A name alone does not settle it: Total is a brand. */
function totalsAmong(columns: readonly Located[], keys: readonly string[], kpi: string): readonly string[] {
  if (!keys.some(soundsTotal)) return [];
  return columns.flatMap(({ source, column }) => {
    const { table, settings } = source;
    const outcome = findColumn(table, kpi);
    if (!outcome) return [];
    const [labels, date] = [readTexts(table, column).map(brandKey), dateColumnOf(source).cell];
    const places = new Map([...new Set(labels.map((_, row) => date(row)))].map((cell, i) => [cell, i]));
    const { values } = readNumbers(table, outcome, settings);
    const amounts = amountsBy(
      [...labels.keys()],
      (row) => places.get(date(row)) as number,
      (row) => labels[row],
      (row) => values[row],
    );
    return findTotals(amounts).sure.filter(soundsTotal);
  });
}

/** A channel that no brand used is a mistake in the config, so `unknown` ones stay for the reader to refuse. */
function readBrand(
  config: Config,
  sources: readonly Source[],
  unknown: readonly string[],
  given: readonly string[],
): BrandData {
  const absent = sources.filter(({ table }) => table.length === 0);
  const notes = [...absent.map(({ table }) => `${table.source} has no rows of the brand.`), ...given];
  try {
    const idle = idleChannels(sources, config).filter((name) => !unknown.includes(name));
    const own = withoutChannels(config, idle);
    const dataset = toDataset(
      sources.filter((source) => !absent.includes(source)),
      own,
    );
    const unused =
      idle.length > 0
        ? [`The brand never used ${inWords(idle.map(quote))}, so its model leaves that out.`]
        : [];
    const added = [...notes, ...unused];
    return {
      config: own,
      dataset: { ...dataset, notes: [...added, ...dataset.notes], warnings: [...added, ...dataset.warnings] },
    };
  } catch (error) {
    // A note may be the cause.
    throw error instanceof InputError ? new InputError([...error.problems, ...notes]) : error;
  }
}

/**
 * The brands in a column of a config's files, by name. A file without that column, such as one of weather, belongs to
 * them all. Throws an `InputError` only for what no brand can be read without.
 */
export async function loadBrands(
  config: Config,
  by: string,
  contents?: ReadonlyMap<string, Uint8Array>,
): Promise<Brand[]> {
  const sources = (await readSources(config, contents)).map(withoutTotals);
  const role = (["date", "geo", "channelColumn"] as const).find((key) =>
    sources.some(({ settings }) => nameKey(settings[key] ?? "") === nameKey(by)),
  );
  if (role)
    throw new InputError(
      `The column ${quote(by)} is the config's \`${role}\`, so it cannot also name the brands. Give --by another.`,
    );
  const columns = locateAll(sources, by, "--by");
  const brands = groupRows(columns);
  if (brands.size === 0)
    throw new InputError(
      `${columns[0].source.table.source}: it has no rows of data. Add them under the header.`,
    );
  const totals = totalsAmong(columns, [...brands.keys()], config.kpi);
  // The last in the order of code points, so that it follows no order of rows and "Acme" goes before "ACME".
  const spellingsOf = (key: string) => [...(brands.get(key)?.spellings ?? [])].sort().reverse();
  const shared = sources.filter((source) => !columns.some((own) => own.source === source));
  const common = [
    ...shared.map(
      ({ table }) => `${table.source} has no column ${quote(by)}, so every brand gets all of it.`,
    ),
    ...totals.map(
      (total) => `The rows of ${quote(spellingsOf(total)[0])} are a total of other brands, and are left out.`,
    ),
  ];

  const unknown = idleChannels(sources, config);
  const keys = [...brands.keys()].filter((key) => !totals.includes(key)).sort();
  return keys.map((key) => {
    const { bySource } = brands.get(key) as Rows;
    const [brand, ...others] = spellingsOf(key);
    const merged =
      others.length > 0 ? [`${inWords([brand, ...others].map(quote))} are read as one brand.`] : [];
    const read = () => {
      const own = sources.map((source) =>
        shared.includes(source)
          ? source
          : { ...source, table: selectRows(source.table, Uint32Array.from(bySource.get(source) ?? [])) },
      );
      return readBrand({ ...config, brand }, own, unknown, [...merged, ...common]);
    };
    return { brand, read };
  });
}
