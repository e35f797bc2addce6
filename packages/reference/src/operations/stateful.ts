import { join } from "node:path";
import {
  type EventInput,
  evidenceOf,
  memoryStorage,
  openStorage,
  type Snapshot,
  type Storage,
} from "@mmm/prior-store";
import type { Operations } from "./operation.ts";
import { type Answer, type Step, startSession } from "./stateful/session.ts";
import { inScratchFolder } from "./store/ledger-script.ts";

interface Script {
  readonly storage: "memory" | "sqlite";
  readonly steps: readonly Step[];
}

/** What a fit would be told, with `terms` in order of channel and `leftOut` in order of id. */
interface Told {
  readonly version: number;
  readonly terms: readonly {
    readonly channel: string;
    readonly estimate: number;
    readonly precision: number;
  }[];
  readonly leftOut: readonly { readonly id: string; readonly cause: string }[];
}

interface Outcome {
  readonly answer: Answer;
  /** The ledger after the step, oldest first. */
  readonly ids: readonly string[];
  readonly evidence: Told;
  /** The evidence again, from the snapshot and the events since, once there is a snapshot. */
  readonly resumed?: Told;
}

function told(events: readonly EventInput[], from?: Snapshot): Told {
  const { version, terms, leftOut } = evidenceOf(events, { from, lastDate: "2025-01-01" });
  return {
    version,
    terms: terms.map(({ quantity, estimate, precision }) => ({
      channel: quantity.channel,
      estimate,
      precision,
    })),
    leftOut: leftOut.map(({ id, cause }) => ({ id, cause })),
  };
}

async function play(steps: readonly Step[], open: () => Promise<Storage>): Promise<Outcome[]> {
  const session = await startSession(open);
  const outcomes: Outcome[] = [];
  try {
    for (const step of steps) {
      const answer = await session.take(step);
      const { ledger, snapshot, snapshotAt } = session;
      const events = await ledger.events();
      const resumed = snapshot && { resumed: told(events.slice(snapshotAt), snapshot) };
      outcomes.push({ answer, ids: events.map(({ id }) => id), evidence: told(events), ...resumed });
    }
    return outcomes;
  } finally {
    await session.ledger.close();
  }
}

export const operations = {
  /** Plays steps on one new ledger of undated studies. After each, it reads the ledger and the evidence that it gives. */
  "stateful.ledger": ({ storage, steps }: Script): Promise<Outcome[]> => {
    if (storage === "sqlite")
      return inScratchFolder((folder) =>
        play(steps, () => openStorage(join(folder, "ledger.db"), { create: true })),
      );
    const memory = memoryStorage();
    return play(steps, async () => memory);
  },
} satisfies Operations;
