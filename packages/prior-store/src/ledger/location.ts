import { InputError } from "@mmm/core";

/** A URL, even a mistyped one, or libpq's `key=value` form: anything that may hold a password. */
const NOT_A_PATH = /:\/\/|^\s*postgres(ql)?:|:.*@|password\s*=/i;
const DRIVE = /^[a-z]:[\\/](?!\/)/i;

/**
 * Captures the scheme, the user, and the host with the database. A raw "/", "?" or "#" in a password would end the
 * host early and be shown as part of the database's name, so no "@" may follow the host.
 */
const SERVER =
  /^(postgres(?:ql)?:\/\/)(?:([^:/?#]*)(?::[^/?#]*)?@)?((?:\[[^\]@]*\]|[^:@/?#]*)(?::\d+)?(?:\/[^@?#]*)?)(?:\?[^@#]*)?$/i;

export function isPath(location: string): boolean {
  return !NOT_A_PATH.test(location.replace(DRIVE, ""));
}

/** A ledger's location without its password or parameters, fit for a log or a report. A refusal never quotes it. */
export function ledgerName(location: string): string {
  if (location.trim() === "")
    throw new InputError("The ledger has no name. Give a file's path or a postgres:// URL.");
  if (isPath(location)) return location;
  const [, scheme, user, place] = SERVER.exec(location) ?? [];
  if (scheme) return `${scheme}${user ? `${user}@` : ""}${place}`;
  throw new InputError(
    "The ledger is neither a file's path nor a URL of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE. " +
      "Percent-encode any of @ / ? # in a URL's parts, or put the password in PGPASSWORD.",
  );
}
