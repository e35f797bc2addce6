import { hash } from "node:crypto";
import { InputError } from "@mmm/core";
import type { Retraction } from "@mmm/prior-store";
import type { Handler } from "../../frame/command.ts";
import { record } from "./record.ts";
import { findStudy, withLedger } from "./session.ts";
import { standings } from "./standing.ts";
import type { options } from "./usage.ts";

/** Its id comes from its content, so two people who retract one study never cause a conflict. */
function retractionOf(target: string, reason?: string): Retraction {
  const id = `retraction-${hash("sha256", JSON.stringify([target, reason])).slice(0, 16)}`;
  return { type: "retraction", id, target, reason };
}

export const action: Handler<typeof options.retract> = ([id], values, context) =>
  withLedger(values, context, async (ledger) => {
    const events = await ledger.events();
    const { supersedes } = findStudy(events, id);
    const { status, reason, rival } = standings(events).get(id) ?? {};
    if (status === "superseded" && rival === undefined)
      throw new InputError(`"${id}" no longer counts. ${reason} Retract the correction first.`);
    const earlier = events.find((event) => event.type === "retraction" && event.target === id);
    const retraction = earlier ?? retractionOf(id, values.reason);
    await record(ledger, [retraction], values.json, context);

    const revived = !earlier && supersedes && standings([...events, retraction]).get(supersedes);
    if (revived && !revived.reason) {
      context.warn(
        `"${supersedes}", which it corrected, counts again. Retract that too to withdraw the experiment.`,
      );
    }
  });
