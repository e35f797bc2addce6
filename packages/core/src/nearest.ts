/** Levenshtein distance. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}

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
