import { InputError } from "@mmm/core";
import type pg from "pg";

interface Holder {
  /** Quoted for SQL. */
  readonly schema: string;
  /** Its place in the search path, which leaves out the schemas that the user may not use. */
  readonly place: number | null;
  /** Whether the search path names it, whoever may use it. */
  readonly named: boolean;
}

const HOLDERS = `
  SELECT quote_ident(nspname) AS schema, array_position(current_schemas(false), nspname) AS place,
    quote_ident(nspname) = ANY(regexp_split_to_array(current_setting('search_path'), '\\s*,\\s*')) AS named
  FROM pg_namespace WHERE oid IN (SELECT relnamespace FROM pg_class WHERE relname IN ('mmm_head', 'mmm_events'))
  ORDER BY place, schema`;

export interface Found {
  /** The first schema of the search path that holds a ledger, quoted for SQL. */
  readonly schema?: string;
  /** The later ones on the path that hold one too. */
  readonly hidden: readonly string[];
  /** Those off the path that hold one. */
  readonly elsewhere: readonly string[];
}

/** Follows the search path as a query would. A user's own schema comes first on it, and the team's `public` next. */
export async function findLedger(client: pg.Client, name: string): Promise<Found> {
  const { rows } = await client.query<Holder>(HOLDERS);
  const [schema, ...hidden] = rows.filter(({ place }) => place !== null).map((row) => row.schema);
  const barred = rows.find(({ named, place }) => named && place === null);
  if (barred && !schema) {
    throw new InputError(
      `The ledger ${name} is in the schema ${barred.schema}, which this user may not use. Ask for USAGE on it.`,
    );
  }
  return { schema, hidden, elsewhere: rows.filter(({ place }) => place === null).map((row) => row.schema) };
}
