import type { ResponseCurve } from "@mmm/core";

/** What a plan chooses one spend for: a channel, or a channel in a region. */
export type Cell = Pick<ResponseCurve, "channel" | "geo" | "current">;

export function cellLabel({ channel, geo }: Pick<Cell, "channel" | "geo">): string {
  return geo === undefined ? `"${channel}"` : `"${channel}" in "${geo}"`;
}

/** The positions of the cells of each channel or region, in order of first appearance. */
export function cellsBy(cells: readonly Cell[], key: "channel" | "geo"): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  cells.forEach(({ [key]: name }, i) => {
    if (name === undefined) return;
    if (!positions.has(name)) positions.set(name, []);
    positions.get(name)?.push(i);
  });
  return positions;
}

/** The positions of the cells in these channels and regions. A list that is left out means all. */
export function cellsIn(
  cells: readonly Cell[],
  channels?: readonly string[],
  geos?: readonly string[],
): number[] {
  const among = (names?: readonly string[]) => {
    const set = new Set<string | undefined>(names);
    return (name?: string) => names === undefined || set.has(name);
  };
  const [inChannels, inGeos] = [among(channels), among(geos)];
  return cells.flatMap(({ channel, geo }, i) => (inChannels(channel) && inGeos(geo) ? [i] : []));
}
