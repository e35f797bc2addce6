import type { Context } from "./context.ts";

/** An option of a command. Its key names it: `asOf` is `--as-of`. */
export interface Option<T> {
  readonly help: string;
  /** The placeholder of its value, such as `FILE`. A switch has none. */
  readonly value?: string;
  /** Throws an `InputError` that says what was expected. `earlier` is the value of the option's last use. */
  parse?(text: string, earlier?: T): T;
}

export const optionName = (key: string) =>
  `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export type Options = Readonly<Record<string, Option<unknown>>>;

/** What the user gave. Defaults belong to the code that does the work. */
export type Values<O extends Options> = {
  readonly [K in keyof O]?: O[K] extends Option<infer T> ? T : never;
};

/** Does a command's work, and returns 1 if a check failed. */
export type Handler<O extends Options> = (
  args: readonly string[],
  options: Values<O>,
  context: Context,
) => Promise<0 | 1> | Promise<void>;

export interface Help {
  readonly name: string;
  /** One line, for the list of commands. */
  readonly summary: string;
  /** What the command's own help adds to the summary. */
  readonly details?: string;
  readonly examples: readonly [string, ...string[]];
}

/** A command as data, so that printing the help loads none of the code behind it. */
export interface Usage<O extends Options = Options> extends Help {
  /** Each argument's help, by its placeholder: `<config>` is required, `[id]` optional, `<files...>` a list. */
  readonly arguments?: Readonly<Record<string, string>>;
  readonly options: O;
  /** Set where the handler answers `--defect` itself. Otherwise the command starts again with the flags on. */
  readonly handlesDefects?: boolean;
}

export interface Action extends Usage {
  readonly load: () => Promise<{ action: Handler<Options> }>;
}

/** A command that only holds others, as `mmm ledger` does. */
export interface Group extends Help {
  readonly commands: readonly Command[];
}

export type Command = Action | Group;

/** Checks a handler against its options, then forgets their types so that commands fit in one list. */
export function command<O extends Options>(
  usage: Usage<O>,
  load: () => Promise<{ action: Handler<O> }>,
): Command {
  return { ...usage, load } as unknown as Action;
}
