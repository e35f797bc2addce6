/** What a long run needs of the program that started it. */
export interface Host {
  note(text: string): void;
  warn(text: string): void;
  progress(label: string, done?: number, total?: number): void;
  interruption(): AbortSignal;
  /** Writes a file whole, or not at all. */
  save(path: string, text: string): Promise<void>;
}
