/** The coefficients are ratios of small whole numbers, so anything under this is a rounded 0. */
const ZERO = 1e-9;

/**
 * The most that `x[0]` can be, with `x ≥ 0` and `row · x ≤ room` in every row. No room is negative, so 0 is a vertex
 * to start from. This is the simplex method with Bland's rule, for a few variables and some dozens of rows.
 */
export function mostOfFirst(
  limits: readonly { readonly row: readonly number[]; readonly room: number }[],
): number {
  const size = limits[0].row.length;
  // Each line says: its own variable + Σ line[j] · (the variable of column j) = line[size].
  const lines = limits.map(({ row, room }) => [...row, room]);
  const goal = [-1, ...new Array<number>(size).fill(0)];
  const ofColumn = limits[0].row.map((_, j) => j);
  const ofLine = lines.map((_, i) => size + i);
  for (;;) {
    const entering = Math.min(...ofColumn.filter((_, j) => goal[j] < -ZERO));
    if (entering === Infinity) return goal[size];
    const column = ofColumn.indexOf(entering);
    const [tightest] = lines
      .flatMap((line, i) => (line[column] > ZERO ? { i, step: Math.max(line[size], 0) / line[column] } : []))
      .sort((a, b) => a.step - b.step || ofLine[a.i] - ofLine[b.i]);
    if (!tightest) return Infinity;

    const pivot = lines[tightest.i];
    const scale = pivot[column];
    pivot[column] = 1;
    for (const j of pivot.keys()) pivot[j] /= scale;
    for (const line of [...lines, goal]) {
      if (line === pivot) continue;
      const factor = line[column];
      line[column] = 0;
      for (const j of line.keys()) line[j] -= factor * pivot[j];
    }
    [ofColumn[column], ofLine[tightest.i]] = [ofLine[tightest.i], entering];
  }
}
