import type { Medium } from "../design.ts";
import type { Parameter } from "../parameter.ts";
import { delayed } from "./delayed.ts";
import { geometric } from "./geometric.ts";
import { concaveHill, learnedHill } from "./hill.ts";
import type { CarryOver, Saturation } from "./part.ts";

/** By the value of a channel's `adstock`. */
export const CARRY_OVERS: Record<string, CarryOver> = { geometric, delayed };

/** By the value of a channel's `hill`. */
export const SATURATIONS: Record<string, Saturation> = { fixed: concaveHill, learned: learnedHill };

/** The parameters of a channel's carry-over, then those of its saturation. */
export function shapeParameters({ carryOver, saturation }: Medium, maxLag: number): Parameter[] {
  return [...CARRY_OVERS[carryOver].parameters(maxLag), ...SATURATIONS[saturation].parameters];
}
