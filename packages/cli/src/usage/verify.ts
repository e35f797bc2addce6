import type { Command } from "../frame/command.ts";

export const verify: Command[] = [];
