import type { Command } from "../frame/command.ts";

export const fit: Command[] = [];
