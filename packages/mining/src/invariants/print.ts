import type { Invariant } from "./invariant.ts";

const HEAD = `import { law } from "@mmm/mining";
import fc from "fast-check";

/** For a generator of inputs and the function, each invariant as a property to give to \`fc.assert\`. */
export function properties(inputs, run) {
  const always = (holds) =>
    fc.asyncProperty(inputs, async (input) => {
      const after = structuredClone(input);
      return holds({ input, output: await run(after), after });
    });
  return {
`;

/** A JavaScript module that makes a fast-check property of each invariant, under its text. */
export function printProperties(invariants: readonly Invariant[]): string {
  const lines = invariants.map(({ text, code, terms }) => {
    const used = ["input", "output", "after"].filter((root) =>
      terms.some((term) => term.replace(/^\w+\(/, "").startsWith(root)),
    );
    return `    ${JSON.stringify(text)}: always(({ ${used.join(", ")} }) =>\n      ${code},\n    ),\n`;
  });
  return `${HEAD}${lines.join("")}  };\n}\n`;
}
