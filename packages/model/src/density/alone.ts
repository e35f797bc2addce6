import type { Vector } from "../kernel/kernel.ts";
import type { Block } from "./block.ts";
import type { Channel, Rows } from "./channel.ts";

/** The parts of a density that the channels meet in. */
interface Shared {
  readonly rows: Rows;
  readonly y: Vector;
  readonly channels: readonly Channel[];
  readonly noise: Block;
  /** Reads the whole position. */
  forward(position: Float64Array): void;
  /** Takes those channels' media from the remainder, and returns their log density with that of all that ties them to the others. */
  ofMedia(position: Float64Array, moved: readonly Channel[]): number;
  /** Of the remainder. */
  logLikelihood(): number;
}

/** The log density up to a constant, for as long as only one channel's coordinates move. */
export type Alone = () => number;

/**
 * A function that visits some channels in turn. Each visit may move its channel's coordinates in `position`. What the other
 * channels take from the rows is kept as two sums, so an evaluation costs the same however many there are.
 */
export function channelsAlone({ rows, y, channels, noise, forward, ofMedia, logLikelihood }: Shared) {
  const { kernel } = rows;
  const remainder = rows.remainder.values;
  let sums: readonly Vector[] | undefined;

  return <Item extends { readonly channel: Channel }>(
    position: Float64Array,
    items: readonly Item[],
    visit: (item: Item, value: Alone) => void,
  ): void => {
    if (items.length === 0) return;
    sums ??= [y, y].map(kernel.allocate);
    const [leftByMedia, lessDemand] = sums;
    const ofDemand = (channel: Channel) => channel.demand?.forward(position, channel.amplitude(), noise) ?? 0;
    function count(channel: Channel, sign: number, moved: boolean): void {
      remainder.fill(0);
      channel.forward(position, moved);
      kernel.addScaled(leftByMedia, leftByMedia, sign, remainder);
      remainder.fill(0);
      ofDemand(channel);
      kernel.addScaled(lessDemand, lessDemand, sign, remainder);
    }

    forward(position);
    leftByMedia.set(y);
    lessDemand.fill(0);
    for (const channel of channels) count(channel, 1, false);
    for (const item of items) {
      const { channel } = item;
      count(channel, -1, false);
      visit(item, () => {
        remainder.set(leftByMedia);
        const result = ofMedia(position, [channel]) + ofDemand(channel);
        kernel.addScaled(remainder, remainder, 1, lessDemand);
        return result + logLikelihood();
      });
      count(channel, 1, true);
    }
  };
}
