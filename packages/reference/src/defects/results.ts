import type { Flag } from "./defect.ts";
import { defects as figures } from "./results/figures.ts";
import { defects as options } from "./results/options.ts";
import { defects as several } from "./results/several.ts";

export const defects: readonly Flag[] = [...figures, ...options, ...several];
