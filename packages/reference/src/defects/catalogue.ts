import { InputError, nearest } from "@mmm/core";
import { defects as audit } from "./audit.ts";
import { defects as batch } from "./batch.ts";
import { defects as budget } from "./budget.ts";
import { defects as commands } from "./commands.ts";
import { defects as compare } from "./compare.ts";
import { defects as contract } from "./contract.ts";
import { defects as core } from "./core.ts";
import { defects as dataset } from "./dataset.ts";
import type { Flag } from "./defect.ts";
import { defects as exported } from "./exports.ts";
import { defects as fit } from "./fit.ts";
import { defects as funnel } from "./funnel.ts";
import { defects as graph } from "./graph.ts";
import { defects as information } from "./information.ts";
import { defects as liftFigures } from "./lift/figures.ts";
import { defects as lift } from "./lift.ts";
import { defects as media } from "./media.ts";
import { defects as model } from "./model.ts";
import { defects as numerics } from "./numerics.ts";
import { defects as pipeline } from "./pipeline.ts";
import { defects as report } from "./report.ts";
import { defects as results } from "./results.ts";
import { defects as review } from "./review.ts";
import { defects as robust } from "./robust.ts";
import { defects as sampler } from "./sampler.ts";
import { defects as schedule } from "./schedule.ts";
import { defects as stateful } from "./stateful.ts";
import { defects as store } from "./store.ts";
import { defects as trace } from "./trace.ts";
import { defects as whole } from "./whole.ts";

export const flags: readonly Flag[] = [
  audit,
  batch,
  budget,
  commands,
  compare,
  contract,
  core,
  dataset,
  exported,
  fit,
  funnel,
  graph,
  information,
  lift,
  liftFigures,
  media,
  model,
  numerics,
  pipeline,
  report,
  results,
  review,
  robust,
  sampler,
  schedule,
  stateful,
  store,
  trace,
  whole,
].flat();

export function findFlag(id: string): Flag {
  const found = flags.find((flag) => flag.id === id);
  if (found) return found;
  const known = flags.map((flag) => flag.id);
  throw new InputError(
    `There is no defect flag "${id}". The nearest are ${nearest(id, known, 3).join(", ")}. \`mmm defects\` lists them all.`,
  );
}
