/// <reference path="./located.d.ts" />
import { InputError } from "@mmm/core";
import located from "./catalogue.located";
import { findFlag, flags } from "./catalogue.ts";
import type { Defect } from "./defect.ts";

export type { Defect };

export const defects: readonly Defect[] = flags.map(({ id, mistake, harm, caughtBy }) => ({
  id,
  mistake,
  harm,
  // A flag that has lost its site fails whoever needs its edits, and leaves the others usable.
  get edits() {
    const edits = located[id];
    if (typeof edits === "string") throw new InputError(edits);
    return edits;
  },
  caughtBy,
}));

export const findDefect = (id: string): Defect => defects[flags.indexOf(findFlag(id))];
