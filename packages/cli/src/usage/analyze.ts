import type { Command } from "../frame/command.ts";

export const analyze: Command[] = [];
