/** One call of the function that is studied. Its parts are JSON: numbers, text, lists and records, nested freely. */
export interface Call {
  readonly input: unknown;
  readonly output: unknown;
  /** The input as the call left it, for a function that changes it. */
  readonly after?: unknown;
}

/** Calls a function on a copy of each input. If it changes any, every call also holds the input as it was left. */
export async function recordCalls<Input>(
  run: (input: Input) => unknown,
  inputs: Iterable<Input>,
): Promise<Call[]> {
  const calls: Required<Call>[] = [];
  for (const input of inputs) {
    const after = structuredClone(input);
    calls.push({ input, output: structuredClone(await run(after)), after });
  }
  const changes = calls.some(({ input, after }) => JSON.stringify(input) !== JSON.stringify(after));
  return changes ? calls : calls.map(({ input, output }) => ({ input, output }));
}
