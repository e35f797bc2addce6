import type { Call } from "./calls.ts";
import { ABSENT, isList } from "./laws.ts";

/** A field or a position, or with no `key`, each element. `optional` says that some call lacked it. */
export interface Step {
  readonly key?: string | number;
  readonly optional?: boolean;
}

/** Something that can be read from a call, by the miner or by printed code. */
export interface Term {
  /** As in `output.channels[].planned`. */
  readonly name: string;
  /** A JavaScript expression in `input`, `output` and `after`. */
  readonly code: string;
  /** Lists for the `[]` of its name. `ABSENT` where it may be absent and is; `undefined` where it may not. */
  read(call: Call): unknown;
}

const isWord = (key: string | number) => /^[A-Za-z_$][\w$]*$/.test(String(key));
const access = (key: string | number) => (isWord(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

function follow(start: unknown, steps: readonly Step[], from: number): unknown {
  let value = start;
  let optional = steps[from - 1]?.optional;
  for (let i = from; i < steps.length; i++) {
    const { key } = steps[i];
    if (value === undefined || value === null) break;
    if (key === undefined)
      return isList(value) ? Array.from(value, (item) => follow(item, steps, i + 1)) : undefined;
    value = (value as Record<string, unknown>)[key];
    optional ||= steps[i].optional;
  }
  return value ?? (optional ? ABSENT : undefined);
}

function codeOf(start: string, steps: readonly Step[], from: number): string {
  let code = start;
  let optional = steps[from - 1].optional;
  for (let i = from; i < steps.length; i++) {
    const { key } = steps[i];
    const rest = key === undefined ? codeOf("x", steps, i + 1) : "";
    const part = key === undefined ? `.map((x) => ${rest})` : access(key);
    if (rest !== "x") code += steps[i - 1].optional ? `?.${part.replace(/^\./, "")}` : part;
    if (key === undefined) break;
    optional ||= steps[i].optional;
  }
  return optional ? `${code} ?? law.absent` : code;
}

/** The first step is a field of the call. */
export function termAt(steps: readonly Step[]): Term {
  const name = steps.map(({ key }) => (key === undefined ? "[]" : access(key))).join("");
  return {
    name: name.slice(1),
    code: codeOf(String(steps[0].key), steps, 1),
    read: (call) => follow(call, steps, 0),
  };
}
