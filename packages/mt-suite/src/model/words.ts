// What a result says in words, and what a refusal does. A topic is known by a word or two, so the wording may change.
import { allOf, type Expectation, isTrue, type Trial } from "@mmm/metamorphic";

/** Whether it must be spoken of or must not be, and what is then named. */
export type Topic = readonly [about: RegExp, when: unknown, ...named: (string | RegExp)[]];

const holds = (text: string, part: string | RegExp) =>
  typeof part === "string" ? text.includes(part) : part.test(text);

/** Whole sentences, with no hole where a word or a value should be. */
const isProse = (text: string) =>
  isTrue(
    /^[A-Z\d"`].*[.?]$/s.test(text) &&
      !/undefined|\b(true|false|null)\b(?!`)|!|""|\s\s|\s[.,]|[a-z]\.[A-Z]/.test(text),
    "it is in whole sentences",
    text,
  );

/** The texts speak of each topic exactly when they should. */
export function says(texts: readonly string[], topics: readonly Topic[]): Expectation {
  return [
    texts.map(isProse),
    topics.map(([about, when, ...named]) => {
      const found = texts.filter((text) => about.test(text));
      if (!when) return isTrue(found.length === 0, `nothing is said of ${about}`, found);
      return [about, ...named].map((part) =>
        isTrue(holds(found.join(" "), part), `what is said of ${about} has ${part}`, texts),
      );
    }),
  ];
}

/** The nearest input that is sound, a faulty one, and what the refusal of that must name. */
export type Fault = readonly [sound: object | undefined, faulty: object, ...named: (string | RegExp)[]];

/** Each fault is refused with its place and a remedy, and the sound input beside it is not. */
export async function refuses(
  { attempt }: Trial,
  operation: string,
  base: object,
  faults: Readonly<Record<string, Fault>>,
): Promise<Expectation> {
  const parts: Record<string, Expectation> = {};
  for (const [name, [sound, faulty, ...named]] of Object.entries(faults)) {
    const { refused = "" } = await attempt(operation, { ...base, ...faulty });
    const wrongly = sound && (await attempt(operation, { ...base, ...sound })).refused;
    parts[name] = [
      isTrue(/[.?] \S| needs /.test(refused), "it is refused, with a remedy", refused),
      isProse(refused),
      named.map((part) => isTrue(holds(refused, part), `the refusal mentions ${part}`, refused)),
      isTrue(wrongly === undefined, "the sound input beside it is taken", wrongly),
    ];
  }
  return allOf(parts);
}
