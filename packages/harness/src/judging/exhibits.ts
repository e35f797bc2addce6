import { InputError } from "@mmm/core";
import type { Exhibit } from "@mmm/mt-suite";
import { soakExhibit } from "../soak/exhibit.ts";
import type { Court } from "./court.ts";
import { failedExhibit, inLanes } from "./judge.ts";

export type Part = keyof typeof TITLES;
export type Shown = Exhibit & { readonly part: Part; readonly title: string };

export const SOAK_FOLDER = "out/soak";

const TITLES = {
  contracts: "Contracts",
  invariants: "Mined invariants",
  traces: "State models",
  stateful: "Stateful tests",
  soak: "Soak",
  tester: "The tester itself",
};

export const PARTS = Object.keys(TITLES) as Part[];

export function gatherExhibits(
  parts: readonly Part[],
  { subject, judges }: Court,
  { seed = 1, out = SOAK_FOLDER, timeoutMs }: { seed?: number; out?: string; timeoutMs?: number },
): Promise<Shown[]> {
  // A damaged record must not cost a long run its other results.
  const soaked = () =>
    soakExhibit(out, subject).catch((error) => {
      if (parts.length === 1 || !(error instanceof InputError)) throw error;
      return failedExhibit(error.message);
    });
  const show = async (part: Part, lane: number) => ({
    part,
    title: TITLES[part],
    ...(await (part === "soak" ? soaked() : judges[lane].exhibit(part, seed, timeoutMs))),
  });
  return inLanes(parts, show, judges.length);
}
