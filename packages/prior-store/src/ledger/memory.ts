import { FORMAT, type Row, type Storage } from "./storage.ts";

/** Storage that lasts as long as the process. */
export function memoryStorage(): Storage {
  const log: Row[] = [];
  const byId = new Map<string, Row>();
  return {
    name: "in memory",
    format: async () => FORMAT,
    head: async () => ({
      version: log.length,
      hash: log.at(-1)?.hash ?? "",
      last: log.length,
    }),
    rows: async (after, limit) => log.slice(after, after + limit),
    find: async (ids) => ids.flatMap((id) => byId.get(id) ?? []),
    async commit(expected, rows) {
      if (log.length !== expected) return false;
      for (const row of rows.map((given) => ({ ...given }))) {
        log.push(row);
        byId.set(row.id, row);
      }
      return true;
    },
    close: async () => {},
  };
}
