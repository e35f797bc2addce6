import { InputError } from "@mmm/core";

/** A URL, even a mistyped one, or libpq's `key=value` form: anything that may hold a password. */
const NOT_A_PATH = /:\/\/|^\s*postgres(ql)?:|:.*@|password\s*=/i;
const DRIVE = /^[a-z]:[\\/](?!\/)/i;

/** The URL of a PostgreSQL ledger, or undefined for a file's path. A refusal never quotes the location. */
export function serverUrl(location: string): URL | undefined {
  if (location.trim() === "")
    throw new InputError("The ledger has no name. Give a file's path or a postgres:// URL.");
  if (!NOT_A_PATH.test(location.replace(DRIVE, ""))) return undefined;
  if (!/^postgres(ql)?:\/\//i.test(location)) {
    throw new InputError(
      "The ledger is neither a file's path nor a URL that starts with postgres://. Give one of those.",
    );
  }
  const url = URL.canParse(location) ? new URL(location) : undefined;
  // A raw "/", "?" or "#" in a password ends the host early, and the rest would be shown as the database's name.
  if (!url || `${url.pathname}${url.search}${url.hash}`.includes("@")) {
    throw new InputError(
      "The ledger's URL is malformed. Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, and percent-encode " +
        "any of @ / ? # in its parts, or put the password in PGPASSWORD.",
    );
  }
  return url;
}

/** A ledger's location without its password or parameters, fit for a log or a report. */
export function ledgerName(location: string): string {
  const url = serverUrl(location);
  return url ? `${url.protocol}//${url.username && `${url.username}@`}${url.host}${url.pathname}` : location;
}
