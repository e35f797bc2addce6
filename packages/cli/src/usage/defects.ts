import type { Command } from "../frame/command.ts";

export const defects: Command[] = [];
