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

/**
 * The known name that `name` is a slip for, if any: one with a third of its letters wrong at most, the same letters
 * in another order, or one of the two cut short.
 */
export function nearMiss(name: string, known: readonly string[]): string | undefined {
  const plain = (text: string) =>
    text
      .slice(0, COMPARED)
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  const letters = (text: string) => [...text].sort().join("");
  const typed = plain(name);
  return nearest(name, known, known.length).find((candidate) => {
    const [short, long] = [typed, plain(candidate)].sort((a, b) => a.length - b.length);
    const distance = editDistance(short, long);
    return (
      distance <= long.length / 3 ||
      (distance === 2 && letters(short) === letters(long)) ||
      (short.length >= 3 && long.startsWith(short))
    );
  });
}
