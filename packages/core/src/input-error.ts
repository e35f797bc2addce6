/**
 * Bad input or usage: the user's to mend, not a bug of ours. Each problem is one message that names the place,
 * the cause and the remedy. The command line prints them without a stack trace and exits with 2.
 */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly string[];

  constructor(problems: string | readonly string[]) {
    const list = typeof problems === "string" ? [problems] : problems;
    super(list.join("\n"));
    this.problems = list;
  }
}
