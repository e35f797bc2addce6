/** All that the command line needs of the process around it. */
export interface Io {
  stdout(text: string): void;
  stderr(text: string): void;
  /** The width of the terminal, if standard error is one. Progress is shown only then. */
  readonly columns?: number;
  /** The defect flags that the environment asks for. */
  readonly defects?: readonly string[];
  /**
   * From the first call on, Ctrl-C aborts the signal that this returns. Until then it ends the process at
   * once, workers included, which is right for as long as there is nothing to tidy away.
   */
  interruption?(): AbortSignal;
  /** Called as a fit begins, so that a process of the command's own can be tuned for it. */
  fitting?(): void;
}
