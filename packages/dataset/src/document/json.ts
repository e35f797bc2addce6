import { InputError } from "@mmm/core";
import { LIMITS } from "../limits.ts";
import { describeEach } from "../wording.ts";
import { lineAt, repeatedKey, tooDeep, tooManyValues } from "./faults.ts";

/** The offset of the quote that closes the string which opens at `start`. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}

/** Checks the limits before anything is built, and finds the repeated keys that `JSON.parse` would drop. */
function repeatedKeys(text: string, source: string): { key: string; offset: number }[] {
  const repeated: { key: string; offset: number }[] = [];
  const open: Set<string>[] = [];
  let values = 0;
  let string = "";
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const end = stringEnd(text, at);
      string = text.slice(at, end + 1);
      at = end;
    } else if (char === ":" && string !== "") {
      const key: string = string.includes("\\") ? JSON.parse(string) : string.slice(1, -1);
      if (open.at(-1)?.has(key) && repeated.length < LIMITS.values) repeated.push({ key, offset: at });
      open.at(-1)?.add(key);
      string = "";
    } else if (char === "}" || char === "]") {
      open.pop();
    } else if (char === "," || char === "{" || char === "[") {
      if (++values > LIMITS.values) throw tooManyValues(source);
      if (char !== "," && open.push(new Set()) > LIMITS.nesting) throw tooDeep(source);
    }
  }
  return repeated;
}

/** The value of a JSON text, or `undefined` if it is not strict JSON. */
export function parseJson(text: string, source: string): unknown {
  try {
    const repeated = repeatedKeys(text, source);
    const value: unknown = JSON.parse(text);
    if (repeated.length === 0) return value;
    throw new InputError(
      describeEach(repeated, ({ key, offset }) =>
        repeatedKey(`${source}, line ${lineAt(text, offset)}`, key),
      ),
    );
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
