import type { Flag } from "./defect.ts";
import { defects as density } from "./model/density.ts";
import { defects as options } from "./model/options.ts";
import { defects as results } from "./model/results.ts";
import { defects as transforms } from "./model/transforms.ts";
import { defects as words } from "./model/words.ts";

export const defects: readonly Flag[] = [...transforms, ...density, ...options, ...results, ...words];
