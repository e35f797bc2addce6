import { listOf, pick, type Random, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";

/** An event of any type, as the operations take it. */
export interface Event {
  readonly type: "observation" | "study" | "retraction";
  readonly id: string;
  readonly target?: string;
  readonly reason?: string;
  readonly direction?: readonly (readonly [string, number])[];
  readonly channel?: string;
  readonly estimand?: string;
  readonly estimate?: number;
  readonly se?: number;
  readonly credibility?: number;
  readonly date?: string;
  readonly start?: string;
  readonly end?: string;
  readonly through?: string;
  readonly geos?: readonly string[];
  readonly from?: number;
  readonly to?: number;
  readonly pool?: string;
  readonly note?: string;
  readonly supersedes?: string;
}

export type Measurement = Event & { readonly estimate: number; readonly se: number };

export interface Log {
  readonly events: readonly Event[];
  readonly prior?: {
    readonly coordinates: readonly string[];
    readonly mean: number[];
    readonly precision: number[][];
  };
  readonly asOf?: string;
  readonly lastDate?: string;
  readonly retention?: number;
  readonly version?: number;
  readonly exclude?: readonly string[];
}

export interface Folded {
  readonly version: number;
  readonly asOf?: string;
  readonly coordinates: readonly string[];
  readonly precision: readonly (readonly [number, number, number])[];
  readonly information: readonly number[];
  readonly counted: readonly { readonly id: string; readonly weight: number; readonly se: number }[];
  readonly leftOut: readonly { readonly id: string; readonly cause: string; readonly reason: string }[];
  readonly pools: readonly { readonly pool: string; readonly tau2: number }[];
}

/** The first two are one letter in two spellings, which `localeCompare` ties. */
const IDS = ["\u00e9", "e\u0301", "b", "B", "10", "9", "__proto__", "a"];
export const COORDINATES = ["tv", "Radio", "constructor"];
export const DATES = ["2021-03-01", "2022-12-31", "2024-02-29", "2025-06-15"];

/** Standard errors run from 0.1 to 1, so weights differ by up to this factor. */
export const WEIGHT_RANGE = 100;

function chooser(random: Random) {
  const one = <T>(items: readonly T[]) => items[random.below(items.length)];
  return {
    one,
    maybe: <T>(chance: number, items: readonly T[]) => (random.uniform() < chance ? one(items) : undefined),
    decimal: (low: number, high: number) => Math.round(100 * (low + (high - low) * random.uniform())) / 100,
  };
}

function subject(type: Event["type"], random: Random, tangent: boolean): Partial<Event> {
  const { one, maybe, decimal } = chooser(random);
  if (type === "observation") {
    const first = random.below(3);
    const names = Array.from({ length: 1 + random.below(3) }, (_, i) => pick(COORDINATES, first + i));
    return {
      direction: names.map((name) => [name, one([1, -1]) * decimal(0.5, 2)]),
      date: maybe(0.6, DATES),
    };
  }
  return {
    channel: one(["tv", "tv", "tv", "__proto__"]),
    start: maybe(0.15, ["2021-01-04", DATES[0]]),
    end: maybe(0.5, DATES),
    through: maybe(0.15, [DATES[3], "2025-09-01"]),
    geos: maybe(0.3, [["north", "South"], ["South", "north", "north"], ["north"]]),
    from: tangent ? undefined : maybe(0.15, [0.5, 2]),
    to: tangent ? undefined : maybe(0.15, [1.5, 3]),
  };
}

/** With `detail` at 0, a measurement has none of its optional parts: that is where cases shrink to. */
function eventOf(type: Event["type"], id: string, detail: number, seed: number): Event {
  const random = randomFrom(seed);
  const { one, maybe, decimal } = chooser(random);
  const others = IDS.slice(0, 5).filter((other) => other !== id);
  if (type === "retraction") return { type, id, target: one(others), reason: maybe(0.5, ["wrong regions"]) };
  const result = { estimate: decimal(-1, 4), se: decimal(0.1, 1) };
  if (detail === 0)
    return { type, id, ...(type === "study" ? { channel: "tv" } : { direction: [["tv", 1]] }), ...result };
  const estimand = maybe(0.4, ["secant", "tangent", "validation"]);
  return {
    type,
    id,
    ...subject(type, random, estimand === "tangent"),
    ...result,
    estimand,
    credibility: maybe(0.4, [0, 0.25, 0.7, 1]),
    pool: maybe(0.5, ["p", "p", "p", "__proto__"]),
    supersedes: maybe(0.2, others),
  };
}

/** Leaves out undefined fields, so that counterexamples are short. */
function tidy(event: Event): Event {
  const kept: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(event)) if (value !== undefined) kept[key] = value;
  return kept as unknown as Event;
}

/** Events with distinct ids. Corrections and retractions name earlier events, later ones, and absent ones. */
export function events(types: readonly Event["type"][], least = 1): fc.Arbitrary<Event[]> {
  const draft = fc.tuple(fc.constantFrom(...types), fc.nat(4), seeds());
  return listOf(draft, least, IDS.length).map((drafts) =>
    drafts.map(([type, detail, seed], i) => tidy(eventOf(type, IDS[i], detail, seed))),
  );
}

export const observations = (least = 1) =>
  events(["observation", "observation", "observation", "retraction"], least);

export const anyEvents = (least = 1) => events(["observation", "observation", "study", "retraction"], least);

const optional = <T>(...values: T[]) => fc.constantFrom<T | undefined>(undefined, ...values);

/** A prior whose precision is diagonally dominant, with eigenvalues from 1 to 7. */
export function priors(): fc.Arbitrary<NonNullable<Log["prior"]>> {
  return seeds().map((seed) => {
    const { one, decimal } = chooser(randomFrom(seed));
    const links = COORDINATES.map(() => one([0, decimal(-1, 1)]));
    const precision = COORDINATES.map((_, i) =>
      COORDINATES.map((_, j) => (i === j ? decimal(3, 5) : links[i + j - 1])),
    );
    return { coordinates: COORDINATES, mean: COORDINATES.map(() => decimal(-2, 2)), precision };
  });
}

/** Events with every option of the fold. */
export function logs(source: fc.Arbitrary<Event[]>): fc.Arbitrary<Log> {
  return fc.record({
    events: source,
    prior: fc.option(priors(), { nil: undefined, freq: 2 }),
    asOf: fc.option(fc.constantFrom(...DATES, "2030-01-01"), { nil: undefined, freq: 2 }),
    lastDate: optional("2020-01-01", "2023-07-01", "2026-01-01"),
    retention: optional(0.5, 1, 0),
    exclude: optional(["b"], ["B", IDS[0]]),
  });
}

export const isMeasurement = (event: Event): event is Measurement => event.type !== "retraction";
