import type { Command, Model } from "@mmm/metamorphic";
import { altered } from "../store/definition.ts";
import type { Event } from "../store/events.ts";
import { type Book, played, type Step } from "./book.ts";

/** Order of arrival, of code units and of the alphabet all differ, and the sums round. */
const study = (k: number): Event => ({
  type: "study",
  id: `${"bAa"[k % 3]}${k}`,
  channel: k % 5 === 3 ? "radio" : "tv",
  estimate: 1 + (k % 7) / 10,
  se: 0.3 + (k % 4) / 10,
  credibility: k % 3 === 1 ? 0.7 : 1,
});

/** The log only grows, so its length makes a new id. */
const correction = ({ log }: Book, old: Event): Event => ({
  ...altered(old),
  id: `c${log.length}`,
  supersedes: old.id,
});
const retraction = ({ log }: Book, { id }: Event): Event => ({
  type: "retraction",
  id: `R${log.length}`,
  target: id,
});

const isOriginal = ({ type, supersedes }: Event) => type === "study" && !supersedes;
const isCorrection = ({ supersedes }: Event) => supersedes !== undefined;
const twoNew = ({ named }: Book) => [study(named), study(named + 1)];
const append = (...events: Event[]) => ({ do: "append", events }) as const;

/** The oldest and the newest study, and the newest correction. */
function targets({ log }: Book): Event[] {
  const found = [log.find(isOriginal), log.findLast(isOriginal), log.findLast(isCorrection)];
  return [...new Set(found)].filter((event) => event !== undefined);
}

/** A command, which may use up the names of some new studies. */
const command = (choices: (book: Book) => Step[], names = 0): Command<Book, Step> => ({
  choices,
  next: (book, step) => ({ ...played(book, step)[0], named: book.named + names }),
});

const commands = {
  append: command((book) => {
    const [a, b] = twoNew(book);
    const raced = (rival: Event, before: string) => ({ ...append(a), mishap: { rival: [rival], before } });
    return [append(a), append(a, b), raced(b, "find"), raced(b, "commit"), raced(a, "commit")];
  }, 2),
  redeliver: command(({ log, inDoubt }) => {
    const last = log.at(-1);
    const batches = last ? [[last], log, [last, last], [altered(last)], [last, altered(last)]] : [];
    return [...(inDoubt ? [inDoubt] : []), ...batches].map((batch) => append(...batch));
  }),
  // The last target has yet to arrive.
  retract: command((book) =>
    [...targets(book), study(book.named)].map((old) => append(retraction(book, old))),
  ),
  supersede: command((book) => targets(book).map((old) => append(correction(book, old)))),
  snapshot: command(({ log, snapshot = 0 }) =>
    [log.length, (snapshot + log.length) >> 1].map((version) => ({ do: "snapshot", version })),
  ),
  crash: command(
    (book) =>
      ["before", "during", "after"].map((crash) => ({ ...append(...twoNew(book)), mishap: { crash } })),
    2,
  ),
  reopen: command(() => [{ do: "reopen" }]),
  // The other ledger is a copy of the first half of this one, and has gone its own way since.
  merge: command((book) => {
    const [a, b] = twoNew(book);
    const shared = book.log.slice(0, book.log.length >> 1);
    const since = [[], [a, b], [a, retraction(book, a)], [a, correction(book, a)]];
    const clashing = book.log.slice(-1).map((last) => [a, altered(last)]);
    return [...since, ...clashing].map((own) => ({ do: "merge", events: [...shared, ...own] }));
  }, 2),
};

function contentOf({ log }: Book): string {
  const retracted = log.flatMap(({ target }) => target ?? []);
  if (!log.some(isOriginal)) return retracted.length > 0 ? "only retractions" : "empty";
  const corrections = log.filter(isCorrection);
  if (corrections.some(({ id }) => retracted.includes(id))) return "a retracted correction";
  if (corrections.length > 0) return retracted.length > 0 ? "corrections and retractions" : "corrections";
  return retracted.length > 0 ? "retractions" : "only studies";
}

function abstract(book: Book): string {
  const { log, snapshot, inDoubt } = book;
  const saved = snapshot === undefined ? "no" : snapshot === log.length ? "current" : "old";
  return `${contentOf(book)}, ${saved} snapshot, ${inDoubt ? "in doubt" : "settled"}`;
}

export const model: Model<Book, Step> = {
  initial: { log: [], named: 0 },
  commands,
  abstract,
  // All else that a step's effect on the abstract state depends on: whether the crashed batch was stored.
  key: (book) => `${abstract(book)} ${book.log.some(({ id }) => id === book.inDoubt?.[0].id)}`,
};
