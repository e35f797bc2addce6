import type { Relation } from "@mmm/metamorphic";
import { namedTestSettles, priorIsDividedOut, trivialIsNoMove, verdictFollowsEvidence } from "./decision.ts";
import { defaultModel, statedShapes } from "./default-model.ts";
import { folders } from "./folders.ts";
import { notes } from "./notes.ts";
import { carried } from "./refits.ts";
import { reloaded, rowOrder, sameSeed } from "./repeating.ts";
import { damage, dataHash, newerFormat, noPassword, roundTrip } from "./saving.ts";
import { learnedSecants } from "./secants.ts";
import { settingsArrive, studiesArrive } from "./settings.ts";
import { studies } from "./studies.ts";
import { studyFiles } from "./study-files.ts";
import { addsUp, admitsShortChains, readsTheData } from "./totals.ts";
import { writing } from "./writing.ts";

export const relations: readonly Relation[] = [
  roundTrip,
  damage,
  newerFormat,
  noPassword,
  dataHash,
  readsTheData,
  addsUp,
  admitsShortChains,
  sameSeed,
  rowOrder,
  reloaded,
  settingsArrive,
  studiesArrive,
  defaultModel,
  statedShapes,
  ...folders,
  ...writing,
  ...studyFiles,
  ...studies,
  ...notes,
  carried,
  verdictFollowsEvidence,
  trivialIsNoMove,
  namedTestSettles,
  priorIsDividedOut,
  learnedSecants,
];
