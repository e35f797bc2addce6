# Mutants that no test could kill. The reasons are model-written.
- reason: There are no values only where the file could not be laid out, and it is then refused.
  mutants:
    - 'future/controls.ts: return values ? { name: own.name, values: values.map((value) => value || 0) } : «[] → ["Stryker was here"]»;'
- reason: The config is refused earlier unless reach has a frequency or an exposure, and frequency has reach.
  mutants:
    - 'future/read.ts: `${alone.source.table.source}, column ${quote(alone.column.name)}: it needs ${quote((columns.reach ? (frequency ?? impressions) : reach) ?? «"" → "Stryker was here!"»)} beside it. Add that column, or delete this one.`,'
- reason: A file can lack a label only if it has labels, and here every file lacks one.
  mutants:
    - 'panel/bind.ts: const known = found.flatMap(({ source }) => [...(labels.get(source)?.names.values() ?? «[] → ["Stryker was here"]»)]);'
- reason: Among several levels the empty one is always the baseline, so it is never named.
  mutants:
    - 'panel/controls.ts: name: «levels.length > 1 → false» ? `${name}=${level}` : `${name}=${level || "none"}`,'
- reason: The reader of workbooks replaces the message of every RangeError with its own.
  mutants:
    - 'workbook/unzip.ts: throw new RangeError(«"the archive is damaged" → ""», { cause });'
