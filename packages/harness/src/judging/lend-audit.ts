import { type Auditee, InputError, type RefitResult, type ResponseDraws } from "@mmm/core";
import type { Program, Reply } from "@mmm/metamorphic";

function mapTables(response: ResponseDraws, convert: (table: Float64Array) => unknown): ResponseDraws {
  const curves = response.curves.map((curve) => ({
    ...curve,
    knots: convert(curve.knots),
    values: convert(curve.values),
    slopes: convert(curve.slopes),
  }));
  return { ...response, curves } as ResponseDraws;
}

/** A program's operations, which speak JSON, as the functions that an audit is handed. */
function auditeeOf(program: Program): Auditee {
  async function call<Output>(operation: string, input: unknown): Promise<Output> {
    const reply = await program.call(operation, input);
    if ("output" in reply) return reply.output as Output;
    if ("refused" in reply) throw new InputError(reply.refused);
    throw new Error(`${operation} gave no answer.`, { cause: reply });
  }
  return {
    async fit(refit) {
      const result = await call<RefitResult>("audit.fit", refit);
      return { ...result, response: mapTables(result.response, (list) => new Float64Array(list)) };
    },
    plan: (response, request) =>
      call("audit.plan", { response: mapTables(response, (table) => [...table]), request }),
  };
}

async function audited(program: Program, input: unknown): Promise<Reply> {
  const { runAudit } = await import("@mmm/audit");
  const { data, options, ...problem } = Object(input);
  const panel = JSON.parse(JSON.stringify(data), (_, value) =>
    Array.isArray(value) && typeof value[0] === "number" ? new Float64Array(value) : value,
  );
  try {
    return { output: await runAudit({ ...problem, panel }, auditeeOf(program), { ...options, lanes: 1 }) };
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    const { cause } = Object(error);
    if (cause?.timedOut || cause?.unsupported) return cause;
    throw error;
  }
}

/** A program that fits and plans but has no audit of its own is lent ours, so the audit's relations judge it too. */
export function lendAudit(program: Program): Program {
  const offers = (name: string) => program.operations.includes(`audit.${name}`);
  if (offers("run") || !offers("fit") || !offers("plan")) return program;
  return {
    ...program,
    operations: [...program.operations, "audit.run"],
    call: (name, input) => (name === "audit.run" ? audited(program, input) : program.call(name, input)),
  };
}
