import { type Auditee, InputError, type RefitResult, type ResponseDraws } from "@mmm/core";
import type { Trial } from "@mmm/metamorphic";

export const OPERATIONS = ["audit.fit", "audit.plan"];

/** Enough for the chains to agree on a small, clear market. */
export const BRIEF = { chains: 2, warmup: 60, draws: 100 };

function mapTables(response: ResponseDraws, convert: (table: Float64Array) => unknown): ResponseDraws {
  const curves = response.curves.map((curve) => ({
    ...curve,
    knots: convert(curve.knots),
    values: convert(curve.values),
    slopes: convert(curve.slopes),
  }));
  return { ...response, curves } as ResponseDraws;
}

/** The subject's operations, which speak JSON, as the functions that an audit is handed. */
export function auditeeOf({ attempt }: Pick<Trial, "attempt">): Auditee {
  async function call<Output>(operation: string, input: unknown): Promise<Output> {
    const { output, refused } = await attempt<Output>(operation, input);
    if (refused !== undefined) throw new InputError(refused);
    return output;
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
