/** A curve between its limits, cut into cells in each of which the slope only rises or only falls. */
export interface Curve {
  /** The cells' ends, ascending from the least spend to the most. A repeated node is a jump in the slope. */
  readonly nodes: readonly number[];
  /** The slope at each node. */
  readonly slopes: readonly number[];
  readonly flattest: number;
  readonly steepest: number;
  readonly concave: boolean;
  readonly value: (spend: number) => number;
  /** Where the slope falls through `price`, in a cell where it does. */
  readonly crossing: (cell: number, price: number) => number;
}

export function clamp(x: number, low: number, high: number): number {
  return Math.min(Math.max(x, low), high);
}

/** Completes a curve with what its slopes say of it. */
export function curveOf({
  nodes,
  slopes,
  value,
  crossing,
}: Pick<Curve, "nodes" | "slopes" | "value" | "crossing">): Curve {
  let flattest = slopes[0];
  let steepest = slopes[0];
  let concave = true;
  for (const slope of slopes) {
    if (slope > flattest) concave = false;
    flattest = Math.min(flattest, slope);
    steepest = Math.max(steepest, slope);
  }
  return { nodes, slopes, flattest, steepest, concave, value, crossing };
}

/** The spend in [low, high] that maximises `value(spend) − price · spend`: the global maximum, not a local one. */
export function demand(curve: Curve, price: number, low: number, high: number): number {
  const { nodes, slopes } = curve;
  if (curve.concave) {
    if (slopes[0] <= price) return low;
    let node = 1;
    while (node < nodes.length && slopes[node] > price) node++;
    return node === nodes.length ? high : clamp(curve.crossing(node - 1, price), low, high);
  }
  let best = low;
  let most = curve.value(low) - price * low;
  for (let cell = 0; cell + 1 < nodes.length && nodes[cell] < high; cell++) {
    if (slopes[cell] <= price || slopes[cell + 1] > price || nodes[cell + 1] <= low) continue;
    const spend = clamp(curve.crossing(cell, price), low, high);
    const surplus = curve.value(spend) - price * spend;
    if (surplus > most) {
      best = spend;
      most = surplus;
    }
  }
  return curve.value(high) - price * high > most ? high : best;
}

/** Whether two curves have the same cells, and the same value and slope at the end of each. */
export function alike(a: Curve, b: Curve): boolean {
  return (
    a.nodes.length === b.nodes.length &&
    a.nodes.every(
      (node, k) => node === b.nodes[k] && a.slopes[k] === b.slopes[k] && a.value(node) === b.value(node),
    )
  );
}

/** The widest stretch around `spend` on which the curve is concave: the point itself where it is convex. */
export function concaveStretch({ nodes, slopes }: Curve, spend: number): [low: number, high: number] {
  let first = 0;
  while (first + 2 < nodes.length && nodes[first + 1] < spend) first++;
  let last = first + 1;
  if (slopes[last] > slopes[first]) return [spend, spend];
  while (first > 0 && slopes[first - 1] >= slopes[first]) first--;
  while (last + 1 < nodes.length && slopes[last + 1] <= slopes[last]) last++;
  return [nodes[first], nodes[last]];
}
