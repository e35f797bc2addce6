export { type Call, recordCalls } from "./invariants/calls.ts";
export { type Invariant, printProperties } from "./invariants/invariant.ts";
export { law, type Slack } from "./invariants/laws.ts";
export { type Mined, type MiningOptions, mineInvariants } from "./invariants/mine.ts";
export type { Funnel } from "./invariants/sieve.ts";
