/** Something that the model predicts and an experiment measures: incremental money per unit of spend. */
export interface Quantity {
  readonly channel: string;
  readonly estimand: "secant" | "tangent";
  /** The first and last day of the change in spend. Without them, the whole data. */
  readonly start?: string;
  readonly end?: string;
  /** The last day on which the effect was counted. The default is `maxLag` periods past `end`. */
  readonly through?: string;
  /** Without them, every region. */
  readonly geos?: readonly string[];
  /** The multiples of observed spend that a secant compares: 0 and 1 for a hold-out. */
  readonly from: number;
  readonly to: number;
  /** Makes them multiples of what would have been spent without the test, for data that holds the test itself. */
  readonly relativeTo?: "usual";
}

/** One experiment's result. A `validation` study is a secant that is only compared with the model. */
export interface Study extends Omit<Quantity, "estimand"> {
  readonly id: string;
  readonly estimand: "secant" | "tangent" | "validation";
  readonly estimate: number;
  readonly se: number;
  readonly credibility: number;
  /** Whose study it is, in a ledger that brands share. Without one, it applies to every brand. */
  readonly brand?: string;
  readonly pool?: string;
  readonly note?: string;
}

/** The folded belief about one quantity. It adds `−precision · (prediction − estimate)² / 2` to the log posterior. */
export interface EvidenceTerm {
  readonly quantity: Quantity;
  readonly estimate: number;
  readonly precision: number;
}

/** A study that stands in the ledger, as the fold counted it. */
export interface WeightedStudy {
  readonly study: Study;
  readonly quantity: Quantity;
  /** `credibility · retention^age`, and 0 for a validation study. */
  readonly weight: number;
  /** The standard error after pooling. */
  readonly se: number;
}

/** What a ledger knows at one version and date. */
export interface Evidence {
  readonly version: number;
  readonly asOf: string;
  readonly terms: readonly EvidenceTerm[];
  readonly studies: readonly WeightedStudy[];
  readonly leftOut: readonly { readonly id: string; readonly reason: string }[];
}
