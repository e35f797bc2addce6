import type { Relation } from "@mmm/metamorphic";
import { folders } from "./folders.ts";
import { ownRows, rerun } from "./reading.ts";
import { bestSplit, independent, twins } from "./split.ts";
import { names, upkeep } from "./upkeep.ts";

export const relations: readonly Relation[] = [
  ownRows,
  rerun,
  folders,
  bestSplit,
  independent,
  twins,
  names,
  upkeep,
];
