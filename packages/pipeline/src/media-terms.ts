// What a plan says of the frequencies that it buys at, and of effects that change over time.
import { amount, type Fit, type Plan, type PlanRequest, quotedList } from "@mmm/core";
import { frequencyMoves, scalesOf } from "@mmm/model";

function moveNote({ channel, frequency, current, gain }: NonNullable<Plan["frequencies"]>[number]): string {
  const opening = `The plan and the current mix both buy "${channel}" at a steady frequency of ${frequency.toFixed(1)}`;
  if (frequency === current) return `${opening}, its average in the window.`;
  return `${opening}, where its average was ${current.toFixed(1)}. On top of the plan's gain, that is expected to bring ${amount(gain.mean)} (90% interval ${amount(gain.q05)} to ${amount(gain.q95)}).`;
}

function frequencyNotes(fit: Fit, moves: NonNullable<Plan["frequencies"]>): string[] {
  const bought = scalesOf(fit).media.flatMap(({ name, frequency }) =>
    frequency ? { name, ...frequency } : [],
  );
  const uncapped = bought.filter(({ capped }) => !capped).map(({ name }) => name);
  return [
    ...moves.map(moveNote),
    bought.length > 0 &&
      `More spend on ${quotedList(bought.map(({ name }) => name))} reaches more people at the same frequency, and an impression costs the same at any frequency.`,
    uncapped.length > 0 &&
      `No population limits the reach of ${quotedList(uncapped)}. To set one, give \`population\` in the unit of the reach.`,
    ...bought.map(({ name, lowest, highest }) => {
      const frequency = moves.find(({ channel }) => channel === name)?.frequency ?? lowest;
      return (
        (frequency < lowest || frequency > highest) &&
        `The data supports frequencies of "${name}" from ${lowest.toFixed(1)} to ${highest.toFixed(1)}, so the effect at ${frequency.toFixed(1)} rests on the assumed shape of the curve.`
      );
    }),
  ].flatMap((note) => note || []);
}

function varyingNotes({ spec, panel }: Fit, { end }: Plan["window"]): string[] {
  const isPaid = (name: string) => panel.channels.some((channel) => channel.name === name);
  const names = (spec.channels ?? []).flatMap(({ name, varying }) => (varying && isPaid(name) ? name : []));
  if (names.length === 0) return [];
  return [
    end > panel.dates[panel.dates.length - 1]
      ? `Past the data, the effect of ${quotedList(names)} stays as it was in the last period.`
      : `The effect of ${quotedList(names)} is that of the window's own dates. A window past the data uses the latest.`,
  ];
}

/** A plan with its frequencies and those notes. Without such channels, it is the plan as it was. */
export function withMediaTerms<P extends Plan>(
  fit: Fit,
  plan: P,
  request: Pick<PlanRequest, "costs" | "frequencies">,
): P {
  const frequencies = frequencyMoves(fit, { ...request, window: plan.window });
  return {
    ...plan,
    ...(frequencies.length > 0 && { frequencies }),
    notes: [...plan.notes, ...frequencyNotes(fit, frequencies), ...varyingNotes(fit, plan.window)],
  };
}
