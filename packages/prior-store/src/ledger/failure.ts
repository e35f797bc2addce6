import { InputError } from "@mmm/core";

export const RESTORE = "Restore the ledger from a backup, or import an export into a new one.";

/** The stored data is at fault, and not the request or the connection. A check reports it as its `finding`. */
export class Damage extends InputError {
  readonly finding: string;

  constructor(message: string, finding: string) {
    super(message);
    this.finding = finding;
  }
}

export function noLedger(name: string, hint = ""): InputError {
  return new InputError(
    `There is no ledger at ${name}. ${hint}Check the name, or start one with "mmm ledger add" or "import".`,
  );
}

/** A database's error in the user's terms. `remedies` pairs a pattern of its code with advice. */
export function failure(
  name: string,
  error: unknown,
  remedies: readonly (readonly [RegExp, string])[],
): Error {
  if (error instanceof InputError) return error;
  const { code, message } = error as { code?: string; message: string };
  const remedy = remedies.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? "Try again.";
  const text = `The ledger ${name} failed: ${message || code}. ${remedy}`;
  return remedy === RESTORE
    ? new Damage(text, `The database cannot read it: ${message}.`)
    : new InputError(text);
}
