import type { Subject } from "@mmm/metamorphic";
import type { Exhibit, Exhibitor } from "./exhibit.ts";

const LOADERS = {
  contracts: () => import("./contracts.ts"),
  invariants: () => import("./invariants.ts"),
  traces: () => import("./traces.ts"),
  stateful: () => import("./stateful.ts"),
  tester: () => import("./tester.ts"),
} satisfies Record<string, () => Promise<{ exhibit: Exhibitor }>>;

export type ExhibitName = keyof typeof LOADERS;

/** Runs one of the checks whose result is more than a verdict. */
export async function runExhibit(name: ExhibitName, subject: Subject, seed = 1): Promise<Exhibit> {
  if (!Object.hasOwn(LOADERS, name))
    throw new RangeError(`There is no exhibit "${name}". Choose from ${Object.keys(LOADERS).join(", ")}.`);
  return (await LOADERS[name]()).exhibit(subject, seed);
}
