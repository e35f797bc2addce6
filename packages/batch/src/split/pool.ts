// Several brands' planning problems as one, whose channels and regions carry their brand's name.
import type { ChannelLimits, PlanRequest, ResponseCurve, ResponseDraws, SpendLimits } from "@mmm/core";
import type { Random } from "@mmm/numerics";

export const within = (brand: string, name: string): string => `${brand} › ${name}`;

function placed<T extends { readonly channel: string; readonly geo?: string }>(brand: string, cell: T): T {
  const { channel, geo } = cell;
  return { ...cell, channel: within(brand, channel), ...(geo !== undefined && { geo: within(brand, geo) }) };
}

type Cell = Pick<ResponseCurve, "channel" | "geo" | "current">;

/**
 * The brand's `min` and `max` as one cell's own. They hold on each side that no other limit of the cell does, and in a
 * region they widen as far as a limit in money lets the channel's total go.
 */
function usualLimits(
  { channel, geo }: Cell,
  total: number,
  { limits = [], ...request }: PlanRequest,
): ChannelLimits {
  const stated = (key: keyof SpendLimits, place?: string) =>
    limits.findLast((own) => own.channel === channel && own.geo === place && own[key] !== undefined)?.[key];
  function usual(side: "min" | "max"): number | undefined {
    const [multiple, money] = [request[side], stated(`${side}Spend`)];
    if (multiple === undefined || (stated(side) ?? stated(`${side}Spend`, geo)) !== undefined)
      return undefined;
    return money === undefined || total === 0 ? multiple : Math[side](multiple, money / total);
  }
  return { channel, geo, min: usual("min"), max: usual("max") };
}

/** A brand's own limits, where the shared budget is `scale` times what was spent. That budget replaces its goal. */
export function pooledLimits(
  brand: string,
  curves: readonly Cell[],
  request: PlanRequest,
  scale: number,
): Required<Pick<PlanRequest, "limits" | "groups">> {
  const { limits = [], groups = [] } = request;
  const totals = new Map<string, number>();
  for (const { channel, current } of curves)
    totals.set(channel, (totals.get(channel) ?? 0) + scale * current);
  const channels = [...totals.keys()];
  const usual = curves.map((cell) => usualLimits(cell, totals.get(cell.channel) ?? 0, request));
  return {
    limits: [...usual, ...limits].map((own) => placed(brand, own)),
    groups: groups.map((group) => ({
      ...group,
      name: within(brand, group.name),
      channels: (group.channels ?? channels).map((channel) => within(brand, channel)),
      geos: group.geos?.map((geo) => within(brand, geo)),
    })),
  };
}

function shuffledOrder(count: number, random: Random): number[] {
  const order = Array.from({ length: count }, (_, i) => i);
  for (let i = count - 1; i > 0; i--) {
    const j = random.integer(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/**
 * A brand's curves, with its draws shuffled. The brands' posteriors are independent, but their chains share a seed,
 * so draws of the same number would move together.
 */
export function pooledCurves(
  brand: string,
  { draws, curves }: ResponseDraws,
  random: Random,
): ResponseCurve[] {
  const order = shuffledOrder(draws, random);
  const shuffled = (table: Float64Array) => {
    const [result, width] = [new Float64Array(table.length), table.length / draws];
    for (const [to, from] of order.entries())
      result.set(table.subarray(from * width, (from + 1) * width), to * width);
    return result;
  };
  const moved = <T extends Pick<ResponseCurve, "channel" | "geo" | "values" | "slopes">>(table: T): T => ({
    ...placed(brand, table),
    values: shuffled(table.values),
    slopes: shuffled(table.slopes),
  });
  return curves.map((curve) => ({
    ...moved(curve),
    ...(curve.induces && { induces: curve.induces.map(moved) }),
  }));
}
