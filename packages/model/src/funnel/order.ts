import { InputError, type ModelSpec, type Panel, quotedList } from "@mmm/core";
import { topologicalSort } from "@mmm/depgraph/order";
import { channelPlace } from "../study-window.ts";

export const driversOf = ({ channels }: ModelSpec, name: string): readonly string[] => [
  ...new Set(channels?.find((own) => own.name === name)?.drivenBy),
];

/** The channels that have drivers, each after any of them that drives it. */
export function drivenChannels(panel: Panel, spec: ModelSpec): string[] {
  const edges = (spec.channels ?? []).flatMap(({ name, drivenBy = [] }) =>
    drivenBy.map((driver) => [name, driver] as const),
  );
  for (const name of edges.flat()) channelPlace(panel, name);
  const { order, unplaced } = topologicalSort({ edges });
  if (unplaced.length > 0) {
    throw new InputError(
      `\`drivenBy\` goes in a circle among ${quotedList(unplaced)}. Remove the weakest link.`,
    );
  }
  return order.filter((name) => driversOf(spec, name).length > 0);
}
