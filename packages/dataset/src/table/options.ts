export interface TableOptions {
  /** A workbook's sheet, by name or by position from 1. Default: the only one that has the expected columns. */
  readonly sheet?: string | number;
  /** The encoding of a text file that has no byte-order mark. Default: UTF-8, or else a guess. */
  readonly encoding?: string;
  /** Names that the header should have, that of the dates first. They help to find it, and the sheet. */
  readonly expect?: readonly string[];
}
