/** The Hill curve `aˢ / (aˢ + halfˢ)`: it rises from 0 towards 1, and is ½ at `half`. */
export function hill(a: number, half: number, slope = 1): number {
  return slope === 1 ? a / (a + half) : 1 / (1 + Math.exp(slope * Math.log(half / a)));
}
