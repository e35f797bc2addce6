import { randomUUID } from "node:crypto";
import pg from "pg";

/** Runs some work on the URL of an empty schema of the test server, in a tablespace at `folder` if one is given. */
export async function inSchema<T>(
  server: string,
  work: (url: string) => Promise<T>,
  folder?: string,
): Promise<T> {
  const name = `mmm_${randomUUID().replaceAll("-", "")}`;
  const url = new URL(server);
  url.searchParams.set("options", `-csearch_path=${name}${folder ? ` -cdefault_tablespace=${name}` : ""}`);
  const client = new pg.Client(server);
  await client.connect();
  try {
    if (folder) await client.query(`CREATE TABLESPACE ${name} LOCATION ${client.escapeLiteral(folder)}`);
    await client.query(`CREATE SCHEMA ${name}`);
    return await work(url.href);
  } finally {
    await client.query(`DROP SCHEMA IF EXISTS ${name} CASCADE`);
    await client.query(`DROP TABLESPACE IF EXISTS ${name}`).finally(() => client.end());
  }
}
