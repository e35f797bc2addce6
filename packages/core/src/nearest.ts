import editDistance from "leven";

/** Only this much of a name is compared, so that a huge one costs no more than a long one. */
const COMPARED = 100;

/** The known names that are most like `name`, the closest first, for "did you mean" messages. */
export function nearest(name: string, known: readonly string[], count = 1): string[] {
  const plain = (text: string) => text.slice(0, COMPARED).toLowerCase();
  return known
    .map((candidate) => ({ candidate, distance: editDistance(plain(name), plain(candidate)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
