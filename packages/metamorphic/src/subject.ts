/** What an operation answers. A crash is not a reply: `call` throws. */
export type Reply =
  | { readonly output: unknown }
  | { readonly refused: string }
  | { readonly unsupported: string }
  | { readonly timedOut: string };

export type Conventions = Readonly<Record<string, string | number | boolean>>;

/** The program under test: named operations that take and give JSON, in this process or in another. */
export interface Subject {
  call(operation: string, input: unknown): Reply | Promise<Reply>;
  /** What it offers. Relations that need more are unsupported. Absent: it is asked for anything. */
  readonly operations?: readonly string[];
  /** Choices that it has made and that a relation may depend on, such as whether a kernel is normalised. */
  readonly conventions?: Conventions;
  /** It replies `timedOut` by itself, having stopped the work, so the runner sets no timer of its own. */
  readonly selfTimed?: boolean;
}

/** Plain functions as a subject. `isRefusal` tells a deliberate rejection of bad input from a crash. */
export function subjectOf(
  functions: Readonly<Record<string, (input: never) => unknown>>,
  isRefusal: (error: unknown) => boolean = (error) => error instanceof RangeError,
): Subject {
  return {
    operations: Object.keys(functions),
    async call(operation, input) {
      try {
        return { output: await functions[operation](input as never) };
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return { refused: messageOf(error) };
      }
    },
  };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
