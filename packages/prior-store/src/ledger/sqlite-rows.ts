import type Database from "libsql";
import type { Head, Row } from "./storage.ts";

/** With no round trip to pay for, a page is best kept small enough for the processor's cache. */
export const PAGE = 250;

/** Text is fetched as bytes. The driver would cut it at a NUL, and end the process at a byte that is not UTF-8. */
const bytes = (text: string) => `CAST(concat(${text}) AS BLOB)`;

const ROWS = `SELECT version, ${["id", "recorded_at", "body", "hash"].map(bytes)} FROM mmm_events`;
const HEAD = `SELECT version, ${bytes("hash")}, (SELECT coalesce(max(version), 0) FROM mmm_events) FROM mmm_head`;

/** A page as one text, with a line for each field. Long bodies are left out, lest it outgrow a string. */
const JOINED = `
  SELECT count(*), ${bytes("group_concat(concat(id, '\n', recorded_at, '\n', body, '\n', hash), '\n')")}
  FROM mmm_events WHERE version > ?1 AND version <= ?1 + ${PAGE} AND octet_length(body) < 20000`;

interface Reader {
  head(): Head | undefined;
  rows(after: number, limit: number): Row[];
  find(ids: readonly string[]): Row[];
}

/** Reads a ledger's tables just as they are stored, damage and all. */
export function readerOf(db: Database.Database): Reader {
  const all = <T>(sql: string, ...values: (string | number)[]) => db.prepare(sql).raw().all(values) as T[];
  const [[encoding]] = all<[string]>("PRAGMA encoding");
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });

  const select = (where: string, ...values: (string | number)[]): Row[] =>
    all<[number, ...Uint8Array[]]>(`${ROWS} WHERE ${where}`, ...values).map(([version, ...fields]) => {
      const [id, recordedAt, body, hash] = fields.map((field) => decoder.decode(field));
      return { version, id, recordedAt, body, hash };
    });

  /**
   * The driver's cost is per value, so a full page comes as one text. There is none if a row is lacking, or if damage
   * has put a line break in one.
   */
  function fullPage(after: number): Row[] | undefined {
    const [[count, text]] = all<[number, Uint8Array]>(JOINED, after);
    const lines = decoder.decode(text).split("\n");
    if (count < PAGE || lines.length !== 4 * PAGE) return undefined;
    const page: Row[] = [];
    for (let i = 0, version = after + 1; i < lines.length; i += 4, version++)
      page.push({ version, id: lines[i], recordedAt: lines[i + 1], body: lines[i + 2], hash: lines[i + 3] });
    return page;
  }

  return {
    head: () =>
      all<[number, Uint8Array, number]>(HEAD).map(([version, hash, last]) => ({
        version,
        hash: decoder.decode(hash),
        last,
      }))[0],
    rows: (after, limit) =>
      (limit === PAGE && fullPage(after)) || select("version > ? ORDER BY version LIMIT ?", after, limit),
    find: (ids) => select("id IN (SELECT value FROM json_each(?))", JSON.stringify(ids)),
  };
}
