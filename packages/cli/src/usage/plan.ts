import type { Command } from "../frame/command.ts";

export const plan: Command[] = [];
