import type { Relation } from "@mmm/metamorphic";
import { namedTestSettles, priorIsDividedOut, trivialIsNoMove, verdictFollowsEvidence } from "./decision.ts";
import { defaultModel, statedShapes } from "./default-model.ts";
import { folders } from "./folders.ts";
import { reloaded, rowOrder, sameSeed } from "./repeating.ts";
import { damage, dataHash, newerFormat, noPassword, roundTrip } from "./saving.ts";
import { settingsArrive, studiesArrive } from "./settings.ts";
import { addsUp, admitsShortChains, readsTheData } from "./totals.ts";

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
  verdictFollowsEvidence,
  trivialIsNoMove,
  namedTestSettles,
  priorIsDividedOut,
];
