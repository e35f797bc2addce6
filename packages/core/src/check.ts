/** The result of one check of a fit, in words for an analyst. */
export interface Check {
  readonly id: string;
  readonly title: string;
  readonly status: "pass" | "warn" | "fail";
  /** What was found, and what it means. */
  readonly finding: string;
  /** What to do about it. */
  readonly advice: string;
  /** The channels that the finding names. */
  readonly channels: readonly string[];
  /** The numbers behind the finding. */
  readonly figures: readonly { readonly name: string; readonly value: number }[];
}
