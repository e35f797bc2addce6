import pg from "pg";
import type { Target } from "./postgres-url.ts";

const NO_TLS = "The server does not support SSL connections";

/** With or without TLS makes no difference to a wrong password, a missing database or a server that is not there. */
function isFinal(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code !== "28000";
  const { syscall, message } = error as NodeJS.ErrnoException;
  return syscall === "connect" || syscall === "getaddrinfo" || /timeout/.test(message);
}

/** Connects by the first attempt that the server accepts. `onLoss` hears of a connection that drops later. */
export async function connect(target: Target, onLoss: (error: Error) => void): Promise<pg.Client> {
  const { connectionString, passed, attempts } = target;
  const errors: Error[] = [];
  for (const ssl of attempts) {
    const settings = { connectionTimeoutMillis: 10_000, query_timeout: 120_000, keepAlive: true };
    // With no listener, a connection that drops between queries would end the process.
    const client = new pg.Client({ connectionString, ssl, ...passed, ...settings } as pg.ClientConfig).on(
      "error",
      () => {},
    );
    try {
      // A Unix socket never has TLS, whatever the mode.
      if (ssl && client.host.startsWith("/")) return connect({ ...target, attempts: [false] }, onLoss);
      await client.connect();
      return client.on("error", onLoss);
    } catch (error) {
      await client.end();
      if (isFinal(error)) throw error;
      errors.push(error as Error);
    }
  }
  throw errors.find(({ message }) => message !== NO_TLS) ?? errors[0];
}
