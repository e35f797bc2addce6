import type { Command } from "../frame/command.ts";

export const ledger: Command[] = [];
