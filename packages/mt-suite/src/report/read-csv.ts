/** Rows of cells, by RFC 4180. `separators` lets it split as a spreadsheet in any locale might. */
export function readCsv(text: string, separators = ","): string[][] {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separators}\\r\\n]*))([${separators}]|\\r?\\n|$)`, "y");
  cell.lastIndex = text.startsWith("\ufeff") ? 1 : 0;
  const rows: string[][] = [];
  let row: string[] = [];
  while (cell.lastIndex < text.length) {
    const match = cell.exec(text);
    if (!match) return [...rows, row];
    row.push(match[1]?.replaceAll('""', '"') ?? match[2]);
    if (match[3] !== "" && separators.includes(match[3])) continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

export type Tables = readonly { readonly name: string; readonly text: string }[];

/** One table's columns, by name. A table or a column that is absent is empty. */
export function columnsOf(tables: Tables, file: string) {
  const [header = [], ...rows] = readCsv(tables.find(({ name }) => name === file)?.text ?? "");
  const cells = (column: string) =>
    header.includes(column) ? rows.map((row) => row[header.indexOf(column)]) : [];
  return {
    numbers: (column: string) => cells(column).map(Number),
    /** Without the apostrophe that marks a cell as text. */
    texts: (column: string) => cells(column).map((cell) => cell.replace(/^'/, "")),
  };
}
