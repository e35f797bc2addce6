import type { Relation } from "@mmm/metamorphic";
import { ledgerTest } from "./ledger.ts";

export const relations: readonly Relation[] = [ledgerTest("memory"), ledgerTest("sqlite")];
