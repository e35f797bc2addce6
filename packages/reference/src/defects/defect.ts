/** A mistake that someone could make and not notice, as edits that apply while the source loads. */
export interface Defect {
  readonly id: string;
  readonly mistake: string;
  /** What it does to a user's answer. */
  readonly harm: string;
  /** Each `file` is relative to packages/, and each `find` must match exactly once in it. */
  readonly edits: readonly { readonly file: string; readonly find: string; readonly replace: string }[];
  /** The relations that it violates. */
  readonly caughtBy: readonly string[];
}
