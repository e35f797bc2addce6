export { otherBrand } from "./brands.ts";
export { decodeEvent, encodeEvent } from "./codec.ts";
export type {
  Direction,
  EventInput,
  LedgerEvent,
  Measurement,
  Observation,
  Retraction,
  StudyEvent,
} from "./event.ts";
export { type EvidenceOptions, evidenceOf } from "./evidence.ts";
export { exportLines, exportReader } from "./export.ts";
export { type Belief, type FoldOptions, fold } from "./fold.ts";
export type { Receipt } from "./ledger/append.ts";
export type { Verification } from "./ledger/chain.ts";
export { type Entry, type Ledger, ledgerOn, memoryLedger } from "./ledger/ledger.ts";
export { ledgerName } from "./ledger/location.ts";
export { memoryStorage } from "./ledger/memory.ts";
export { checkLedger, openLedger, openStorage } from "./ledger/open.ts";
export type { Head, Row, Storage } from "./ledger/storage.ts";
export { type Merged, merge } from "./log.ts";
export { type Moments, moments } from "./moments.ts";
export { type Pooled, randomEffects } from "./pooling.ts";
export type { Prior } from "./prior.ts";
export { type Reading, readEvent } from "./read-event.ts";
export { type Snapshot, snapshot } from "./snapshot.ts";
export type { LeftOut } from "./standing.ts";
