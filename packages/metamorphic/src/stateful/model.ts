/** One kind of operation, as the model sees it. Neither function may change the state that it is given. */
export interface Command<State, Choice> {
  /** What it may be given in a state, as JSON, the simplest first. With none, it cannot run there. */
  choices(state: State): readonly Choice[];
  next(state: State, choice: Choice): State;
}

export interface Model<State, Choice> {
  readonly initial: State;
  readonly commands: Readonly<Record<string, Command<State, Choice>>>;
  /** The name of the abstract state under which reach is reported. */
  abstract(state: State): string;
  /**
   * States with one key are searched once, so they must lead to the same keys and abstract states by the same
   * commands. Default: the state's JSON.
   */
  key?(state: State): string;
}

export interface Step<Choice> {
  readonly command: string;
  readonly choice: Choice;
}

/** A step, with the model's state on each side. */
export interface Move<State, Choice> extends Step<Choice> {
  readonly before: State;
  readonly after: State;
}

export function movesOf<State, Choice>(
  { initial, commands }: Model<State, Choice>,
  steps: readonly Step<Choice>[],
): Move<State, Choice>[] {
  let after = initial;
  return steps.map(({ command, choice }) => {
    const before = after;
    after = commands[command].next(before, choice);
    return { command, choice, before, after };
  });
}
