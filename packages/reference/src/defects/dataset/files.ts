import { type Flag, flag } from "../defect.ts";

export const defects: readonly Flag[] = [
  flag("dataset.total-by-prefix", ["dataset.around-the-table"], {
    mistake: "Any label that starts with a word for a total is taken for one.",
    harm: "The rows of a brand called Totally are dropped.",
    edit: ["isTotalLabel(cell)", "TOTAL.test(String(cell))", "TOTAL.test(String(cell).slice(0, 5)) || $0"],
  }),
  flag("dataset.quotes-kept-double", ["dataset.bytes-and-quotes"], {
    mistake: "A doubled quote inside a quoted cell stays doubled.",
    harm: "A channel or a region with a quote in its name is not found.",
    edit: ["unquote", "$field.replaceAll('\"\"', '\"')", "$field"],
  }),
  flag("dataset.turned-cell-by-header", ["dataset.dates-across"], {
    mistake: "In a sheet with its dates along a row, a fault is placed in the row of dates.",
    harm: "The user is sent to a cell that is sound.",
    edit: ["turnedTable", "$own?.rowOf[$at] ?? top", "top"],
  }),
  flag("dataset.missing-sheet-empty", ["dataset.workbooks"], {
    mistake: "A sheet that the archive has lost is read as empty.",
    harm: "Another sheet of a damaged workbook is modelled in its place.",
    edit: ["openBook", "target && !xml", "false"],
  }),
  flag("dataset.percent-as-whole", ["dataset.number-forms"], {
    mistake: "A percentage sign is dropped.",
    harm: "A control that is written both ways jumps a hundredfold.",
    edit: ["parseNumber", "percent ? 2 : 0", "0"],
  }),
  flag("dataset.century-pivot", ["dataset.date-forms"], {
    mistake: "Every year of two digits is in this century.",
    harm: "A history from the 1990s lies in the future.",
    edit: ["dayOf(yearText)", "Number(yearText) < 69", "true"],
  }),
  flag("dataset.last-merge-wins", ["dataset.documents"], {
    mistake: "Of several merged YAML sections, the last wins.",
    harm: "A channel takes the settings of the wrong template.",
    edit: ["toData", "merged.unshift($part)", "merged.push($part)"],
  }),
  flag("dataset.paths-from-working-folder", ["dataset.folders"], {
    mistake: "A config's paths are taken from the working folder.",
    harm: "Another folder's data.csv is modelled.",
    edit: ["readConfig(path)", "join(dirname(path), file)", "file"],
  }),
  flag("dataset.limit-off-by-one", ["dataset.limits"], {
    mistake: "A table at the limit on columns is refused.",
    harm: "A file that the manual allows cannot be read.",
    edit: ["checkExtent(source, rows, columns)", "columns > LIMITS.columns", "columns >= LIMITS.columns"],
  }),
  flag("dataset.nothing-as-text", ["dataset.object-rows"], {
    mistake: "A null in a row is not read as an empty cell.",
    harm: "Rows from a database are refused for their empty cells, whatever `emptySpend` says.",
    edit: ["toCell(value)", "value === null || value === undefined", "value === undefined"],
  }),
];
