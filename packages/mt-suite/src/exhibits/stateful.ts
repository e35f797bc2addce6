import { type Reach, runRelation } from "@mmm/metamorphic";
import { drawMachine } from "@mmm/mining";
import { ledgerTest, STEPS } from "../stateful/ledger.ts";
import type { Block, Drawing, Exhibitor } from "./exhibit.ts";

const MOST_MISSED = 10;

const seen = <T extends { visits: number }>(items: readonly T[]) => items.filter(({ visits }) => visits > 0);
const share = (items: readonly { visits: number }[]) => `${seen(items).length} of ${items.length}`;
/** A state's name begins with what the ledger holds. */
const contentOf = (state: string) => state.split(",")[0];

/** The visited steps that change what the ledger holds. All the states together would be too many to draw. */
function drawingOf({ states, transitions }: Reach): Drawing {
  const names = [...new Set(seen(states).map(({ name }) => contentOf(name)))];
  const arrows = names.flatMap((from) =>
    names.flatMap((to) => {
      const taken = seen(transitions).filter(
        (step) => contentOf(step.from) === from && contentOf(step.to) === to,
      );
      const label = [...new Set(taken.map(({ command }) => command))].join(", ");
      return from !== to && label ? { from, to, label } : [];
    }),
  );
  return {
    states: names.map((name, i) => ({ name, initial: i === 0, final: false })),
    transitions: arrows,
    mermaid: drawMachine({ initial: names[0], finals: [], transitions: arrows }),
  };
}

function details(reach: Reach): Block[] {
  const { states, transitions } = reach;
  const missed = transitions.filter(({ visits }) => visits === 0);
  const rows = states.map(({ name, visits }) => [
    name,
    `${visits}`,
    share(transitions.filter(({ from }) => from === name)),
  ]);
  const listed = missed.slice(0, MOST_MISSED).map(({ from, command, to }) => [from, command, to]);
  return [
    { text: "In memory, these steps changed what the ledger holds:" },
    { drawing: drawingOf(reach) },
    { table: [["State", "Visits", "Transitions taken from it"], ...rows] },
    ...(missed.length === 0
      ? []
      : [
          {
            text: `Of the ${missed.length} transitions that were missed, these are the nearest to the start:`,
          },
          { table: [["From", "Operation", "To"], ...listed] },
        ]),
  ];
}

/** The verdicts of the ledger's model-based tests, with the states and transitions that their runs visit. */
export const exhibit: Exhibitor = async (subject, seed) => {
  const tests = [];
  for (const storage of ["memory", "sqlite"] as const) {
    const relation = ledgerTest(storage);
    // A run that stopped at a failure would visit less than is reported.
    const { verdict } = await runRelation(relation, subject, { seed, measure: true });
    tests.push({ relation, verdict, reach: relation.reach({ seed }) });
  }
  if (tests.every(({ verdict }) => verdict === "unsupported"))
    return { sound: true, summary: "The subject does not offer stateful.ledger.", blocks: [] };
  const failed = tests.find(({ verdict }) => verdict !== "held" && verdict !== "unsupported");
  const [{ relation, reach }] = tests;
  const rows = tests.map(({ relation: { id, runs }, verdict, reach: { states, transitions } }) =>
    verdict === "held" || verdict === "violated"
      ? [id, verdict, `${runs}`, share(states), share(transitions)]
      : [id, verdict, "", "", ""],
  );
  return {
    sound: !failed,
    summary: failed
      ? `The ledger's model-based test ${failed.relation.id} did not hold: its verdict is ${failed.verdict}.`
      : `The ledger followed its model in ${relation.runs} runs of ${STEPS} steps, which visited ${share(reach.states)} states and ${share(reach.transitions)} transitions.`,
    blocks: [
      { table: [["Relation", "Verdict", "Runs", "States", "Transitions"], ...rows] },
      ...details(reach),
    ],
  };
};
