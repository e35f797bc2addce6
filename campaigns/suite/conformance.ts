import { type Relation, runRelation, type Subject } from "@mmm/metamorphic";
import { referenceSubject } from "@mmm/reference/operations";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { AreaSchema } from "./schemas.ts";

/** Runs a few cases of each relation, and returns where an answered call breaks its operation's schema. */
export async function nonconforming(
  relations: readonly Relation[],
  schemas: ReadonlyMap<string, AreaSchema>,
): Promise<string[]> {
  const ajv = new Ajv2020({ strictNumbers: false, strictTuples: false });
  for (const [area, schema] of schemas) ajv.addSchema(schema, area);
  const problems = new Map<string, string>();
  const met = new Set<string>();
  const subject: Subject = {
    async call(operation, input) {
      met.add(operation);
      const reply = await referenceSubject.call(operation, input);
      const validate = ajv.getSchema(`${operation.split(".")[0]}#/$defs/${operation}`);
      if (!validate) problems.set(operation, "it has no schema");
      else if ("output" in reply && !validate({ input, ...reply }))
        problems.set(operation, ajv.errorsText(validate.errors));
      return reply;
    },
  };
  for (const relation of relations) {
    if (relation.cost === "refit" && relation.operations.every((operation) => met.has(operation))) continue;
    await runRelation(relation, subject, { runs: relation.cost === "cheap" ? 10 : 1, measure: true });
  }
  return [...problems].map(([operation, problem]) => `${operation}: ${problem}`);
}
