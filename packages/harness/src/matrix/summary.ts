import { plural } from "@mmm/core";
import type { Matrix, Row } from "./matrix.ts";
import { chanceText, REQUIRED_CHANCE } from "./measure.ts";

export const catchersOf = ({ cells }: Row) => cells.filter(({ violated }) => violated > 0);

/** The matrix in a few sentences. */
export function findings({
  flags,
  relations,
  neverCaught,
  examples,
  whole,
  broken,
  nearRefits,
}: Matrix): string[] {
  const sure = flags.filter(({ chance }) => chance >= REQUIRED_CHANCE).length;
  const least = flags.reduce((a, b) => (b.chance < a.chance ? b : a));
  const cells = flags.flatMap((flag) => flag.cells);
  const cases = cells.reduce((sum, cell) => sum + cell.cases, 0);
  return [
    ...(broken.length > 0
      ? [`These are violated with no flag on, so their catches mean nothing: ${broken.join(", ")}.`]
      : []),
    `A default test run catches ${sure} of ${plural(flags.length, "flag")} with a chance of 99% or more. The least chance is ${chanceText(least.chance)}, for ${least.id}.`,
    ...(examples
      ? [
          `The ${plural(examples.tests, "example test")} alone miss ${examples.missed.length} of the flags${examples.scope === "own" ? ", when each flag meets those of the package that it edits" : ""}.`,
        ]
      : []),
    `Of ${plural(relations.length, "relation")}${whole ? "" : " within reach of these flags"}, ${neverCaught.length} caught none.`,
    `${plural(cells.length, "pair")} of a flag and a relation were run, on ${plural(cases, "case")}.${nearRefits ? " Refits met only the flags that belong to their area or name a relation of it." : ""}`,
  ];
}
