import type { Relation } from "@mmm/metamorphic";
import type { Defect } from "@mmm/reference/defects";
import { markdownTable } from "./figures.ts";
import type { AreaSchema } from "./schemas.ts";

const GENERATED = "<!-- Generated from the code by `corepack pnpm campaign docs`. Do not edit. -->";

const code = (id: string) => `\`${id}\``;
/** Formulas hold marks that Markdown would take for emphasis or for HTML. */
const plain = (text = "") => text.replace(/(`[^`]*`)|[*_<\\[]/g, (mark, span) => span ?? `\\${mark}`);

export function theoremsPage(relations: readonly Relation[], defects: readonly Defect[]): string {
  const sections = [...new Set(relations.map(({ id }) => id.split(".")[0]))].map((area) => {
    const rows = relations
      .filter(({ id }) => id.startsWith(`${area}.`))
      .map(({ id, claim, conditions, basis, form, cost, runs }) => [
        code(id),
        plain(claim),
        plain(conditions),
        `${basis}, ${form}; ${runs} ${cost}`,
        defects
          .filter(({ caughtBy }) => caughtBy.includes(id))
          .map((defect) => code(defect.id))
          .join(", "),
      ]);
    return `## ${area}\n\n${markdownTable([["Relation", "Claim", "Conditions", "Kind and cases", "Flags caught"], ...rows])}`;
  });
  return `# Theorems

${GENERATED}

These ${relations.length} relations run in \`corepack pnpm test\` and in \`mmm verify\`. The last column gives those of the
${defects.length} defect flags that name the relation; CI checks that each violates it. [Relations](relations.md) explains the
kinds, and [Evidence](evidence.md) gives the measured catch.

${sections.join("\n\n")}
`;
}

export function operationsPage(
  relations: readonly Relation[],
  schemas: ReadonlyMap<string, AreaSchema>,
): string {
  const sections = [...schemas].map(([area, { $defs }]) => {
    const rows = Object.entries($defs)
      .filter(([name]) => name.startsWith(`${area}.`))
      .map(([name, { description }]) => {
        const callers = relations.filter(({ operations }) => operations.includes(name));
        return [
          code(name),
          plain(description as string | undefined),
          callers.length,
          callers.filter(({ operations }) => operations.length === 1).length,
        ];
      });
    const table = markdownTable([
      ["Operation", "What it does", "Relations that call it", "That need no other"],
      ...rows,
    ]);
    return `## ${area}\n\nSchemas: [schemas/${area}.json](schemas/${area}.json)\n\n${table}`;
  });
  return `# Operations

${GENERATED}

What a program may offer to [\`mmm verify --against\`](protocol.md). In each area's JSON Schema, \`#/$defs/OPERATION\` has
the properties \`input\` and \`output\`. A relation that tests a refusal may send input that breaks the schema.

${sections.join("\n\n")}
`;
}
