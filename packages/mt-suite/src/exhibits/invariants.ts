import type { Subject } from "@mmm/metamorphic";
import { printProperties } from "@mmm/mining";
import { mine, Unsupported } from "../mined/recording.ts";
import { LINES, type Sought, sought } from "../mined/theorems.ts";
import type { Block, Exhibitor } from "./exhibit.ts";

interface Finding {
  readonly verdict: "found" | "not found" | "unsupported";
  readonly row: readonly string[];
  readonly blocks: readonly Block[];
}

async function lookFor(wanted: Sought, subject: Subject, seed: number): Promise<Finding> {
  const { claim, recording, calls } = wanted;
  try {
    const { invariants, funnel } = await mine(recording, subject, calls, seed);
    const shown = invariants.slice(0, LINES);
    const at = shown.findIndex(wanted.isStatedBy);
    const { kept: _, ...dropped } = funnel;
    const counts = [invariants.length, ...Object.values(dropped)].map(String);
    const cut = shown.length < invariants.length ? `, the first ${LINES} of ${invariants.length} lines` : "";
    return {
      verdict: at < 0 ? "not found" : "found",
      row: [claim, at < 0 ? "not found" : `line ${at + 1}`, ...counts],
      blocks: [
        { text: `From ${calls} calls of ${recording.name}${cut}:` },
        { code: shown.map(({ text }) => text).join("\n") },
        ...(at < 0 || wanted !== sought[0] ? [] : [{ code: printProperties([shown[at]]).trimEnd() }]),
      ],
    };
  } catch (error) {
    const verdict = error instanceof Unsupported ? "unsupported" : "not found";
    const text = `${recording.name} was not mined. ${(error as Error).message}`;
    return { verdict, row: [claim, verdict, "", "", "", "", ""], blocks: [{ text }] };
  }
}

/** What mining finds in recorded calls alone, and whether known theorems are among it. */
export const exhibit: Exhibitor = async (subject, seed) => {
  const findings: Finding[] = [];
  for (const wanted of sought) findings.push(await lookFor(wanted, subject, seed));
  const tried = findings.filter(({ verdict }) => verdict !== "unsupported").length;
  const found = findings.filter(({ verdict }) => verdict === "found").length;
  const header = ["Theorem", "Found", "Lines", "Refuted", "Generator", "Chance", "Implied"];
  return {
    sound: found === tried,
    summary:
      tried === 0
        ? "The subject offers none of the operations that are mined."
        : `Mining rediscovered ${found} of ${tried} theorems from recorded calls, each within the first ${LINES} lines of its function.`,
    blocks: [
      { table: [header, ...findings.map(({ row }) => row)] },
      { text: "The last four columns count the candidates that were dropped, by reason." },
      ...findings.flatMap(({ blocks }) => blocks),
    ],
  };
};
