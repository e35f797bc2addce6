import { InputError } from "@mmm/core";

export function noLedger(name: string): InputError {
  return new InputError(
    `There is no ledger at ${name}. Check the name, or start one with "mmm ledger add" or "import".`,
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
  return new InputError(`The ledger ${name} failed: ${message || code}. ${remedy}`);
}
