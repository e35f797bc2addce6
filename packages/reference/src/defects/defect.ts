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

/**
 * An edit that is tied to no file, layout or local name. In the named declaration, the code that fits the pattern
 * `find` becomes `replace`. Each further pattern must fit there too, and so says which local variable a name means.
 */
export type SiteEdit = readonly [declaration: string, find: string, replace: string, ...given: string[]];

/** A defect as the catalogue states it, before its sites are found in the source. */
export interface Flag extends Omit<Defect, "edits"> {
  readonly edits: readonly (SiteEdit | Defect["edits"][number])[];
}

type Statement = Pick<Flag, "mistake" | "harm"> & ({ readonly edit: SiteEdit } | Pick<Flag, "edits">);

export function flag(id: string, caughtBy: readonly string[], { mistake, harm, ...rest }: Statement): Flag {
  return { id, mistake, harm, edits: "edit" in rest ? [rest.edit] : rest.edits, caughtBy };
}
