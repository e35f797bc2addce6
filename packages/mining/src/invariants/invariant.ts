import type { Call } from "./calls.ts";
import { law, type Slack } from "./laws.ts";
import type { Term } from "./paths.ts";

export interface Invariant {
  readonly kind: "equal" | "linear" | "ordered" | "sorted";
  /** What it relates, in the order of `text`. */
  readonly terms: readonly string[];
  /** One line to read, such as `0 ≤ output.spend[] ≤ input.budget`. */
  readonly text: string;
  /** The same as a JavaScript expression in `input`, `output`, `after` and this package's `law`. */
  readonly code: string;
  /** How much it says, in bits a call. A bound on one variable says nothing about any other, and has 0. */
  readonly surprise: number;
  holds(call: Call): boolean;
}

const slackCode = ({ rtol, atol }: Slack) => (rtol ? `, { rtol: ${rtol}, atol: ${atol} }` : "");

export function chain(
  kind: "equal" | "ordered",
  terms: readonly Term[],
  slack: Slack,
  surprise: number,
): Invariant {
  const names = terms.map(({ name }) => name);
  return {
    kind,
    terms: names,
    text: names.join(kind === "equal" ? " = " : " ≤ "),
    code: `law.${kind}([${terms.map(({ code }) => code).join(", ")}]${slackCode(slack)})`,
    surprise,
    holds: (call) =>
      law[kind](
        terms.map(({ read }) => read(call)),
        slack,
      ),
  };
}

export function linear(
  y: Term,
  parts: readonly (readonly [number, Term])[],
  constant: number,
  slack: Slack,
  surprise: number,
): Invariant {
  const sign = (weight: number) => (weight < 0 ? "−" : "+");
  const times = (weight: number) => (Math.abs(weight) === 1 ? "" : `${Math.abs(weight)} · `);
  const right = parts.map(([weight, { name }]) => `${sign(weight)} ${times(weight)}${name}`);
  if (constant !== 0) right.push(`${sign(constant)} ${Math.abs(constant)}`);
  const listed = parts.map(([weight, { code }]) => `[${weight}, ${code}]`).join(", ");
  return {
    kind: "linear",
    terms: [y.name, ...parts.map(([, { name }]) => name)],
    text: `${y.name} = ${right.join(" ").replace(/^\+ /, "")}`,
    code: `law.linear(${y.code}, [${listed}], ${constant}${slackCode(slack)})`,
    surprise,
    holds: (call) =>
      law.linear(
        y.read(call),
        parts.map(([weight, { read }]) => [weight, read(call)]),
        constant,
        slack,
      ),
  };
}

export function sorted(
  { name, code, read }: Term,
  order: "ascending" | "descending",
  slack: Slack,
  surprise: number,
): Invariant {
  return {
    kind: "sorted",
    terms: [name],
    text: `${name} is ${order}`,
    code: `law.sorted(${code}, "${order}"${slackCode(slack)})`,
    surprise,
    holds: (call) => law.sorted(read(call), order, slack),
  };
}
