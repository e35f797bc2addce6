/** The layout of the tables. Events carry a schema version of their own. */
export const FORMAT = 1;

/** One stored event. `hash` covers the other fields and the hash of the row before. */
export interface Row {
  readonly version: number;
  readonly id: string;
  readonly recordedAt: string;
  readonly body: string;
  readonly hash: string;
}

/** The record of the newest row, kept apart from the rows so that losing the last of them shows. */
export interface Head {
  readonly version: number;
  readonly hash: string;
  /** The highest version among the rows themselves, read at the same instant. */
  readonly last: number;
}

/** What a ledger needs of a database. Committed rows never change, so only `commit` needs a transaction. */
export interface Storage {
  /** For messages: it holds no password. */
  readonly name: string;
  readonly warnings?: readonly string[];
  /** How many rows it reads best at once, if that is not 5,000. */
  readonly page?: number;
  /** The layout of its tables. It is all that a newer release must keep readable. */
  format(): Promise<number | undefined>;
  /** Undefined if the record is lost. */
  head(): Promise<Head | undefined>;
  /** Up to `limit` rows past a version, in order. */
  rows(after: number, limit: number): Promise<Row[]>;
  find(ids: readonly string[]): Promise<Row[]>;
  /**
   * Adds at least one row and moves the head to the last, durably and all or nothing. If the head is no longer
   * at `expected`, it does nothing and gives false.
   */
  commit(expected: number, rows: readonly Row[]): Promise<boolean>;
  /** Damage that the rows do not show, such as a broken index. */
  faults?(): Promise<string[]>;
  close(): Promise<void>;
}

/** How many rows go to or from a database at once. */
export const PAGE = 5000;

export function* pages<T>(items: readonly T[]): Generator<readonly T[]> {
  for (let i = 0; i < items.length; i += PAGE) yield items.slice(i, i + PAGE);
}
