/**
 * An area's operations, by full name. Each takes one JSON value, leaves it unchanged, and gives one, now or as a
 * promise. NaN and the infinities count as JSON; typed arrays, Maps and Dates do not. To throw an `InputError` or a
 * `RangeError` is to refuse. The types and the doc comment of each become its published JSON Schema.
 */
export type Operations = Readonly<Record<string, (input: never) => unknown>>;

/** Thrown by an operation that this copy of the program cannot serve. */
export class Unsupported extends Error {}
